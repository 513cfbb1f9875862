import type { Database } from './database.ts';
import { StoreRefused, StoreUnavailable } from './errors.ts';
import { checkFormat } from './format.ts';

async function open(url: string, create: boolean): Promise<Database> {
  // Each driver is loaded only when it is used.
  if (!url.startsWith('sqlite://')) return (await import('./postgres.ts')).openPostgres(url, create);
  return (await import('./sqlite.ts')).openSqlite(url.slice('sqlite://'.length), create);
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
