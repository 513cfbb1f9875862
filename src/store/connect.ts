import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { type Database, endOf } from './database.ts';
import { NoDatabase, StoreRefused, StoreUnavailable } from './errors.ts';
import { checkFormat, ROW_PREFIX } from './format.ts';

const SQLITE = 'sqlite://';

/** The file that an address names, unless it is PostgreSQL's. */
export function sqlitePath(url: string): string | undefined {
  return url.startsWith(SQLITE) ? url.slice(SQLITE.length) : undefined;
}

/** Where a database is, fit for a log: an absolute path, or an address without its user and password. */
export function locationOf(url: string): string {
  const path = sqlitePath(url);
  return path === undefined ? url.replace(/\?.*/, '').replace(/\/\/.*@/, '//') : resolve(path);
}

/** sqlite3's own scripts are the mend that npm 10, 11 and 12 all run, from any folder. */
function driverMissing({ message }: Error): StoreRefused {
  let mend = 'npm install';
  try {
    const adapter = createRequire(import.meta.url).resolve('@keyv/sqlite');
    const folder = dirname(createRequire(adapter).resolve('sqlite3/package.json'));
    const hasBinary = !message.includes('Could not locate the bindings file');
    mend = `npm run ${hasBinary ? 'rebuild' : 'install'} --prefix "${folder}"`;
  } catch {
    // The package itself is missing.
  }
  const cause = message.split(/\n|\. Tried/)[0];
  return new StoreRefused(`The SQLite driver, sqlite3, is missing or does not load (${cause}). Run: ${mend}`);
}

/** Each driver is loaded only when it is used. Resolves to nothing if there is no table to open. */
async function open(url: string, create: boolean): Promise<Database | undefined> {
  const path = sqlitePath(url);
  if (path === undefined) return (await import('./postgres.ts')).openPostgres(url, create);
  const { openSqlite } = await import('./sqlite.ts').catch((error: Error) => {
    throw driverMissing(error);
  });
  return openSqlite(path, create);
}

/** Another program may keep a keyv table too, and a refused restore leaves an empty one. */
export async function isBlank(database: Database): Promise<boolean> {
  return (await database.page(ROW_PREFIX, endOf(ROW_PREFIX), 1)).length === 0;
}

export function cannotOpen(error: unknown): StoreRefused {
  if (error instanceof StoreRefused) return error;
  const { message, code } = error as NodeJS.ErrnoException;
  return new StoreRefused(`The database cannot be opened (${message || code}): check DATABASE_URL.`);
}

/** Opens a database whose format this version knows. */
export async function connect(url: string, { create }: { create: boolean }): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await open(url, create);
    if (!database || (!create && (await isBlank(database)))) throw new NoDatabase(locationOf(url));
    await checkFormat(database);
    return database;
  } catch (error) {
    await database?.close();
    throw cannotOpen(error);
  }
}

export async function withDatabase<T>(
  url: string,
  options: { create: boolean },
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await connect(url, options);
  try {
    return await work(database);
  } catch (error) {
    throw error instanceof StoreRefused || error instanceof StoreUnavailable
      ? error
      : new StoreUnavailable(error);
  } finally {
    await database.close();
  }
}
