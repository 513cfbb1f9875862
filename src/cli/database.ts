import type { Logger } from 'pino';
import { locationOf } from '../store/connect.ts';
import { FORMAT_VERSION } from '../store/format.ts';
import { identify } from '../store/identity.ts';
import { openStore, type Store, type StoreEvents } from '../store/store.ts';
import { Backups } from './backups.ts';
import { type Config, refuseDoomedDatabase } from './config.ts';

/** Opens the configured store for writing, and says which it is. */
export async function openConfiguredStore(
  config: Config,
  log: Pick<Logger, 'info'>,
  options: StoreEvents & { create: boolean },
): Promise<{ store: Store; backups: Backups }> {
  const { databaseUrl, shards } = config;
  if (options.create) refuseDoomedDatabase(config);
  const { id, isNew } = await identify(databaseUrl, options);
  log.info(`${isNew ? 'Made a new database' : 'Using the existing database'} at ${locationOf(databaseUrl)}`);
  const backups = new Backups(config, id);
  async function beforeMigration(): Promise<void> {
    log.info(`Backed up to ${await backups.beforeMigration()}`);
    log.info(`Upgrading the database to format ${FORMAT_VERSION}`);
  }
  const store = await openStore(databaseUrl, { ...options, shards, beforeMigration });
  return { store, backups };
}
