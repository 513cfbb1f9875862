import assert from 'node:assert/strict';
import type { Subject } from './subject.ts';

export const CHANNELS = 20;

/** Acts once, and resolves when the answer is visible. */
export type Lane = () => Promise<unknown>;

/** One kind of work. Its lanes run side by side, each acting again as soon as it is answered. */
export interface Load {
  readonly name: string;
  readonly subject: Subject;
  readonly lanes: readonly Lane[];
  /** How often each lane acts in a round. */
  readonly acts: number;
  /** Runs before each round, unmeasured. */
  prepare?(): Promise<unknown>;
}

export interface Figures {
  readonly perSecond: number;
  readonly p50: number;
  readonly p99: number;
  readonly cpuMs: number;
  /** Of the bot's event loop, which is what limits its rate when Discord is another machine. */
  readonly busyMs: number;
  readonly calls: number;
  readonly rss: number;
  /** The share of the time in which the stand-in was working. Near 1, it is what limits the rate. */
  readonly standInBusy: number;
  readonly standInCpuMs: number;
}

export interface Result extends Figures {
  readonly name: string;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

async function round(load: Load): Promise<Figures> {
  const { subject, lanes, acts } = load;
  await load.prepare?.();
  const before = await subject.usage();
  const callsBefore = subject.calls;
  const [ownCpuBefore, loopBefore] = [process.cpuUsage(), performance.eventLoopUtilization()];
  const began = performance.now();
  const waits: number[] = [];
  await Promise.all(
    lanes.map(async (act) => {
      for (let done = 0; done < acts; done++) {
        const sent = performance.now();
        await act();
        waits.push(performance.now() - sent);
      }
    }),
  );
  const seconds = (performance.now() - began) / 1000;
  const [ownCpu, loop] = [process.cpuUsage(ownCpuBefore), performance.eventLoopUtilization(loopBefore)];
  const after = await subject.usage();
  assert.deepEqual(subject.discord.refusals, []);
  return {
    perSecond: waits.length / seconds,
    p50: median(waits),
    p99: percentile(waits, 0.99),
    cpuMs: (after.cpuMs - before.cpuMs) / waits.length,
    busyMs: (after.busyMs - before.busyMs) / waits.length,
    calls: (subject.calls - callsBefore) / waits.length,
    rss: after.rss,
    standInBusy: loop.utilization,
    standInCpuMs: (ownCpu.user + ownCpu.system) / 1000 / waits.length,
  };
}

function summarize(name: string, rounds: readonly Figures[]): Result {
  const middle = (figure: keyof Figures): number => median(rounds.map((each) => each[figure]));
  return {
    name,
    perSecond: middle('perSecond'),
    p50: middle('p50'),
    p99: middle('p99'),
    cpuMs: middle('cpuMs'),
    busyMs: middle('busyMs'),
    // A median could hide a stray call.
    calls: Math.max(...rounds.map(({ calls }) => calls)),
    rss: middle('rss'),
    standInBusy: middle('standInBusy'),
    standInCpuMs: middle('standInCpuMs'),
  };
}

export interface Schedule {
  readonly warmUps: number;
  readonly rounds: number;
}

/** The loads take turns, so that a slow spell of the machine falls on all of them. */
export async function inTurns<Name extends string>(
  loads: Record<Name, Load>,
  { warmUps, rounds }: Schedule,
): Promise<Record<Name, Result>> {
  const runs = Object.entries<Load>(loads).map(([key, load]) => ({ key, load, figures: [] as Figures[] }));
  for (let turn = 0; turn < warmUps + rounds; turn++) {
    for (const { load, figures } of runs) figures.push(await round(load));
  }
  const results = runs.map(({ key, load, figures }) => [key, summarize(load.name, figures.slice(warmUps))]);
  return Object.fromEntries(results);
}
