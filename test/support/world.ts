import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { commands } from '../../commands/index.ts';
import { createBot } from '../../src/bot/bot.ts';
import type { Timing } from '../../src/discord/timing.ts';
import { createPlay } from '../../src/engine/play.ts';
import { FEATURES } from '../../src/features/index.ts';
import { seededRandom } from '../../src/games/random.ts';
import { startStandIn } from '../../src/playground/discord/stand-in.ts';
import type { Action, StandIn, StandInOptions } from '../../src/playground/discord/types.ts';
import { connect } from '../../src/store/connect.ts';
import type { Database } from '../../src/store/database.ts';
import { ALL_SHARDS } from '../../src/store/shards.ts';
import { Store } from '../../src/store/store.ts';
import { openApiProblems } from './openapi.ts';
import { isReport } from './reports.ts';

/** Removed with the run's scratch folder: when its test ends, a bot may still be writing in it. */
export function tempFolder() {
  return mkdtempSync(join(tmpdir(), 'hangmaze-'));
}

export function newSqliteUrl(folder = tempFolder()) {
  return `sqlite://${join(folder, 'store.sqlite')}`;
}

/** So that a busy machine fails nothing. A test of Discord's 3 seconds sets its own `deadlineMs`. */
export const UNHURRIED: StandInOptions = { deadlineMs: 12_000, patienceMs: 15_000 };

export interface WorldOptions {
  /** By default a new SQLite file. */
  databaseUrl?: string;
  /** Where the clock of the bot and the stand-in starts. It moves only by `pass` and `clock.now`. */
  now?: string;
  standIn?: StandInOptions;
  /** The bot's real waits. */
  timing?: Partial<Timing>;
  /** Called on the real database at each start, to slow it down or make it fail. */
  tamper?: (database: Database) => void;
  /** Skips the closing check that nothing was refused by Discord or reported by the bot. */
  expectsFailures?: boolean;
}

/** The real bot, in this process, on a real database. */
export async function startBot(
  discord: StandIn,
  databaseUrl: string,
  options: Pick<WorldOptions, 'tamper' | 'timing'> & {
    now: () => number;
    seed: string;
    report: (error: unknown) => void;
  },
) {
  const database = await connect(databaseUrl, { create: true });
  const store = new Store(database);
  await store.claim(ALL_SHARDS);
  options.tamper?.(database);
  const play = createPlay(store, FEATURES, options.now, seededRandom(options.seed));
  const { token, apiUrl, cdnUrl } = discord;
  const events = { report: options.report, warn: options.report, fatal: options.report };
  const { timing } = options;
  const bot = createBot({ token, apiUrl, cdnUrl, play, commands, events, timing });
  await bot.start();
  async function stop() {
    await bot.stop();
    await store.close();
  }
  return { bot, play, store, stop };
}

/** A server with a channel, two players, a moderator and an admin, for the length of one test. */
export async function startWorld(options: WorldOptions = {}) {
  const databaseUrl = options.databaseUrl ?? newSqliteUrl();
  const clock = { now: Date.parse(options.now ?? '2026-03-11T12:00:00Z') };
  const discord = await startStandIn({ ...UNHURRIED, now: () => clock.now, ...options.standIn });
  const server = discord.addServer();
  const reported: unknown[] = [];
  let starts = 0;
  const start = () =>
    startBot(discord, databaseUrl, {
      now: () => clock.now,
      seed: `start ${starts++}`,
      report: (error) => reported.push(error),
      tamper: options.tamper,
      timing: options.timing,
    });

  const world = {
    discord,
    server,
    channel: server.addChannel('games'),
    ada: discord.addPerson({ name: 'Ada' }),
    ben: discord.addPerson({ name: 'Ben' }),
    mod: discord.addPerson({ name: 'Mod', permissions: ['ManageMessages'] }),
    admin: discord.addPerson({ name: 'Admin', permissions: ['ManageGuild'] }),
    clock,
    databaseUrl,
    /** The failures that the bot would have logged. */
    reported,
    running: await start(),

    /** `meanwhile` runs with the bot stopped. */
    async restart(meanwhile?: () => Promise<unknown>) {
      await world.running.stop();
      await meanwhile?.();
      world.running = await start();
    },

    /** Moves the clock on, and waits for the work that falls due and for the edits of race cards. */
    async pass(ms: number) {
      const { router, delivery, dueWork } = world.running.bot;
      await router.idle();
      await delivery.memberships.idle();
      clock.now += ms;
      await dueWork.catchUp();
    },

    /** Waits until the bot has done all that it does for an action. Resolves to its last message, a report aside. */
    async done(action: Action) {
      await action.acknowledged();
      await world.running.bot.router.idle();
      const message = action.messages.findLast((each) => !isReport(each)) ?? action.messages.at(-1);
      if (!message) throw new Error('The action left no message');
      return message;
    },
  };

  onTestFinished(async () => {
    await world.running.stop();
    await discord.close();
    expect([...discord.pings, ...openApiProblems(discord.requests)]).toEqual([]);
    if (!options.expectsFailures) expect([...discord.refusals, ...reported]).toEqual([]);
  });
  return world;
}

export type World = Awaited<ReturnType<typeof startWorld>>;
