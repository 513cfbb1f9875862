import { parseArgs } from 'node:util';
import { createPlay } from '../engine/play.ts';
import { forgetScope, forgetUser } from '../engine/privacy/forget.ts';
import { FEATURES } from '../features/index.ts';
import { backUp, restore } from '../store/backup.ts';
import { locationOf } from '../store/connect.ts';
import { chatScope, serverScope } from '../store/kind.ts';
import { backUpWayBack } from '../store/way-back.ts';
import { loadConfig, refuseDoomedDatabase, snowflake } from './config.ts';
import { openConfiguredStore } from './database.ts';
import { UsageError } from './errors.ts';

function fileIn({ positionals: [file, extra] }: { positionals: string[] }): string {
  if (!file || extra) throw new UsageError('Name one file.');
  return file;
}

export async function backupCommand(args: string[]): Promise<number> {
  const given = parseArgs({
    args,
    allowPositionals: true,
    options: { 'before-upgrade': { type: 'boolean' } },
  });
  const file = fileIn(given);
  const { databaseUrl } = loadConfig();
  const records = await (given.values['before-upgrade'] ? backUpWayBack : backUp)(databaseUrl, file);
  console.log(`Backed up to ${file}. Records: ${records}. Database: ${locationOf(databaseUrl)}`);
  return 0;
}

export async function restoreCommand(args: string[]): Promise<number> {
  const file = fileIn(parseArgs({ args, allowPositionals: true }));
  const config = loadConfig();
  const { databaseUrl } = config;
  refuseDoomedDatabase(config);
  const records = await restore(databaseUrl, file);
  console.log(`Restored from ${file}. Records: ${records}. Database: ${locationOf(databaseUrl)}`);
  return 0;
}

export async function forgetCommand(args: string[]): Promise<number> {
  const { user, server } = parseArgs({
    args,
    options: { user: { type: 'string' }, server: { type: 'string' } },
  }).values;
  const id = snowflake.safeParse(user ?? server).data;
  if (!id || (user && server))
    throw new UsageError('forget takes either --user ID or --server ID, with an id of digits.');
  // A user's records may be on any shard.
  const { store } = await openConfiguredStore({ ...loadConfig(), shards: undefined }, console, {
    create: false,
  });
  try {
    const play = createPlay(store, FEATURES);
    if (user) await forgetUser(play, id);
    else for (const scope of [serverScope(id), chatScope(id)]) await forgetScope(play, scope);
  } finally {
    await store.close();
  }
  console.log(
    `Nothing is stored about ${user ? 'user' : 'server'} ${id} now. Backups made earlier still have it.`,
  );
  return 0;
}
