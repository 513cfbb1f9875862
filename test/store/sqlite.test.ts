import { chmodSync, existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KeyvSqlite } from '@keyv/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/store/connect.ts';
import { StoreUnavailable } from '../../src/store/errors.ts';
import { ALL_SHARDS, ShardsTaken } from '../../src/store/shards.ts';
import { newSqliteUrl, tempFolder } from '../support/world.ts';
import { count, increment, open, sql } from './engines.ts';

const CANNOT_OPEN = /^The database cannot be opened \(.+\): check DATABASE_URL\.$/;
const NOBODY = 65_534;

test('makes a missing folder, for its owner alone, unless told to make nothing', async () => {
  const folder = join(tempFolder(), 'not/there');
  await expect(open(newSqliteUrl(folder), { create: false })).rejects.toThrow(
    /There is no Hangmaze database/,
  );
  expect(existsSync(folder)).toBe(false);
  await open(newSqliteUrl(folder));
  expect(statSync(folder).mode & 0o777).toBe(0o700);
});

test('waits for the disk at each commit', async () => {
  const database = await connect(newSqliteUrl(), { create: true });
  onTestFinished(() => database.close());
  await database.claim(ALL_SHARDS, { interrupted() {}, lost() {} });
  expect(await (database.adapter as KeyvSqlite).query('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]);
});

test('refuses a folder, a path through a file, and a file that is no database, untouched', async () => {
  const folder = tempFolder();
  const file = join(folder, 'notes.txt');
  const text = 'These are somebody’s notes.\n'.repeat(100);
  writeFileSync(file, text);
  for (const path of [folder, join(file, 'store.sqlite'), file]) {
    await expect(open(`sqlite://${path}`)).rejects.toThrow(CANNOT_OPEN);
  }
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('refuses a read-only folder at the start, not at the first move', async () => {
  const folder = tempFolder();
  await (await open(newSqliteUrl(folder))).close();
  chmodSync(folder, 0o555);
  // Permissions do not bind root.
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) process.seteuid?.(NOBODY);
  try {
    for (const name of ['store.sqlite', 'new.sqlite', 'below/new.sqlite']) {
      await expect(open(`sqlite://${join(folder, name)}`)).rejects.toThrow(CANNOT_OPEN);
    }
  } finally {
    if (isRoot) process.seteuid?.(0);
    chmodSync(folder, 0o700);
  }
});

test('leaves a newer database the same to the byte', async () => {
  const folder = tempFolder();
  const url = newSqliteUrl(folder);
  await sql(url, `INSERT INTO keyv VALUES ('hangmaze:format', '{"version":99}')`);
  const before = readFileSync(join(folder, 'store.sqlite'));
  await expect(open(url)).rejects.toThrow(/newer Hangmaze/);
  expect(readFileSync(join(folder, 'store.sqlite')).equals(before)).toBe(true);
});

test('sees a claim through a link to the file', async () => {
  const [folder, other] = [tempFolder(), tempFolder()];
  await open(newSqliteUrl(folder));
  symlinkSync(join(folder, 'store.sqlite'), join(other, 'store.sqlite'));
  await expect(open(newSqliteUrl(other))).rejects.toThrow(ShardsTaken);
});

test('fails writes while another program holds the file, and recovers by itself', async () => {
  const url = newSqliteUrl();
  const store = await open(url);
  await increment(store, count());
  const other = new KeyvSqlite(url);
  onTestFinished(() => other.close());
  await other.query('BEGIN IMMEDIATE');
  await expect(increment(store, count())).rejects.toThrow(StoreUnavailable);
  expect(await store.read(count())).toBe(1);
  const waiting = increment(store, count());
  await other.query('ROLLBACK');
  expect(await waiting).toBe(2);
});
