import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { type APIApplication, REST } from 'discord.js';
import { commands } from '../../commands/index.ts';
import { fetchApplication, inviteLink, isRegistered } from '../bot/registration.ts';
import { TIMING } from '../discord/timing.ts';
import { allKinds } from '../engine/play.ts';
import { FEATURES } from '../features/index.ts';
import { DAY, HOUR } from '../games/time.ts';
import { locationOf, sqlitePath, withDatabase } from '../store/connect.ts';
import { NoDatabase } from '../store/errors.ts';
import { identityOf } from '../store/identity.ts';
import { inspect } from '../store/inspect.ts';
import { Backups, backupFolder } from './backups.ts';
import { type Config, loadConfig, NO_TOKEN, refuseDoomedDatabase } from './config.ts';
import { discordError } from './discord-errors.ts';
import { explain, OperatorError } from './errors.ts';
import { portalFault, portalWarnings, userInstallSummary } from './portal.ts';

/** A check that passed. Its warnings are printed, but do not fail `doctor`. */
interface Passed {
  readonly summary: string;
  readonly warnings?: readonly string[];
}

/** Whether the folder could be made and written to, found without making it. */
function checkFolder(folder: string, variable: string): void {
  let nearest = folder;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK);
    if (statSync(nearest).isDirectory()) return;
  } catch {
    // Worded below.
  }
  throw new OperatorError(`${nearest} is not a folder that the bot may write to: check ${variable}.`);
}

function checkSettings(): Passed & { config: Config } {
  return {
    config: loadConfig(),
    summary: `valid, with ${existsSync('.env') ? '.env' : 'no .env in this folder'}`,
  };
}

async function checkDatabase(config: Config): Promise<Passed> {
  refuseDoomedDatabase(config);
  const url = config.databaseUrl;
  const location = locationOf(url);
  try {
    const { records, damaged, warnings } = await inspect(url, allKinds(FEATURES));
    if (damaged.length === 0)
      return { summary: `${location} opens and takes writes; records: ${records}`, warnings };
    throw new OperatorError(
      [
        `damaged records: ${damaged.length}. Restore a backup, or have each one’s owner or an admin set it aside when the bot offers to.`,
        ...damaged,
      ].join('\n    '),
    );
  } catch (error) {
    if (!(error instanceof NoDatabase)) throw error;
    if (sqlitePath(url)) checkFolder(dirname(location), 'DATABASE_URL');
    return {
      summary: `there is none yet at ${location}, and the first start makes it. If the bot has run before, check the folder and DATABASE_URL.`,
    };
  }
}

async function checkBackups(config: Config): Promise<Passed> {
  const { keep } = config.backups;
  const folder = backupFolder(config);
  if (keep === 0) return { summary: 'off, as BACKUP_KEEP is 0' };
  if (!folder)
    return { summary: `none, as ${config.erasingPlatform} keeps no files: use your database host’s` };
  checkFolder(folder, 'BACKUP_DIR');
  // What is wrong with the database has been said.
  const id = await withDatabase(config.databaseUrl, { create: false }, identityOf).catch(() => undefined);
  const madeAt = id === undefined ? undefined : await new Backups(config, id).lastMadeAt();
  const plan = `one a day in ${folder}, keeping ${keep}`;
  if (madeAt === undefined) return { summary: `${plan}; there is none yet` };
  const age = Math.max(0, Date.now() - madeAt);
  const isLate = age > 2 * DAY;
  return {
    summary: `${plan}; the last is ${isLate ? `${Math.floor(age / DAY)} days` : `${(age / HOUR).toFixed(1)} hours`} old`,
    warnings: isLate ? ['If the bot has run since then, its log says why there is no newer backup.'] : [],
  };
}

function throwWorded(error: unknown): never {
  throw discordError(error);
}

async function checkToken(
  rest: REST,
  { token, guildId }: Config,
): Promise<Passed & { application: APIApplication }> {
  if (!token) throw new OperatorError(NO_TOKEN);
  rest.setToken(token);
  const application = await fetchApplication(rest).catch(throwWorded);
  const fault = portalFault(application);
  if (fault) throw new OperatorError(`accepted, but ${fault}`);
  return {
    application,
    summary: `accepted for ${application.name}; invite it with ${inviteLink(application.id, guildId)}`,
    warnings: portalWarnings(application).map((warning) => `In the Developer Portal, ${warning}`),
  };
}

async function checkCommands(rest: REST, application: APIApplication, { guildId }: Config): Promise<Passed> {
  if (!(await isRegistered({ rest, application, guildId, commands }).catch(throwWorded))) {
    throw new OperatorError('not registered, or out of date: start the bot, which registers them.');
  }
  return {
    summary: `all ${commands.length} are registered ${guildId ? `in server ${guildId}` : 'globally'}`,
  };
}

export async function doctor(args: string[]): Promise<number> {
  parseArgs({ args });
  let status = 0;
  /** Prints the outcome, and resolves to what the check found if it passed. */
  async function step<T extends Passed>(name: string, check: () => Promise<T> | T): Promise<T | undefined> {
    try {
      const found = await check();
      console.log(`✓ ${name}: ${found.summary}`);
      for (const warning of found.warnings ?? []) console.log(`! ${warning}`);
      return found;
    } catch (error) {
      console.log(`✗ ${name}: ${explain(error)}`);
      status = 1;
      return undefined;
    }
  }

  const settings = await step('Settings', checkSettings);
  if (!settings) return status;
  const { config } = settings;
  await step('Database', () => checkDatabase(config));
  await step('Backups', () => checkBackups(config));

  const rest = new REST({
    ...(config.apiUrl && { api: config.apiUrl }),
    timeout: TIMING.callTimeoutMs,
    retries: TIMING.retries,
  });
  const token = await step('Token', () => checkToken(rest, config));
  if (!token) return status;
  await step('User installs', () => ({ summary: userInstallSummary(token.application, config.guildId) }));
  await step('Commands', () => checkCommands(rest, token.application, config));
  return status;
}
