import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { runCli } from '../support/process.ts';
import { tempFolder } from '../support/world.ts';

it.each(['help', '--help', 'doctor -h'])('%s prints the usage and does nothing else', async (line) => {
  const cwd = tempFolder();
  const { status, stdout } = await runCli(line.split(' '), { cwd });
  expect({ status, left: readdirSync(cwd) }).toEqual({ status: 0, left: [] });
  expect(stdout).toMatch(/^Usage: hangmaze/);
});

it('prints its version', async () => {
  expect((await runCli(['--version'], { cwd: tempFolder() })).stdout).toBe(`${manifest.version}\n`);
});

it.each([
  ['constructor', 'There is no command "constructor"'],
  ['check maze', 'check takes hangman or maze, and one file'],
  ['check chess a.txt', 'check takes hangman or maze, and one file'],
  ['check maze a.txt b.txt', 'check takes hangman or maze, and one file'],
  ['check maze a.txt --jsno', '--jsno'],
  ['doctor now', 'now'],
  ['playground --port 70000', '--port takes a whole number'],
])('%s is a misuse', async (line, cause) => {
  const { status, stderr } = await runCli(line.split(' '), { cwd: tempFolder() });
  const [sentence, usage] = stderr.split('\n\n');
  expect(status).toBe(2);
  expect(sentence).toContain(cause);
  expect(usage).toMatch(/^Usage: hangmaze/);
});
