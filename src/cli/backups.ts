import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, stat, utimes } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import { DAY, HOUR } from '../games/time.ts';
import { backUp } from '../store/backup.ts';
import { sqlitePath } from '../store/connect.ts';
import { StoreRefused } from '../store/errors.ts';
import { expireWayBack, keepWayBack } from '../store/way-back.ts';
import { type Config, DEFAULT_FOLDER } from './config.ts';
import { explain, OperatorError } from './errors.ts';

/** A backup that nobody asked for must not keep for ever what players have since deleted. */
const UNASKED_BACKUP_LIFE = 30 * DAY;
const DAILY = /^[\d-]{10}\.jsonl$/;
const BACKUP_SCRIPT = fileURLToPath(new URL('backup-process.js', import.meta.url));

/** A process of its own, so that a large database delays no press. */
async function backUpAside(url: string, file: string, signal: AbortSignal): Promise<void> {
  const child = spawn(process.execPath, [BACKUP_SCRIPT], {
    env: { ...process.env, DATABASE_URL: url, BACKUP_FILE: file },
    stdio: ['ignore', 'ignore', 'pipe'],
    signal,
  });
  const [problem, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  if (status !== 0) throw new OperatorError(problem.trim() || 'It was interrupted.');
}

/** Nothing where no file would last. */
export function backupFolder({ databaseUrl, backups, erasingPlatform }: Config): string | undefined {
  const path = sqlitePath(databaseUrl);
  if (backups.folder) return backups.folder;
  if (path !== undefined) return dirname(resolve(path));
  return erasingPlatform ? undefined : resolve(DEFAULT_FOLDER);
}

/** One database's backups. Their names carry its identity, so another's are never touched. */
export class Backups {
  readonly #url: string;
  readonly #folder: string | undefined;
  readonly #settings: Config['backups'];
  readonly #stem: string;
  /** Made before Discord's time was known. */
  #undated: string | undefined;

  constructor(config: Config, databaseId: string) {
    this.#url = config.databaseUrl;
    this.#folder = backupFolder(config);
    this.#settings = config.backups;
    this.#stem = `hangmaze-${databaseId.slice(0, 8)}`;
  }

  /** The way back from an upgrade. Resolves to where it is. */
  async beforeMigration(): Promise<string> {
    const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
    try {
      if (!this.#folder) {
        await keepWayBack(this.#url);
        return 'the database itself: `backup FILE --before-upgrade` fetches the copy';
      }
      this.#undated = await this.#pathIn(this.#folder, `before-upgrade-${time}`);
      await backUp(this.#url, this.#undated);
      return this.#undated;
    } catch (error) {
      throw new StoreRefused(
        `The database was not upgraded, because it could not be backed up first: set BACKUP_DIR to a folder that can take it. ${explain(error)}`,
      );
    }
  }

  /** Makes the backup of a day, in UTC, if it is wanted and not there. Resolves to the file that it made. */
  async daily(now: Date, copy: (file: string) => Promise<unknown>): Promise<string | undefined> {
    const { keep, folder: chosen } = this.#settings;
    if (!chosen) await this.#expireUnasked(now);
    if (keep === 0 || !this.#folder) return undefined;
    const file = await this.#pathIn(this.#folder, now.toISOString().slice(0, 10));
    if (existsSync(file)) return undefined;
    for (const path of await this.#files(/^[\d-]{10}\.jsonl\.\d+\.partial$/)) await rm(path, { force: true });
    const earlier = await this.#files(DAILY);
    await copy(file);
    await utimes(file, now, now);
    for (const path of earlier.slice(keep - 1)) await rm(path, { force: true });
    return file;
  }

  /** When the newest daily backup was made. */
  async lastMadeAt(): Promise<number | undefined> {
    const [newest] = await this.#files(DAILY);
    return newest === undefined ? undefined : (await stat(newest)).mtimeMs;
  }

  /** Looks now and then each hour, which also tries a failed backup again, until `signal` stops it. */
  async runDaily(log: Logger, now: () => number, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        const file = await this.daily(new Date(now()), (target) => backUpAside(this.#url, target, signal));
        if (file) log.info(`Backed up to ${file}`);
      } catch (error) {
        if (!signal.aborted) log.error(`The daily backup failed: check BACKUP_DIR. ${explain(error)}`);
      }
      await sleep(HOUR, undefined, { signal }).catch(() => {});
    }
  }

  async #expireUnasked(now: Date): Promise<void> {
    if (!this.#folder) return expireWayBack(this.#url, now.getTime(), UNASKED_BACKUP_LIFE);
    for (const path of await this.#files(/^before-upgrade-/)) {
      if (path === this.#undated) await utimes(path, now, now);
      const { mtimeMs } = await stat(path);
      if (now.getTime() - mtimeMs > UNASKED_BACKUP_LIFE) await rm(path, { force: true });
    }
    this.#undated = undefined;
  }

  /** The files whose names go on like `ending` after the stem, newest first. */
  async #files(ending: RegExp): Promise<string[]> {
    const folder = this.#folder;
    if (!folder || !existsSync(folder)) return [];
    const start = `${this.#stem}-`;
    return (await readdir(folder))
      .filter((name) => name.startsWith(start) && ending.test(name.slice(start.length)))
      .sort()
      .reverse()
      .map((name) => join(folder, name));
  }

  async #pathIn(folder: string, label: string): Promise<string> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return join(folder, `${this.#stem}-${label}.jsonl`);
  }
}
