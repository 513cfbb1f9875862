import { inspect } from 'node:util';
import { onTestFinished } from 'vitest';
import { startBot } from '../support/world.ts';
import type { Host } from './host.ts';
import { startDiscord } from './stage.ts';

/** The bot in this process, for the length of one test. */
export async function localHost(databaseUrl: string, seed: string): Promise<Host> {
  const { discord, clock } = await startDiscord();
  const reported: unknown[] = [];
  let running: Awaited<ReturnType<typeof startBot>> | undefined;
  let starts = 0;
  onTestFinished(async () => {
    await running?.stop();
    await discord.close();
  });
  return {
    discord,
    databaseUrl,
    clock,
    pass(ms) {
      clock.now += ms;
    },
    async start() {
      running = await startBot(discord, databaseUrl, {
        now: () => clock.now,
        seed: `${seed} ${starts++}`,
        report: (error) => reported.push(error),
        // On a busy machine, an early acknowledgement would cost a player the form that the model expects.
        timing: { acknowledgeAfterMs: 50_000 },
      });
    },
    stop: async () => running?.stop(),
    idle: async () => running?.bot.router.idle(),
    catchUp: async () => running?.bot.dueWork.catchUp(),
    async quiet() {
      await running?.bot.router.idle();
      await running?.bot.dueWork.catchUp();
    },
    takeLog: () => ({
      hasFailures: reported.length > 0,
      text: reported
        .splice(0)
        .map((each) => inspect(each))
        .join('\n'),
    }),
  };
}
