import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { Backups } from '../../src/cli/backups.ts';
import { parseConfig } from '../../src/cli/config.ts';
import { backupCommand, forgetCommand } from '../../src/cli/data.ts';
import { openConfiguredStore } from '../../src/cli/database.ts';
import { doctor } from '../../src/cli/doctor.ts';
import { createLog } from '../../src/cli/log.ts';
import { DAY } from '../../src/games/time.ts';
import { restore } from '../../src/store/backup.ts';
import { NoDatabase } from '../../src/store/errors.ts';
import { count, increment, open, rowsOf } from '../store/engines.ts';
import { runInProcess } from '../support/in-process.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { runCli } from '../support/process.ts';
import { newSqliteUrl, tempFolder } from '../support/world.ts';
import { startScene } from './scene.ts';

const RELEASED = fileURLToPath(new URL('../fixtures/format-1.jsonl', import.meta.url));
const named = (label: string) => `hangmaze-0123abcd-${label}.jsonl`;

function scheduled(keep: number, present: string[] = []) {
  const folder = tempFolder();
  for (const name of present) writeFileSync(join(folder, name), '');
  const backups = new Backups(
    parseConfig({ BACKUP_DIR: folder, BACKUP_KEEP: String(keep) }),
    '0123abcd-0000',
  );
  return {
    at: (time: string, copy = (file: string) => writeFile(file, '')) => backups.daily(new Date(time), copy),
    files: () => readdirSync(folder).sort(),
  };
}

it('makes one backup a day, keeps the newest, and touches no other file', async () => {
  const others = [
    named('before-upgrade-2026-01-01T000000'),
    'hangmaze-ffffffff-2026-01-01.jsonl',
    'notes.txt',
  ];
  const { at, files } = scheduled(2, [...others, `${named('2026-02-27')}.77.partial`]);
  for (const day of ['2026-02-28', '2026-03-01', '2026-03-05']) expect(await at(day)).toContain(named(day));
  expect(await at('2026-03-05T23:59Z')).toBeUndefined();
  expect(files()).toEqual([named('2026-03-01'), named('2026-03-05'), ...others]);
});

it('deletes nothing when a backup fails, and keeps today’s after the clock was ahead', async () => {
  const { at, files } = scheduled(1, [named('2027-03-01')]);
  await expect(at('2026-03-01', () => Promise.reject(new Error('full')))).rejects.toThrow('full');
  expect(files()).toEqual([named('2027-03-01')]);
  await at('2026-03-01');
  expect(files()).toEqual([named('2026-03-01')]);
});

it('an older database is backed up before it is upgraded, and not upgraded if that fails', async () => {
  const [databaseUrl, folder] = [newSqliteUrl(), tempFolder()];
  await restore(databaseUrl, RELEASED);
  const released = await rowsOf(databaseUrl);
  async function start(BACKUP_DIR: string) {
    const config = parseConfig({ DATABASE_URL: databaseUrl, BACKUP_DIR });
    await (await openConfiguredStore(config, createLog('silent'), { create: true })).store.close();
  }

  await expect(start(join(RELEASED, 'below'))).rejects.toThrow(/^The database was not upgraded.*BACKUP_DIR/);
  expect(await rowsOf(databaseUrl)).toMatchObject(released);

  await start(folder);
  expect((await rowsOf(databaseUrl))['hangmaze:format']).not.toBe(released['hangmaze:format']);
  const [name = ''] = readdirSync(folder);
  const wayBack = newSqliteUrl();
  await restore(wayBack, join(folder, name));
  expect(await rowsOf(wayBack)).toEqual({ ...released, 'hangmaze:identity': expect.any(String) });

  rmSync(join(folder, name));
  await start(folder);
  expect(readdirSync(folder)).toEqual([]);
});

it('with daily backups off, the one before an upgrade lies beside a SQLite database for 30 days', async () => {
  const folder = tempFolder();
  const DATABASE_URL = newSqliteUrl(folder);
  await restore(DATABASE_URL, RELEASED);
  const released = await rowsOf(DATABASE_URL);
  const config = parseConfig({ DATABASE_URL, BACKUP_KEEP: '0' });
  const { store, backups } = await openConfiguredStore(config, createLog('silent'), { create: true });
  await store.close();
  async function filesAfter(days: number) {
    await backups.daily(new Date(Date.now() + days * DAY), (file) => writeFile(file, ''));
    return readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  }

  await filesAfter(0);
  const files = await filesAfter(29);
  expect(files).toEqual([expect.stringContaining('before-upgrade')]);
  const wayBack = newSqliteUrl();
  await restore(wayBack, join(folder, ...files));
  expect(await rowsOf(wayBack)).toMatchObject(released);
  expect(await filesAfter(31)).toEqual([]);
});

describeWithPostgres('the way back from an upgrade of PostgreSQL', (postgres) => {
  async function upgrade(env: Record<string, string>) {
    const [DATABASE_URL, cwd] = [await postgres.newUrl(), tempFolder()];
    await restore(DATABASE_URL, RELEASED);
    const released = await rowsOf(DATABASE_URL);
    const place = { cwd, env: { DATABASE_URL, ...env } };
    await runInProcess(forgetCommand, ['--user', '1'], place);
    async function expectWayBack(file: string) {
      const copy = newSqliteUrl();
      await restore(copy, join(cwd, file));
      expect(await rowsOf(copy)).toEqual({ ...released, 'hangmaze:identity': expect.any(String) });
    }
    return { place, expectWayBack };
  }

  it('is a file', async () => {
    const { place, expectWayBack } = await upgrade({});
    await expectWayBack(join('.hangmaze', ...readdirSync(join(place.cwd, '.hangmaze'))));
  });

  it('lies in the database for 30 days, on a platform that keeps no files', async () => {
    const { place, expectWayBack } = await upgrade({ DYNO: 'worker.1' });
    const backups = new Backups(parseConfig(place.env), '');
    const look = (days: number) =>
      backups.daily(new Date(days * DAY), () => Promise.reject(new Error('made')));
    const fetchCopy = () => runInProcess(backupCommand, ['old.jsonl', '--before-upgrade'], place);
    for (const days of [0, 29]) await look(days);
    expect(readdirSync(place.cwd)).toEqual([]);
    await fetchCopy();
    await expectWayBack('old.jsonl');
    await look(31);
    await expect(fetchCopy()).rejects.toThrow('holds no copy');
    expect(Object.keys(await rowsOf(place.env.DATABASE_URL)).join()).not.toContain('way-back');
  });
});

it('with nothing set, the database and its daily backup lie together, for their owner alone', async () => {
  const { cwd, startBot } = await startScene();
  const [, file = ''] = await (await startBot()).printed(/"Backed up to (.*)"/);
  expect(file).toContain(join(cwd, '.hangmaze/hangmaze-'));
  for (const path of [file, join(cwd, '.hangmaze/hangmaze.sqlite')])
    expect(statSync(path).mode & 0o777).toBe(0o600);
});

it('the daily backup is made by the process with shard 0, and restores', async () => {
  const { cwd, startBot } = await startScene();
  const DATABASE_URL = newSqliteUrl(cwd);
  const store = await open(DATABASE_URL);
  await increment(store, count());
  await store.close();
  const shard = (id: string) =>
    startBot({ DATABASE_URL, SHARD_COUNT: '2', SHARD_IDS: id, BACKUP_DIR: `by-${id}` });
  await shard('1');
  const first = await shard('0');
  const [outcome, file = ''] = await first.printed(/"Backed up to (.*)"|backup failed.*/);
  expect(outcome).toContain(join(cwd, 'by-0'));
  expect(readdirSync(cwd)).not.toContain('by-1');
  expect(first.output.stdout).toContain(`Using the existing database at ${join(cwd, 'store.sqlite')}`);

  const copy = newSqliteUrl();
  await restore(copy, file);
  expect(await (await open(copy)).read(count())).toBe(1);
});

it('a BACKUP_DIR that cannot be written is logged and found by doctor, and the bot plays on', async () => {
  const { cwd, startBot } = await startScene();
  writeFileSync(join(cwd, 'taken'), '');
  const bot = await startBot({ BACKUP_DIR: 'taken/backups' });
  await bot.printed(/"error".*The daily backup failed: check BACKUP_DIR/);
  expect(bot.output.stdout).toContain(`Made a new database at ${join(cwd, '.hangmaze/hangmaze.sqlite')}`);
  expect((await runInProcess(doctor, [], { cwd, env: { BACKUP_DIR: 'taken/backups' } })).stdout).toMatch(
    /✗ Backups: .*taken is not a folder/,
  );
  expect((await bot.stop()).status).toBe(0);
});

it('in the wrong folder, no command makes a database, succeeds on none, or replaces a backup', async () => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, 'backups'));
  writeFileSync(join(cwd, 'backups/good.jsonl'), readFileSync(RELEASED));
  expect((await runInProcess(doctor, [], { cwd })).stdout).toMatch(
    /✓ Database: there is none yet at .*hangmaze\.sqlite/,
  );
  await expect(runInProcess(forgetCommand, ['--user', '1'], { cwd })).rejects.toThrow(NoDatabase);
  expect(await runCli(['backup', 'backups/good.jsonl'], { cwd })).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^There is no Hangmaze database at .*the bot’s folder.*\n$/),
  });
  expect(readdirSync(cwd)).toEqual(['backups']);
  expect(readFileSync(join(cwd, 'backups/good.jsonl'))).toEqual(readFileSync(RELEASED));
});
