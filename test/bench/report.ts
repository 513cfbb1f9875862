import type { Result, Schedule } from './measure.ts';

export interface Options extends Schedule {
  readonly quick: boolean;
  readonly database?: string;
}

export interface Verdict {
  readonly measure: string;
  readonly target: string;
  readonly measured: string;
  readonly met: boolean;
}

/** What one part of the benchmark found. */
export interface Findings {
  readonly title: string;
  /** Markdown: tables, and what a reader needs to know about them. */
  readonly blocks: readonly string[];
  readonly verdicts: readonly Verdict[];
}

export function figure(value: number, digits = 0): string {
  return value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function mebibytes(bytes: number): string {
  return `${figure(bytes / 2 ** 20, 1)} MiB`;
}

export function atMost(measure: string, ratio: number, limit: number): Verdict {
  return { measure, target: `at most ${limit} ×`, measured: `${figure(ratio, 2)} ×`, met: ratio <= limit };
}

export function atLeast(measure: string, ratio: number, limit: number): Verdict {
  return { measure, target: `at least ${limit} ×`, measured: `${figure(ratio, 2)} ×`, met: ratio >= limit };
}

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const rule = head.map((_, column) => (column === 0 ? '---' : '--:'));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function resultsTable(results: Record<string, Result>): string {
  return table(
    [
      '',
      'A second',
      'p50',
      'p99',
      'CPU each',
      'Event loop each',
      'Calls each',
      'Memory',
      'Stand-in: CPU each',
      'Stand-in: busy',
    ],
    Object.values(results).map((result) => [
      result.name,
      figure(result.perSecond),
      `${figure(result.p50, 1)} ms`,
      `${figure(result.p99, 1)} ms`,
      `${figure(result.cpuMs, 3)} ms`,
      `${figure(result.busyMs, 3)} ms`,
      figure(result.calls, 2),
      mebibytes(result.rss),
      `${figure(result.standInCpuMs, 3)} ms`,
      `${figure(result.standInBusy * 100)}%`,
    ]),
  );
}

export function verdictsTable(verdicts: readonly Verdict[]): string {
  return table(
    ['Measure', 'Target', 'Measured', 'Result'],
    verdicts.map(({ measure, target, measured, met }) => [
      measure,
      target,
      measured,
      met ? 'met' : '**missed**',
    ]),
  );
}
