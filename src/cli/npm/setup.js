// Installs what is missing, then builds. Plain JavaScript on Node alone, since it runs before either.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';

/** npm writes it last, so an install that was cut short has none. */
const INSTALLED = 'node_modules/.package-lock.json';

function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

function isUpToDate() {
  const manifest = readJson('package.json');
  const { '': root, ...locked } = readJson('package-lock.json').packages;
  const installed = readJson(INSTALLED).packages;
  return (
    ['dependencies', 'devDependencies'].every((list) => isDeepStrictEqual(manifest[list], root[list])) &&
    Object.entries(locked).every(([path, { version, optional }]) =>
      installed[path] ? installed[path].version === version : optional,
    )
  );
}

function npm(command) {
  const { status } = spawnSync(`npm ${command}`, {
    // On Windows, npm is a batch file.
    shell: true,
    // Standard output is left to the command that was asked for.
    stdio: ['ignore', 2, 2],
    env: { ...process.env, HANGMAZE_SETTING_UP: '1' },
  });
  if (status !== 0) process.exit(status ?? 1);
}

function install(command) {
  console.error('Installing dependencies. Where sqlite3 has to be compiled, this takes a few minutes.');
  // The flags undo what NODE_ENV, or the npm command that led here, would pass down.
  npm(`${command} --include=dev --global=false --dry-run=false`);
}

// An install runs `prepare`, which is this script again.
if (!process.env.HANGMAZE_SETTING_UP) {
  if (!existsSync(INSTALLED)) install('ci');
  // Unlike `ci`, this keeps what has not changed, such as a compiled sqlite3.
  else if (!isUpToDate()) install('install --no-save');
  npm('run build --loglevel=silent');
}
