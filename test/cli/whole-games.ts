import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { Message } from '../../src/playground/discord/types.ts';
import { openApiProblems } from '../support/openapi.ts';
import { labelsOf, livesOf, maskOf, movesOf, wayTo } from '../support/playing.ts';
import type { Scene } from './scene.ts';

const BUNDLED_WORDS = readFileSync(new URL('../../data/words/en.tsv', import.meta.url), 'utf8')
  .split('\n')
  .map((line) => line.split('\t')[0]?.toUpperCase());

/** Wins a bundled word and a bundled maze, with `signal` and a new process in the middle of both. */
export async function playWholeGames({ discord, startBot }: Scene, signal: NodeJS.Signals) {
  const channel = discord.addServer().addChannel('games');
  const ada = discord.addPerson('Ada');
  const press = (board: Message, button: string) => ada.press(board.now(), button).answer();
  const first = await startBot();

  // More lives than letters, so that any word is won; no bundled word is made of Q alone.
  let word = await press(await ada.run(channel, '/hangman start', { lives: 30 }).answer(), 'Q');
  const lives = livesOf(word);
  await ada.run(channel, '/maze load', { name: 'burrow' }).answer();
  let maze = await ada.run(channel, '/maze play').answer();
  const way = wayTo(maze) ?? [];
  expect(way.length).toBeGreaterThan(1);
  for (const arrow of way.slice(0, -1)) maze = await press(maze, arrow);

  const stopped = await first.stop(signal);
  expect(stopped).toMatchObject({ status: signal === 'SIGKILL' ? null : 0, stderr: '' });
  const second = await startBot();

  expect(movesOf(maze)).toBe(way.length - 1);
  maze = await press(maze, way.at(-1) ?? '');
  expect(maze.text).toContain('Out of the maze!');
  expect(maze.text).toContain(`${way.length} moves`);

  const tried: string[] = [];
  for (const letter of 'EARIOTNSLCUDPMHGBFYWKVXZJ') {
    if (labelsOf(word).includes('Play again')) break;
    word = await press(word, letter);
    tried.push(letter);
  }
  const answer = maskOf(word)?.replaceAll(' ', '') ?? '';
  expect(word.text).toContain('Solved!');
  expect(BUNDLED_WORDS).toContain(answer);
  expect(livesOf(word)).toBe(lives - tried.filter((letter) => !answer.includes(letter)).length);

  const points = [word, maze].map(({ text }) => Number(/Ada \+(\d+)/.exec(text)?.[1]));
  const standings = await ada.run(channel, '/leaderboard').answer();
  expect(standings.text).toMatch(new RegExp(`Ada.*\\b${points.reduce((a, b) => a + b)}\\b`));

  const { status, stdout, stderr } = await second.stop();
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stopped.stdout + stdout).not.toContain(discord.token);
  expect(stopped.stdout + stdout).not.toMatch(/"level":"(warn|error)"/);
  expect([...discord.refusals, ...openApiProblems(discord.requests)]).toEqual([]);
}
