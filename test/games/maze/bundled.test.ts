import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readMazeFile } from '../../../src/games/maze/file/read.ts';
import { writeMazeFile } from '../../../src/games/maze/file/write.ts';
import { distanceToExit } from '../../../src/games/maze/maze.ts';

const folder = new URL('../../../data/mazes/', import.meta.url);

it.each(readdirSync(folder))('%s is in the plain form, with no cell walled off', (name) => {
  expect(name).toMatch(/^[a-z]+\.txt$/);
  const bytes = readFileSync(new URL(name, folder));
  const file = readMazeFile(bytes);
  if ('problem' in file) throw new Error(JSON.stringify(file.problem));
  expect(writeMazeFile(file.maze)).toBe(bytes.toString());
  const walledOff = file.maze.grid.flatMap((cells, row) =>
    [...cells].flatMap((cell, col) =>
      cell === ' ' && distanceToExit(file.maze, [row, col]) < 0 ? [[row, col]] : [],
    ),
  );
  expect(walledOff).toEqual([]);
});
