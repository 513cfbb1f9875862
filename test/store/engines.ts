import { KeyvSqlite } from '@keyv/sqlite';
import { describe, onTestFinished } from 'vitest';
import { z } from 'zod';
import type { Key } from '../../src/store/kind.ts';
import { openStore, type Store } from '../../src/store/store.ts';
import { describeWithPostgres, postgresQuery } from '../support/postgres.ts';
import { newSqliteUrl } from '../support/world.ts';

/** The same tests on each database. `newUrl` gives an empty one. */
export function describeOnBoth(name: string, suite: (newUrl: () => Promise<string>) => void) {
  describe(`${name} on SQLite`, () => suite(async () => newSqliteUrl()));
  describeWithPostgres(`${name} on PostgreSQL`, (postgres) => suite(() => postgres.newUrl()));
}

/** One statement, behind the store's back. */
export async function sql(url: string, statement: string): Promise<Record<string, unknown>[]> {
  if (!url.startsWith('sqlite:')) return postgresQuery(url, statement);
  const file = new KeyvSqlite({ uri: url, busyTimeout: 10_000 });
  try {
    return await file.query(statement);
  } finally {
    await file.close();
  }
}

export async function rowsOf(url: string) {
  const rows = await sql(url, 'SELECT key, value FROM keyv');
  return Object.fromEntries(rows.map(({ key, value }) => [String(key), value]));
}

/** Makes the database itself refuse any write that includes `path`, a LIKE pattern. Resolves to what undoes that. */
export async function refuseWrites(url: string, path: string) {
  const key = `'hangmaze:${path}'`;
  const [add, drop] = url.startsWith('sqlite:')
    ? [
        `CREATE TRIGGER no BEFORE INSERT ON keyv WHEN NEW.key LIKE ${key} BEGIN SELECT RAISE(ABORT, 'no'); END`,
        'DROP TRIGGER no',
      ]
    : [
        `ALTER TABLE keyv ADD CONSTRAINT no CHECK (key NOT LIKE ${key}) NOT VALID`,
        'ALTER TABLE keyv DROP CONSTRAINT no',
      ];
  await sql(url, add);
  return () => sql(url, drop);
}

/** A store that is closed when the test ends, unless the test has closed it. */
export async function open(...args: Parameters<typeof openStore>) {
  const store = await openStore(...args);
  onTestFinished(() => store.close().catch(() => {}));
  return store;
}

export const count = (id = '', scope = 'g1'): Key<number> => ({
  path: `${scope}:count:${id}`,
  schema: z.int(),
});
export const note = (id = ''): Key<string> => ({ path: `g1:note:${id}`, schema: z.string() });

export function put<T>(store: Store, key: Key<T>, value: T) {
  return store.transact(key.path, (tx) => tx.write(key, value));
}

export function increment(store: Store, key: Key<number>) {
  return store.transact(key.path, async (tx) => {
    const next = ((await tx.read(key)) ?? 0) + 1;
    tx.write(key, next);
    return next;
  });
}

export async function all<T>(items: AsyncIterable<T>) {
  const found: T[] = [];
  for await (const item of items) found.push(item);
  return found;
}

export function times<T>(n: number, make: (index: number) => T) {
  return Array.from({ length: n }, (_, index) => make(index));
}

/** A promise that the test resolves. */
export function gate() {
  let lift = () => {};
  const lifted = new Promise<void>((resolve) => {
    lift = resolve;
  });
  return { lift, lifted };
}

/** For `expect.poll`: long enough for a busy machine. */
export const PATIENTLY = { timeout: 20_000, interval: 25 };
