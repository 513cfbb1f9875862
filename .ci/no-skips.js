// Reads vitest's JSON report, and fails unless every test ran and passed.
import { readFileSync } from 'node:fs';

const report = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const tests = report.testResults.flatMap((file) => file.assertionResults);
const skipped = tests.filter(({ status }) => status !== 'passed' && status !== 'failed');

for (const { fullName } of skipped) console.error(`Skipped: ${fullName}`);
console.log(`${report.numPassedTests} passed, ${report.numFailedTests} failed, ${skipped.length} skipped`);
if (tests.length === 0 || report.numPassedTests < tests.length) process.exitCode = 1;
