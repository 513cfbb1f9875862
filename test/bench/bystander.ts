// What one server's heaviest work does to a player in another.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { MEBIBYTE } from '../../src/engine/rate-limit.ts';
import type { Message, Server } from '../../src/playground/discord/types.ts';
import { mediumMaze } from './players.ts';
import { figure, mebibytes, table, type Verdict } from './report.ts';
import { removeSubjects, type Subject, startSubject } from './subject.ts';

const [SLOWEST_PRESS_MS, MOST_MEMORY] = [100, 400 * MEBIBYTE];
const WORKER = fileURLToPath(new URL('../../dist/src/files/worker-main.js', import.meta.url));

/** Each prepares unmeasured, and gives the work to measure. That may resolve to a remark. */
export type Burdens = Record<string, (scene: Scene) => Promise<() => Promise<unknown>>>;

export interface Scene {
  readonly subject: Subject;
  /** As a new admin in a new channel of one server, so that no rate limit eases the load. */
  readonly run: (path: string, values?: object) => Promise<Message>;
  readonly server: Server;
  readonly scale: number;
}

export async function expectText(answer: Promise<Message>, pattern: RegExp): Promise<void> {
  assert.match((await answer).text, pattern);
}

export async function inRow(count: number, work: () => Promise<unknown>): Promise<void> {
  for (let done = 0; done < count; done++) await work();
}

export async function sceneOf(scale: number): Promise<Scene> {
  const subject = await startSubject('hangmaze', { history: 20_000 });
  const server = subject.discord.addServer();
  const run: Scene['run'] = async (path, values) => {
    const admin = subject.discord.addPerson({ permissions: ['ManageGuild'] });
    const action = admin.run(server.addChannel(), path, { ...values });
    // The last of several large files waits longer than `answer` would.
    const isAnswered = () => action.messages.some(({ thinking }) => !thinking);
    await subject.discord.until(() => isAnswered() || undefined, 10 * 60_000);
    return action.answer();
  };
  return { subject, server, run, scale };
}

async function workersMemory(): Promise<number> {
  // Node's own code is in memory once, and counts as the bot's. Only Linux tells it apart.
  const size = process.platform === 'linux' ? 'uss' : 'rss';
  const { stdout } = await promisify(execFile)('ps', ['-A', '-ww', '-o', `${size}=,args=`]);
  const workers = stdout.split('\n').filter((line) => line.includes(WORKER));
  return workers.reduce((sum, line) => sum + Number.parseInt(line, 10) * 1024, 0);
}

/** A player in another server presses all the while. */
async function besideBystander({ subject }: Scene, work: () => Promise<unknown>) {
  const { discord } = subject;
  const bystander = await mediumMaze(discord.addPerson(), discord.addServer().addChannel());
  await inRow(50, () => bystander.press());
  const peak = { pressMs: 0, bot: 0, all: 0 };
  let isOver = false;
  async function press(): Promise<void> {
    const sent = performance.now();
    await bystander.press();
    peak.pressMs = Math.max(peak.pressMs, performance.now() - sent);
    await sleep(10);
  }
  async function sample(): Promise<void> {
    const [{ rss }, workers] = await Promise.all([subject.usage(), workersMemory()]);
    Object.assign(peak, { bot: Math.max(peak.bot, rss), all: Math.max(peak.all, rss + workers) });
    await sleep(150);
  }
  const watchers = [press, sample].map(async (watch) => {
    do await watch();
    while (!isOver);
  });
  const outcome = await work().finally(() => {
    isOver = true;
  });
  await Promise.all(watchers);
  return { ...peak, remark: typeof outcome === 'string' ? `: ${outcome}` : '' };
}

export async function besideEach(what: string, burdens: Burdens, scale: number) {
  const rows: string[][] = [];
  const worst = { pressMs: 0, all: 0 };
  for (const [name, prepare] of Object.entries(burdens)) {
    const scene = await sceneOf(scale);
    const { pressMs, bot, all, remark } = await besideBystander(scene, await prepare(scene));
    await removeSubjects();
    rows.push([name + remark, `${figure(pressMs)} ms`, mebibytes(bot), mebibytes(all)]);
    Object.assign(worst, { pressMs: Math.max(worst.pressMs, pressMs), all: Math.max(worst.all, all) });
  }
  const verdicts: Verdict[] = [
    {
      measure: `A bystander's slowest press during ${what}`,
      target: `under ${SLOWEST_PRESS_MS} ms`,
      measured: `${figure(worst.pressMs)} ms`,
      met: worst.pressMs < SLOWEST_PRESS_MS,
    },
    {
      measure: `The memory of the bot and its workers during ${what}`,
      target: `under ${mebibytes(MOST_MEMORY)}`,
      measured: mebibytes(worst.all),
      met: worst.all < MOST_MEMORY,
    },
  ];
  const head = ['', "Bystander's slowest press", 'Peak memory: the bot', 'With its workers'];
  return { block: table(head, rows), verdicts };
}
