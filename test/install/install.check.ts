import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { launch, startScene } from '../cli/scene.ts';
import { playWholeGames } from '../cli/whole-games.ts';
import { standInEnv } from '../support/process.ts';
import { tempFolder } from '../support/world.ts';
import { CHECKOUT, env, run } from './shell.ts';

const clone = tempFolder();

/** Every file and folder, with the time of its last change. */
function snapshot(folder: string) {
  const paths = ['.', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })];
  return Object.fromEntries(paths.map((path) => [path, statSync(join(folder, path)).ctimeMs]));
}

/** Fetches the page and all that it refers to, down to its scripts' imports. */
async function crawl(page: string) {
  const addresses = new Set([page]);
  for (const address of addresses) {
    const response = await fetch(address);
    expect(response.status, address).toBe(200);
    const links = (await response.text()).matchAll(/(?:src=|href=|from )["'](\.{0,2}\/[\w./-]+)["']/g);
    for (const [, path = ''] of links) addresses.add(new URL(path, address).href);
  }
  return [...addresses].map((address) => new URL(address).pathname);
}

let firstStart: { stdout: string; stderr: string };

// The clone holds the last commit, not the working tree.
beforeAll(async () => {
  await run(CHECKOUT, 'git', 'clone', '--quiet', '.', clone);
  firstStart = await run(clone, 'npm', 'start', '--', 'check', 'maze', 'data/mazes/heart.txt');
});
describe('a fresh clone', () => {
  it('as documented, installs, builds and runs, and git sees nothing that it wrote', async () => {
    expect(firstStart.stderr).toContain('Installing dependencies');
    expect(firstStart.stderr).not.toMatch(/allowScripts|allow-scripts|sqlite3 (has no|does not|could not)/);
    expect(firstStart.stdout).toContain('Read a maze of 13 × 13');
    await run(clone, 'node', '.', 'restore', 'test/fixtures/format-1.jsonl');
    expect((await run(clone, 'node', '.', 'backup', 'hangmaze.jsonl')).stdout).toMatch(/Records: [1-9]/);
    expect((await run(clone, 'git', 'status', '--porcelain')).stdout).toBe('');
    expect(readFileSync(join(clone, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
  });

  it('as documented, gets a sqlite3 binary that is missing', async () => {
    rmSync(join(clone, 'node_modules/sqlite3/build'), { recursive: true });
    const { stdout, stderr } = await run(clone, 'node', '.', 'backup', 'hangmaze.jsonl');
    expect(stderr).toContain('sqlite3 has no binary');
    expect(stdout).toContain('Backed up');
  });

  it('installs again only when a dependency is missing, and runs without the development tools', async () => {
    const installs = async () => (await run(clone, 'node', '.', 'help')).stderr.includes('Installing');
    await run(clone, 'npm', 'prune', '--omit=dev');
    expect(existsSync(join(clone, 'node_modules/typescript'))).toBe(false);
    expect(await installs()).toBe(false);
    await run(clone, 'npm', 'uninstall', '--no-save', '--ignore-scripts', 'dotenv');
    expect(existsSync(join(clone, 'node_modules/dotenv'))).toBe(false);
    expect(await installs()).toBe(true);
    expect(existsSync(join(clone, 'node_modules/dotenv'))).toBe(true);
    expect(await installs()).toBe(false);
  });

  it.each([
    ['SIGTERM to npm alone', (pid: number) => process.kill(pid, 'SIGTERM')],
    ['Ctrl+C', (pid: number) => process.kill(-pid, 'SIGINT')],
  ])('stops the bot in good order on %s', async (_, signal) => {
    const { discord } = await startScene();
    const npm = spawn('npm', ['start'], {
      cwd: clone,
      env: { ...env, ...standInEnv(discord) },
      detached: true,
    });
    const pid = npm.pid ?? Number.NaN;
    let output = '';
    npm.stdout.on('data', (chunk) => {
      output += chunk;
    });
    // The pipe closes only when the bot itself has ended.
    const closed = once(npm.stdout, 'close');
    onTestFinished(() => {
      if (!npm.stdout.closed) process.kill(-pid, 'SIGKILL');
    });
    await vi.waitFor(() => expect(output).toContain('Invite '), 120_000);
    signal(pid);
    await vi.waitFor(() => expect(output).toContain('Stopping'), 20_000);
    await closed;
  });
});

async function tarball() {
  await run(clone, 'npm', 'pack');
  return readdirSync(clone).flatMap((name) => (name.endsWith('.tgz') ? join(clone, name) : []));
}

it.each([
  ['a tarball', tarball],
  ['a git URL', async () => ['--allow-git=root', `git+${pathToFileURL(clone).href}`]],
])('installed from %s as documented, hangmaze runs the bot and the playground', async (_, source) => {
  const cwd = tempFolder();
  await run(cwd, 'npm', 'init', '-y');
  await run(cwd, 'npm', 'pkg', 'set', 'allowScripts.sqlite3=true', '--json');
  await run(cwd, 'npm', 'install', ...(await source()));
  const script = join(cwd, 'node_modules/.bin/hangmaze');
  const installed = join(cwd, 'node_modules/hangmaze');
  const before = snapshot(installed);
  expect(Object.keys(before)).toEqual(expect.arrayContaining(['.env.example', 'LICENSE']));
  expect(Object.keys(before).filter((path) => /^(?!node_modules).*\.(ts|tsbuildinfo)$/.test(path))).toEqual(
    [],
  );
  expect((await run(cwd, 'node', installed, '--help')).stdout).toContain('Usage: hangmaze');
  expect((await run(cwd, script, '--help')).stdout).toContain('Usage: hangmaze');

  await playWholeGames(await startScene({ cwd, script }), 'SIGTERM');

  const playground = launch(['playground', '--port', '0'], { cwd, script });
  const [, page = ''] = await playground.printed(/Play at (\S+) /);
  expect(await crawl(page)).toEqual(expect.arrayContaining(['/layout.css', '/main.js', '/markdown.js']));
  expect((await fetch(`${page}shipped/samples/campaign.txt`)).status).toBe(200);
  expect(await playground.stop()).toMatchObject({ status: 0, stderr: '' });

  expect(snapshot(installed)).toEqual(before);
  expect(readdirSync(join(cwd, '.hangmaze'))).toEqual(
    expect.arrayContaining(['hangmaze.sqlite', 'playground.sqlite']),
  );
});
