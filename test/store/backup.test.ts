import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../src/store/backup.ts';
import { StoreRefused, UnreadableRecord } from '../../src/store/errors.ts';
import { newSqliteUrl, tempFolder } from '../support/world.ts';
import { all, count, describeOnBoth, increment, note, open, put, rowsOf, sql, times } from './engines.ts';

const newFile = () => join(tempFolder(), 'backup.jsonl');

describeOnBoth('backup and restore', (newUrl) => {
  /** Large enough that a restore has written some of it before it reaches the end. */
  async function backedUp() {
    const [url, file] = [await newUrl(), newFile()];
    const store = await open(url);
    const texts = ['line\u2028and\u2029paragraph\r\n\0\ud800🙂', 'x'.repeat(1_100_000), 'last'];
    await Promise.all(texts.map((text, i) => put(store, note(`${i}`), text)));
    expect(await backUp(url, file)).toBe(3);
    return { url, file, store };
  }

  test('carry every row over exactly, in a file for its owner alone', async () => {
    const { url, file } = await backedUp();
    const target = await newUrl();
    expect(await restore(target, file)).toBe(3);
    expect(await rowsOf(target)).toEqual(await rowsOf(url));
    expect(statSync(file).mode & 0o777).toBe(0o600);
    // Newer versions of Node end a line at these.
    expect(/[\u2028\u2029]/.test(readFileSync(file, 'utf8'))).toBe(false);
  });

  test('keep a damaged row damaged, not missing', async () => {
    const { url, file } = await backedUp();
    await sql(url, `UPDATE keyv SET value = NULL WHERE key = 'hangmaze:${note('1').path}'`);
    await backUp(url, file);
    const target = await newUrl();
    await restore(target, file);
    await expect((await open(target)).read(note('1'))).rejects.toThrow(UnreadableRecord);
  });

  test('a backup is of one moment, however busy the store', async () => {
    const [url, file] = [await newUrl(), newFile()];
    const store = await open(url);
    const everyCount = (value: number) =>
      store.transact('lock', (tx) => times(400, (id) => tx.write(count(`${id}`), value)));
    await everyCount(0);
    let rounds = 0;
    let isOver = false;
    const backup = backUp(url, file).finally(() => {
      isOver = true;
    });
    while (!isOver) await everyCount(++rounds);
    expect(await backup).toBe(400);

    const target = await newUrl();
    await restore(target, file);
    const values = (await all((await open(target)).scan(count()))).map(([, value]) => value);
    expect(values).toEqual(times(400, () => values[0]));
  });

  test('a bad file is refused, and leaves the store empty for a good one', async () => {
    const { file } = await backedUp();
    const good = readFileSync(file, 'utf8');
    const lines = good.split('\n');
    const [target, bad] = [await newUrl(), newFile()];
    await (await open(target)).close();
    const before = await rowsOf(target);
    for (const [text, fault] of [
      ['', /cut short/],
      ['SQLite format 3\0', /not a Hangmaze backup/],
      [good.replace(/"version":\d+/, '"version":99'), /backup is from a newer Hangmaze/],
      [lines.slice(0, 4).join('\n'), /cut short/],
      [good.slice(0, -10), /damaged: line 5/],
      [good.replace('last', 'lost'), /damaged: line 5/],
      [lines.toSpliced(1, 1).join('\n'), /damaged: line 4/],
      [lines.toSpliced(1, 0, lines[1] ?? '').join('\n'), /damaged/],
      [good + good, /goes on after its last line/],
    ] as const) {
      writeFileSync(bad, text);
      await expect(restore(target, bad)).rejects.toThrow(fault);
    }
    for (const path of [`${bad}.missing`, dirname(bad)]) {
      await expect(restore(target, path)).rejects.toThrow(/^The backup cannot be read/);
    }
    expect(await rowsOf(target)).toEqual(before);
    writeFileSync(bad, good.replaceAll('\n', '\r\n'));
    expect(await restore(target, bad)).toBe(3);
  });

  test('a store in use, or with records, is refused and left as it was', async () => {
    const { file } = await backedUp();
    const target = await newUrl();
    const store = await open(target, { shards: { count: 4, ids: [3] } });
    await expect(restore(target, file)).rejects.toThrow(/in use/);
    await increment(store, count());
    await store.close();
    const before = await rowsOf(target);
    await expect(restore(target, file)).rejects.toThrow(/not empty/);
    expect(await rowsOf(target)).toEqual(before);
  });

  test('a backup of the wrong, or a newer, database fails and keeps the last good one', async () => {
    const { url, file } = await backedUp();
    const good = readFileSync(file);
    await expect(backUp(await newUrl(), file)).rejects.toThrow(/There is no Hangmaze database/);
    await sql(url, `UPDATE keyv SET value = '{"version":99}' WHERE key = 'hangmaze:format'`);
    await expect(backUp(url, file)).rejects.toThrow(/newer Hangmaze/);
    expect(readFileSync(file).equals(good)).toBe(true);
    expect(readdirSync(dirname(file))).toEqual(['backup.jsonl']);
  });
});

test.each(['running', 'stopped'])(
  'a backup never replaces the files of a %s database, or any other',
  async (state) => {
    const folder = tempFolder();
    const url = newSqliteUrl(folder);
    const store = await open(url);
    await increment(store, count());
    if (state === 'stopped') await store.close();
    symlinkSync(folder, join(folder, 'link'));
    mkdirSync(join(folder, 'backups'));
    writeFileSync(join(folder, '.env'), 'LOG_LEVEL=info');
    const own = ['', '-wal', '-shm', '-journal', '.locks/0-of-1'].map((ending) => `store.sqlite${ending}`);
    for (const name of [...own, 'link/store.sqlite', 'backups', '.env', 'missing/backup.jsonl']) {
      await expect(backUp(url, join(folder, name)), name).rejects.toThrow(StoreRefused);
    }
    await store.close().catch(() => {});
    expect(await increment(await open(url), count())).toBe(2);
    expect(readFileSync(join(folder, '.env'), 'utf8')).toBe('LOG_LEVEL=info');
  },
);

test('a backup may fill an empty file, as mktemp makes', async () => {
  const [url, file] = [newSqliteUrl(), newFile()];
  await increment(await open(url), count());
  writeFileSync(file, '');
  expect(await backUp(url, file)).toBe(1);
});

test('restoring a missing file makes no database', async () => {
  const folder = join(tempFolder(), 'new');
  await expect(restore(newSqliteUrl(folder), newFile())).rejects.toThrow(/cannot be read/);
  expect(existsSync(folder)).toBe(false);
});
