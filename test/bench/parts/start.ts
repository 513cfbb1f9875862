import { median } from '../measure.ts';
import { atMost, type Findings, figure, mebibytes, type Options, table } from '../report.ts';
import { createSubject, type Subject } from '../subject.ts';

interface Start {
  readonly readyMs: number;
  readonly cpuMs: number;
  readonly rss: number;
}

async function startOnce(subject: Subject): Promise<Start> {
  const readyMs = await subject.start();
  const { cpuMs } = await subject.usage();
  const { rss } = await subject.memoryAtRest();
  await subject.kill();
  return { readyMs, cpuMs, rss };
}

function typical(starts: readonly Start[]): Start {
  // The first start makes the database and registers the commands; the rest are restarts.
  const middle = (name: keyof Start): number => median(starts.slice(1).map((each) => each[name]));
  return { readyMs: middle('readyMs'), cpuMs: middle('cpuMs'), rss: middle('rss') };
}

function rowOf(name: string, { readyMs, cpuMs, rss }: Start): string[] {
  return [name, `${figure(readyMs)} ms`, `${figure(cpuMs)} ms`, mebibytes(rss)];
}

export async function start({ rounds }: Options): Promise<Findings> {
  const floorBot = await createSubject('floor');
  const bot = await createSubject('hangmaze');
  const floorStarts: Start[] = [];
  const ownStarts: Start[] = [];
  for (let round = 0; round <= rounds; round++) {
    floorStarts.push(await startOnce(floorBot));
    ownStarts.push(await startOnce(bot));
  }
  const [floor, own] = [typical(floorStarts), typical(ownStarts)];
  return {
    title: 'Starting',
    blocks: [table(['', 'To ready', 'CPU', 'Idle memory'], [rowOf('Floor', floor), rowOf('Hangmaze', own)])],
    verdicts: [
      atMost('Idle memory, against the floor', own.rss / floor.rss, 1.5),
      atMost('Start to ready, against the floor', own.readyMs / floor.readyMs, 2),
    ],
  };
}
