import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StandIn } from '../../src/playground/discord/types.ts';
import { spawnBot } from '../support/process.ts';
import type { Host } from './host.ts';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The built bot as a process of its own, on the real clock. */
export function processHost(discord: StandIn, folder: string): Host {
  const databasePath = join(folder, 'store.sqlite');
  let bot: Awaited<ReturnType<typeof spawnBot>> | undefined;
  let port = 0;
  let log = '';

  function collectLog() {
    if (!bot) return;
    log += bot.output.stdout + bot.output.stderr;
    Object.assign(bot.output, { stdout: '', stderr: '' });
  }

  async function end(signal: NodeJS.Signals) {
    const exit = await bot?.stop(signal);
    collectLog();
    bot = undefined;
    if (exit && signal === 'SIGTERM' && exit.status !== 0)
      throw new Error(`Exit status ${exit.status}:\n${log}`);
  }

  return {
    databasePath,
    now: Date.now,
    async start() {
      port = await freePort();
      const env = { DATABASE_URL: `sqlite://${databasePath}`, HTTP_PORT: String(port), LOG_LEVEL: 'debug' };
      bot = await spawnBot(discord, { cwd: folder, env });
    },
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
    async idle() {
      const metrics = async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
      while (!/^hangmaze_interactions_under_way 0$/m.test(await metrics())) await sleep(10);
    },
    takeLog() {
      collectLog();
      const text = log;
      log = '';
      return { text, hasFailures: /"level":"(warn|error|fatal)"/.test(text) };
    },
  };
}
