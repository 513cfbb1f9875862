import { expect, test } from 'vitest';
import { PATIENTLY, refuseWrites } from '../store/engines.ts';
import { maskOf } from '../support/playing.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { newSqliteUrl } from '../support/world.ts';
import { press, startGame, startSite } from './site.ts';

const SLOW = { timeout: 120_000 };
const HEALTHY = { status: 200, gateway: true, store: true };

// Both drivers are CommonJS at heart, so Node's cache lists whichever was loaded.
const LIST_DRIVERS = `import { createRequire } from 'node:module';
  const { cache } = createRequire(process.execPath);
  const isLoaded = (name) => Object.keys(cache).some((path) => path.includes('/node_modules/' + name + '/'));
  process.on('exit', () => console.log('Drivers:', ['pg', 'sqlite3'].filter(isLoaded).join()));`;

async function startMonitored(DATABASE_URL: string) {
  const site = await startSite();
  const preload = ['--import', `data:text/javascript,${encodeURIComponent(LIST_DRIVERS)}`];
  const bot = await site.start({ DATABASE_URL, HTTP_PORT: '0', PORT: '0' }, preload);
  const [origin] = await bot.printed(/http:\/\/127\.0\.0\.1:\d+/);
  const board = await startGame(site.ada, site.discord.addServer().addChannel(), 'frog');
  async function health() {
    const response = await fetch(`${origin}/healthz`);
    return { status: response.status, ...((await response.json()) as object) };
  }
  async function metrics() {
    const lines = (await (await fetch(`${origin}/metrics`)).text()).matchAll(/^(\w\S*) (\S+)$/gm);
    return Object.fromEntries([...lines].map(([, name, value]) => [name, Number(value)]));
  }
  return { ...site, bot, origin, board, health, metrics };
}

test('health and metrics follow the gateway, the store and what players do', SLOW, async () => {
  const url = newSqliteUrl();
  const { discord, ada, bot, origin, board, health, metrics, spawn } = await startMonitored(url);
  const outcome = (name: string) => `hangmaze_interactions_total{outcome="${name}"}`;
  expect(await health()).toEqual(HEALTHY);
  expect((await fetch(`${origin}/other`)).status).toBe(404);
  expect(await metrics()).toMatchObject({ [outcome('failed')]: 0 });

  const [, PORT] = await bot.printed(/on port (\d+)/);
  const answers = ['/healthz', '/metrics', '/'].map((path) => fetch(`http://127.0.0.1:${PORT}${path}`));
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([200, 404, 404]);

  const first = ada.press(board, 'F');
  await first.answer();
  first.redeliver();
  await ada.run(board.channel, '/move', { direction: 'up' }).answer();

  const allow = await refuseWrites(url, '%');
  expect((await press(ada, board, 'R')).ephemeral).toBe(true);
  expect(await health()).toEqual({ status: 503, gateway: true, store: false });
  await allow();
  expect(await health()).toEqual(HEALTHY);

  await expect.poll(metrics, PATIENTLY).toMatchObject({
    [outcome('ok')]: 2,
    [outcome('refused')]: 1,
    [outcome('failed')]: 1,
    [outcome('duplicate')]: 1,
    hangmaze_acknowledge_seconds_count: 4,
    hangmaze_queue_depth: 0,
    hangmaze_interactions_under_way: 0,
  });
  const measured = await metrics();
  for (const operation of ['read', 'write']) {
    expect(measured[`hangmaze_store_seconds_sum{operation="${operation}"}`]).toBeGreaterThan(0);
  }

  // The gateway comes back within a second, so it is cut again until a check falls in the gap.
  const cutAndCheck = () => {
    discord.gateway.drop();
    return health();
  };
  await expect.poll(cutAndCheck, PATIENTLY).toEqual({ status: 503, gateway: false, store: true });
  await expect.poll(health, PATIENTLY).toEqual(HEALTHY);

  const second = await spawn({ DATABASE_URL: newSqliteUrl(), HTTP_PORT: new URL(origin).port }).exited;
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining('check HTTP_PORT')]);
  expect((await bot.stop()).stdout).toContain('Drivers: sqlite3\n');
});

describeWithPostgres('monitoring a bot on PostgreSQL', (postgres) => {
  test('it is unhealthy while the server is away, lives through it, and logs no password', SLOW, async () => {
    const DATABASE_URL = await postgres.newUrl();
    const { ada, bot, board, health, spawn } = await startMonitored(DATABASE_URL);
    expect(await health()).toEqual(HEALTHY);
    await postgres.whileStopped(async () => {
      expect(await health()).toEqual({ status: 503, gateway: true, store: false });
      expect((await press(ada, board, 'F')).ephemeral).toBe(true);
      const { status, stderr } = await spawn({ DATABASE_URL }).exited;
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^The database cannot be opened.*\n$/)]);
      expect(stderr).not.toContain(postgres.password);
    });
    await expect.poll(health, PATIENTLY).toEqual(HEALTHY);
    expect(maskOf(await press(ada, board, 'R'))).toBe('_ R _ _');

    const { status, stdout, stderr } = await bot.stop();
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toContain('The database failed');
    expect(stdout).not.toContain(postgres.password);
    expect(stdout).toContain('Drivers: pg\n');
  });
});
