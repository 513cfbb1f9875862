import { execFile, execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { tempFolder } from '../support/world.ts';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * sqlite3's installer looks in this folder before it downloads or compiles. It is given this
 * checkout's binary, also for 5.1.7, which is what a package gets and has the same interface.
 */
function prebuiltSqlite() {
  const folder = tempFolder();
  const archive = join(folder, 'binary.tar.gz');
  const sqlite3 = join(CHECKOUT, 'node_modules/sqlite3');
  execFileSync('tar', ['-czf', archive, '-C', sqlite3, 'build/Release/node_sqlite3.node']);
  for (const version of ['5.1.7', '6.0.1']) {
    const name = `sqlite3-v${version}-napi-v6-${process.platform}-${process.arch}.tar.gz`;
    copyFileSync(archive, join(folder, name));
  }
  return folder;
}

/** A user's shell on a server: none of this checkout's tools or settings. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(DISCORD|DATABASE|SHARD|BACKUP|HANGMAZE|PORT$|HTTP_(PORT|HOST))/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NODE_ENV: 'production',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_sqlite3_local_prebuilds: prebuiltSqlite(),
};

export const run = (cwd: string, command: string, ...args: string[]) =>
  promisify(execFile)(command, args, { cwd, env, maxBuffer: 64e6 });
