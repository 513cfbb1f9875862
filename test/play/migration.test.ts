import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startStandIn } from '../../src/playground/discord/stand-in.ts';
import { withDatabase } from '../../src/store/connect.ts';
import { rowsUnder } from '../../src/store/database.ts';
import { formatRow, ROW_PREFIX } from '../../src/store/format.ts';
import { openStore } from '../../src/store/store.ts';
import { launch } from '../cli/scene.ts';
import { standInEnv } from '../support/process.ts';
import { tempFolder } from '../support/world.ts';

const CLOSES_AT = Date.parse('2126-01-01');

/** A database of format 1 with a race of three in each server. Servers alternate between two shards. */
async function oldDatabase(servers: number) {
  const url = `sqlite://${join(tempFolder(), 'store.sqlite')}`;
  const entries = {
    1: { name: 'Ada', result: { won: true, cost: 2, duration: 61_400 } },
    2: { name: 'Ben', result: { won: true, cost: 2, duration: -120_000 } },
    3: { name: 'Cy' },
  };
  const data = {
    id: 'c1',
    game: 'maze',
    kind: 'race',
    day: '2026-03-11',
    host: null,
    closesAt: CLOSES_AT,
    entries,
  };
  const rows = Array.from({ length: servers }, (_, n) => ({
    key: `${ROW_PREFIX}g${BigInt(1000 + n) << 22n}:contest:c1`,
    value: JSON.stringify({ version: 1, data }),
  }));
  await withDatabase(url, { create: true }, ({ adapter }) => adapter.setMany([formatRow(1), ...rows]));
  return url;
}

function census(url: string) {
  return withDatabase(url, { create: false }, async (database) => {
    const counts = { old: 0, entrants: 0, jobs: 0, isPending: false, first: [] as unknown[] };
    for await (const { key, value } of rowsUnder(database, ROW_PREFIX, 5000)) {
      counts.old += Number(key.includes(':contest:') && value.startsWith('{"version":1'));
      counts.jobs += Number(key.includes(':job:close-contest'));
      counts.isPending ||= key.includes('migrating');
      if (key.includes(':entrant:') && counts.entrants++ < 3) counts.first.push(JSON.parse(value).data);
    }
    return counts;
  });
}

it('has each process migrate its own servers, after one chance to back up', async () => {
  const url = await oldDatabase(10);
  const seenBefore: number[] = [];
  const open = async (id: number) => {
    const beforeMigration = async () => void seenBefore.push((await census(url)).old);
    await (await openStore(url, { shards: { count: 2, ids: [id] }, beforeMigration })).close();
    return census(url);
  };
  expect(await open(0)).toMatchObject({ old: 5, entrants: 15, isPending: true });
  expect(await open(1)).toEqual({
    old: 0,
    entrants: 30,
    jobs: 10,
    isPending: false,
    first: [
      { name: 'Ada', played: 1, solved: 1, cost: 2, seconds: 61 },
      { name: 'Ben', played: 1, solved: 1, cost: 2 },
      { name: 'Cy', played: 0, solved: 0, cost: 0 },
    ],
  });
  expect(seenBefore).toEqual([10]);
});

it('finishes at the next start when kill -9 cuts it short', async () => {
  const servers = 600;
  const url = await oldDatabase(servers);
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const bot = launch(['start'], { cwd: tempFolder(), env: { ...standInEnv(discord), DATABASE_URL: url } });
  const firstJob = () =>
    withDatabase(url, { create: false }, (database) =>
      database.page(`${ROW_PREFIX}agenda`, `${ROW_PREFIX}b`, 1),
    );
  await vi.waitUntil(async () => (await firstJob()).length > 0, { timeout: 20_000, interval: 10 });
  await bot.stop('SIGKILL');

  const cut = await census(url);
  expect([cut.isPending, cut.old > 0, cut.entrants]).toEqual([true, true, 3 * (servers - cut.old)]);
  await (await openStore(url)).close();
  expect(await census(url)).toMatchObject({ old: 0, entrants: 3 * servers, jobs: servers, isPending: false });
});
