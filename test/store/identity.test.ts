import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../src/store/backup.ts';
import { locationOf } from '../../src/store/connect.ts';
import { NoDatabase } from '../../src/store/errors.ts';
import { identify } from '../../src/store/identity.ts';
import { inspect } from '../../src/store/inspect.ts';
import { KINDS } from '../support/keys.ts';
import { newSqliteUrl, tempFolder } from '../support/world.ts';
import { count, describeOnBoth, increment, open, rowsOf, sql, times } from './engines.ts';

const RELEASED = new URL('../fixtures/format-1.jsonl', import.meta.url);
const CREATE = { create: true };
const newFile = () => join(tempFolder(), 'backup.jsonl');

function releasedBackup() {
  const file = newFile();
  writeFileSync(file, readFileSync(RELEASED));
  return file;
}

describeOnBoth('a database’s identity', (newUrl) => {
  async function played() {
    const url = await newUrl();
    await identify(url, CREATE);
    const store = await open(url);
    await increment(store, count());
    return { url, store };
  }

  test('is one for processes that start together, and is new only at first', async () => {
    const url = await newUrl();
    const starts = await Promise.all(times(3, () => identify(url, CREATE)));
    expect(starts.map(({ isNew }) => isNew)).toContain(true);
    const later = await identify(url, CREATE);
    expect(later.isNew).toBe(false);
    expect(starts.map(({ id }) => id)).toEqual(times(3, () => later.id));
  });

  test('keeps a backup from another database, even one with the same records, and follows a restore', async () => {
    const [own, other, file] = [await played(), await played(), newFile()];
    await backUp(own.url, file);
    const good = readFileSync(file, 'utf8');
    await expect(backUp(other.url, file)).rejects.toThrow(/backup of another database/);
    expect(readFileSync(file, 'utf8')).toBe(good);

    const moved = await newUrl();
    await identify(moved, CREATE);
    await restore(moved, file);
    expect(await backUp(moved, file)).toBe(1);
    expect(readFileSync(file, 'utf8')).toBe(good);
  });

  test('a released backup, which names none, gives way only to a database with its records', async () => {
    const [file, own] = [releasedBackup(), await newUrl()];
    await expect(backUp((await played()).url, file)).rejects.toThrow(/backup of another database/);
    await restore(own, file);
    const { id } = await identify(own, CREATE);
    await increment(await open(own), count());
    await backUp(own, file);
    expect(readFileSync(file, 'utf8').split('\n')[0]).toContain(id);
  });

  test('an older database keeps its format through restore, inspection and backup', async () => {
    const [url, copy] = [await newUrl(), newFile()];
    await restore(url, releasedBackup());
    const before = await rowsOf(url);
    expect(before['hangmaze:format']).toBe('{"version":1,"data":{}}');
    expect((await inspect(url, KINDS)).damaged).toEqual([]);
    await backUp(url, copy);
    expect(await rowsOf(url)).toEqual(before);
    expect(readFileSync(copy, 'utf8')).toBe(readFileSync(RELEASED, 'utf8'));
  });

  test('inspecting a busy database succeeds', async () => {
    const { url, store } = await played();
    let isOver = false;
    const found = inspect(url, KINDS).finally(() => {
      isOver = true;
    });
    while (!isOver) await increment(store, count());
    expect((await found).damaged).toEqual([]);
  });

  test('another program’s keyv table is no database of ours', async () => {
    const url = await newUrl();
    await sql(url, 'CREATE TABLE IF NOT EXISTS keyv (key VARCHAR(255) PRIMARY KEY, value TEXT)');
    await sql(url, `INSERT INTO keyv VALUES ('keyv:a', 'b')`);
    const file = newFile();
    await expect(inspect(url, KINDS)).rejects.toThrow(NoDatabase);
    await expect(backUp(url, file)).rejects.toThrow(NoDatabase);
    await expect(identify(url, { create: false })).rejects.toThrow(NoDatabase);
    expect([await rowsOf(url), existsSync(file)]).toEqual([{ 'keyv:a': 'b' }, false]);
  });
});

test('looking at an empty file makes no SQLite database of it', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'store.sqlite'), '');
  await expect(inspect(newSqliteUrl(folder), KINDS)).rejects.toThrow(NoDatabase);
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['']);
});

test.each([
  ['postgres://me:hunter2@db:5432/games', 'postgres://db:5432/games'],
  ['postgresql://me:hun@ter2@db/games?password=hunter2', 'postgresql://db/games'],
  ['sqlite://games.sqlite', join(process.cwd(), 'games.sqlite')],
])('%s is shown as %s', (url, shown) => {
  expect(locationOf(url)).toBe(shown);
});
