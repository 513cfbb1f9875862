import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOW = /test\/(simulation|operations|browser|cli\/start|play\/fairness)/;

/** Until it has timed a run, vitest starts with the longest text, and a slow file would end the run alone. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOW.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

/** `npm test` builds, and Node then loads the build itself, which is faster. `npx vitest` tests the source. */
const FROM_BUILD = {
  find: /^(?:\.\.\/)+((?:src|commands)\/.*)\.ts$/,
  replacement: `${fileURLToPath(new URL('dist', import.meta.url))}/$1.js`,
};

export default defineConfig(({ mode }) => ({
  resolve: { alias: mode === 'built' ? [FROM_BUILD] : [] },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/scratch.ts',
    server: { deps: { external: [/\/dist\/(src|commands)\//] } },
    // Loading discord.js and the word lists costs more than most files' tests, so a worker does it once.
    isolate: false,
    // One more than the cores, as a worker often waits for a process or a database.
    maxWorkers: availableParallelism() + 1,
    // With every core busy, collecting garbage often and in parallel only costs.
    execArgv: ['--single-threaded-gc', '--min-semi-space-size=64', '--max-semi-space-size=64'],
    sequence: { sequencer: SlowFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
