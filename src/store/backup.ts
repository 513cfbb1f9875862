import { existsSync } from 'node:fs';
import { type BackupHeader, readBackup, readHeader, refuseToOverwrite, writeBackup } from './backup-file.ts';
import { locationOf, withDatabase } from './connect.ts';
import { type Database, type Row, rowsUnder } from './database.ts';
import { StoreRefused } from './errors.ts';
import { checkFormat, FORMAT_ROW, FORMAT_VERSION, formatRow, ROW_PREFIX } from './format.ts';
import { IDENTITY_KEY, identityOf, identityRow } from './identity.ts';
import { ALL_SHARDS } from './shards.ts';

const RESTORE_BATCH_CHARACTERS = 1_000_000;
const SAMPLE_ROWS = 500;

/** All but the two rows that a backup's header stands for. */
async function* recordsOf(database: Database): AsyncGenerator<Row> {
  for await (const row of rowsUnder(database, ROW_PREFIX, 50)) {
    if (row.key !== FORMAT_ROW.key && row.key !== IDENTITY_KEY) yield row;
  }
}

/** Whether the database has at least half of the keys with which a backup begins. */
async function sharesRecords(database: Database, file: string): Promise<boolean> {
  const keys: string[] = [];
  try {
    for await (const { key } of readBackup(file)) if (keys.push(key) === SAMPLE_ROWS) break;
  } catch {
    // A damaged backup is judged by what can be read of it.
  }
  let shared = 0;
  for (const key of keys) if ((await database.adapter.get(key)) !== undefined) shared++;
  return shared * 2 >= keys.length;
}

async function holdsAnotherDatabase(file: string, database: Database): Promise<boolean> {
  const earlier = existsSync(file) ? await readHeader(file) : undefined;
  if (!earlier) return false;
  const id = await identityOf(database);
  if (id && earlier.database) return id !== earlier.database;
  return earlier.version > FORMAT_VERSION || !(await sharesRecords(database, file));
}

/** Copies one snapshot, so a running bot need not pause. Resolves to the number of records. */
export async function backUp(url: string, file: string): Promise<number> {
  await refuseToOverwrite(file);
  return withDatabase(url, { create: false }, async (database) => {
    if (await holdsAnotherDatabase(file, database)) {
      throw new StoreRefused(
        `${file} is a backup of another database than ${locationOf(url)}, so it stays: check the folder and DATABASE_URL, or name another file.`,
      );
    }
    return database.transaction(async () => {
      const version = (await checkFormat(database)) ?? FORMAT_VERSION;
      return writeBackup(file, { version, database: await identityOf(database) }, recordsOf(database));
    });
  });
}

/** A bot that was only started has left rows about itself, but none of a server or a player. */
async function clearUnplayed(database: Database): Promise<void> {
  for await (const { key } of rowsUnder(database, ROW_PREFIX, 10)) {
    if (key.includes(':', ROW_PREFIX.length)) {
      throw new StoreRefused('The database is not empty: point DATABASE_URL at a new one to restore into.');
    }
    await database.adapter.setMany([{ key, value: '' }]);
  }
}

async function fill(database: Database, header: BackupHeader, rows: AsyncIterable<Row>): Promise<number> {
  const own = [formatRow(header.version), ...(header.database ? [identityRow(header.database)] : [])];
  // By key: PostgreSQL would trip over a repeated line before the checksum could expose it.
  const batch = new Map(own.map((row) => [row.key, row]));
  let records = 0;
  let characters = 0;
  for await (const { key, value } of rows) {
    records++;
    // An empty value would delete the row, and a damaged record must not pass for a missing one.
    batch.set(key, { key, value: value || 'null' });
    characters += value.length;
    if (characters < RESTORE_BATCH_CHARACTERS) continue;
    await database.adapter.setMany([...batch.values()]);
    batch.clear();
    characters = 0;
  }
  await database.adapter.setMany([...batch.values()]);
  return records;
}

/**
 * Fills an empty store in one transaction: a damaged file or a crash leaves it empty. The store
 * takes the backup's format, and is migrated when the bot next starts.
 */
export async function restore(url: string, file: string): Promise<number> {
  const header = await readHeader(file);
  if (!header) throw new StoreRefused('That file is not a Hangmaze backup, or is cut short.');
  return withDatabase(url, { create: true }, async (database) => {
    await database.claim(ALL_SHARDS, { interrupted() {}, lost() {} });
    return database.transaction(async () => {
      await clearUnplayed(database);
      return fill(database, header, readBackup(file));
    });
  });
}
