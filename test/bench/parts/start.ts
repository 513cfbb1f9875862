import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { LocalServer } from '../../../src/playground/discord/servers/server.ts';
import { serverScope } from '../../../src/store/kind.ts';
import { median, times } from '../measure.ts';
import { atMost, type Findings, figure, mebibytes, type Options, table } from '../report.ts';
import { idOf, seedMazes } from '../seed.ts';
import { createSubject, type Program, type Subject, type Usage } from '../subject.ts';

/** The most that one shard may have. */
const SERVERS = 2500;
const EACH_HAS = { channels: 20, roles: 10 };
/** V8 gives back what a start needed once it has seen that little is going on, which takes it up to 50 seconds. */
const IDLE_MS = 60_000;

interface Start {
  readonly readyMs: number;
  /** A command waits behind the servers that Discord has described so far. */
  readonly answerMs: number;
  readonly cpuMs: number;
  readonly rss: number;
}

async function startOnce(subject: Subject): Promise<Start> {
  await subject.kill();
  const began = performance.now();
  const readyMs = await subject.start();
  const { discord } = subject;
  const person = discord.addPerson();
  await person.run(person.dm, '/help', {}, { unchecked: true }).answer();
  const answerMs = performance.now() - began;
  const { cpuMs, rss } = await subject.usage();
  // What it still has to do must not slow the next one's start.
  await subject.memoryAtRest();
  return { readyMs, answerMs, cpuMs, rss };
}

function typical(starts: readonly Start[]): Start {
  // The first start makes the database and registers the commands; the rest are restarts.
  const middle = (name: keyof Start): number => median(starts.slice(1).map((each) => each[name]));
  return {
    readyMs: middle('readyMs'),
    answerMs: middle('answerMs'),
    cpuMs: middle('cpuMs'),
    rss: middle('rss'),
  };
}

function rowOf({
  name,
  readyMs,
  answerMs,
  cpuMs,
  rss,
  idle,
}: Start & { name: string; idle: Usage }): string[] {
  const durations = [readyMs, answerMs, cpuMs].map((ms) => `${figure(ms)} ms`);
  return [name, ...durations, ...[rss, idle.rss, idle.heap ?? Number.NaN].map(mebibytes)];
}

/** Discord describes every server at each start, and the bot holds the list against those it has stored. */
async function inManyServers(program: Program): Promise<Subject> {
  const subject = await createSubject(program);
  const spots = times(SERVERS, (index) => {
    const server = subject.discord.addServer();
    times(EACH_HAS.channels, () => server.addChannel());
    times(EACH_HAS.roles, () => server.addRole());
    // Discord's own work is not the bot's, and here it would hold up every other answer.
    assert(server instanceof LocalServer);
    const description = server.whole();
    server.whole = () => description;
    return { scope: serverScope(server.id), channel: idOf(index) };
  });
  await subject.withStore((store) => seedMazes(store, spots));
  return subject;
}

export async function start({ rounds, quick }: Options): Promise<Findings> {
  const inMany = `in ${figure(SERVERS)} servers`;
  const bots = Object.entries({
    Floor: await createSubject('floor'),
    Hangmaze: await createSubject('hangmaze'),
    [`Floor, ${inMany}`]: await inManyServers('floor'),
    [`Hangmaze, ${inMany}`]: await inManyServers('hangmaze'),
  }).map(([name, subject]) => ({ name, subject, starts: [] as Start[] }));
  for (let round = 0; round <= 3 * rounds; round++) {
    for (const { subject, starts } of bots) starts.push(await startOnce(subject));
  }
  await sleep(quick ? 0 : IDLE_MS);
  const results = await Promise.all(
    bots.map(async ({ name, subject, starts }) => ({
      name,
      ...typical(starts),
      idle: await subject.memoryAtRest(),
    })),
  );
  const [floor, own, largeFloor, large] = results;
  assert(floor && own && largeFloor && large);
  return {
    title: 'Starting',
    blocks: [
      table(
        ['', 'To ready', 'To a first answer', 'CPU', 'Memory then', 'Idle memory', 'Live heap'],
        results.map(rowOf),
      ),
    ],
    verdicts: [
      atMost('Idle memory, against the floor', own.idle.rss / floor.idle.rss, 1.5),
      atMost('Start to ready, against the floor', own.readyMs / floor.readyMs, 2),
      atMost(
        `Idle memory ${inMany}, against the floor in as many`,
        large.idle.rss / largeFloor.idle.rss,
        1.5,
      ),
      atMost(`Memory at the first answer ${inMany}, against none`, large.rss / own.rss, 1.2),
      atMost(`Start to ready ${inMany}, against the floor in none`, large.readyMs / floor.readyMs, 2),
    ],
  };
}
