import { join } from 'node:path';
import { inspect } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/playground/discord/stand-in.ts';
import type { StandIn } from '../../src/playground/discord/types.ts';
import { startBot, tempFolder } from '../support/world.ts';
import { type Host, PATIENT } from './host.ts';
import { Simulation, type Weather } from './simulation.ts';

/** The bot in this process, on a clock that only the simulation moves. */
function localHost(discord: StandIn, seed: string): Host {
  const databasePath = join(tempFolder(), 'store.sqlite');
  const reported: unknown[] = [];
  let running: Awaited<ReturnType<typeof startBot>> | undefined;
  let now = Date.parse('2026-03-11T12:00:00Z');
  let starts = 0;
  return {
    databasePath,
    now: () => now,
    skip(ms) {
      now += ms;
    },
    async start() {
      running = await startBot(discord, `sqlite://${databasePath}`, {
        now: () => now,
        seed: `${seed} ${starts++}`,
        report: (error) => reported.push(error),
      });
    },
    stop: async () => running?.stop(),
    idle: async () => running?.bot.router.idle(),
    takeLog: () => ({
      hasFailures: reported.length > 0,
      text: reported
        .splice(0)
        .map((each) => inspect(each))
        .join('\n'),
    }),
  };
}

const CALM: Weather[] = Array(7).fill('calm');

test.for<[string, Weather[]]>([
  ['1', ['full', 'restart', 'scoresRefused', 'endingsRefused']],
  ['2', ['scoresRefused', 'locked', 'restart', 'full']],
  ['3', ['restart', 'endingsRefused', 'scoresRefused', 'restart']],
])('random play with seed %s agrees with the model', { timeout: 180_000 }, async ([seed, troubles]) => {
  const discord = await startStandIn(PATIENT);
  const host = localHost(discord, seed);
  onTestFinished(async () => {
    await host.stop();
    await discord.close();
  });
  const simulation = await Simulation.start(discord, host, seed);

  await simulation.run([...troubles.flatMap((trouble) => [...CALM, trouble]), ...CALM]);

  expect(simulation.mismatches).toEqual([]);
  const endings = new Set(simulation.finished.map(({ play, ending }) => `${play.kind} ${ending}`));
  expect([...endings]).toEqual(expect.arrayContaining(['hangman won', 'maze won']));
  expect(simulation.counts.turnedDown).toBeGreaterThan(0);
  expect(simulation.counts.duplicates).toBeGreaterThan(0);
});
