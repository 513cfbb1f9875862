import { expect, it } from 'vitest';
import { fingerprintOf } from '../../../src/features/maze/records.ts';
import { markedRows } from '../../../src/files/mazes/write.ts';
import {
  dailyPuzzle,
  generatePuzzle,
  LEVEL_OF_SIZE,
  LEVELS,
} from '../../../src/games/maze/generate-puzzle.ts';
import { distanceToExit, type Maze, PUZZLE_KINDS } from '../../../src/games/maze/maze.ts';
import { mazeOutcome } from '../../../src/games/maze/rules.ts';
import { bestLine, bestSolution, openingAt, parRange } from '../../../src/games/maze/solve.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { brokenPromises, PROMISES, trial } from './proof.ts';
import { stateAfter } from './support.ts';

const SEEDS = 12;

it.each(PROMISES)(
  'makes %s puzzles of size %s that are deep, solvable, and not by haste',
  async (kind, size, promise) => {
    expect(brokenPromises(await trial(kind, size, SEEDS), promise, SEEDS)).toEqual([]);
  },
);

// Counted here along one best solution, apart from the generator's own measure.
it.each(LEVELS)(
  'ends an unseeded Minotaur puzzle of level %i with a walk home of at most half of par',
  async (level) => {
    const maze = await generatePuzzle('minotaur', level, seededRandom('deep'));
    const start = maze.start ?? [0, 0];
    const distances = [start, ...bestLine(maze, openingAt(maze, start)).map(({ at }) => at)].map((cell) =>
      distanceToExit(maze, cell),
    );
    const par = distances.length - 1;
    const home =
      par - 1 - distances.slice(1).findLastIndex((distance, move) => distance >= (distances[move] ?? 0));
    expect(home).toBeLessThanOrEqual(par / 2);
  },
);

it('gives every mixed puzzle a key, portals or both, without which its best solution is another', async () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 24; seed++) {
    const maze = await generatePuzzle('mixed', LEVEL_OF_SIZE.small, seededRandom(String(seed)));
    const solutionOf = (puzzle: Maze) => bestSolution(puzzle, openingAt(puzzle, maze.start ?? [0, 0]));
    const tiles = ['K', '@'].filter((tile) => maze.grid.join('').includes(tile));
    seen.add(tiles.join(''));
    expect(mazeOutcome(stateAfter(maze, solutionOf(maze)))).toBe('won');
    for (const tile of tiles) {
      const grid = maze.grid.map((row) => row.replaceAll(tile, ' '));
      expect(solutionOf({ ...maze, grid })).not.toEqual(solutionOf(maze));
    }
  }
  expect(seen).toEqual(new Set(['K', '@', 'K@']));
});

it('gives the daily each kind by turns, and a level for each day from Monday', () => {
  const days = ['21', '22', '23', '24', '25', '26', '27', '28'].map((date) => dailyPuzzle(`2026-12-${date}`));
  expect(days.map(({ level }) => level)).toEqual([...LEVELS, 0]);
  expect(days.filter(({ kind }, index) => kind === days[index + 1]?.kind)).toEqual([]);
});

it.each(['ice', 'minotaur'] as const)('makes %s deeper as the week goes on', async (kind) => {
  const week = await Promise.all(
    ([0, 2, 4, 6] as const).map((level) => generatePuzzle(kind, level, seededRandom('week'))),
  );
  const pars = week.map((puzzle) => parRange(puzzle)[0]);
  expect(pars).toEqual([...new Set(pars)].sort((a, b) => a - b));
});

it('pauses for other work in a long search, and finds the same puzzle', async () => {
  let pauses = 0;
  const paused = await generatePuzzle('minotaur', 6, seededRandom('week'), { pause: async () => pauses++ });
  expect(pauses).toBeGreaterThan(0);
  expect(paused).toEqual(await generatePuzzle('minotaur', 6, seededRandom('week')));
});

// Players share seeds: if these fail, mend the generator and leave the snapshots as they are.
it('keeps the puzzles of a seed', async () => {
  const rowsOf = async (kind: 'ice' | 'minotaur') =>
    markedRows(await generatePuzzle(kind, LEVEL_OF_SIZE.small, seededRandom('hangmaze'), { isSeeded: true }));
  expect(await rowsOf('ice')).toMatchInlineSnapshot(`
    [
      "#########",
      "#~~~~~~~#",
      "#~~~~#S~#",
      "##~~ ~~##",
      "#~~~~~~~#",
      "#~~~~~~~#",
      "##~# #~~#",
      "#~~~#~~##",
      "## ######",
    ]
  `);
  expect(await rowsOf('minotaur')).toMatchInlineSnapshot(`
    [
      "#########",
      "## # #  #",
      "#M      #",
      "####  # #",
      "#  # S ##",
      "#     # #",
      "#   #   #",
      "  #  ## #",
      "#########",
    ]
  `);
  const larger = PUZZLE_KINDS.flatMap((kind) =>
    (['medium', 'large', 'huge'] as const).map(async (size) =>
      fingerprintOf(
        await generatePuzzle(kind, LEVEL_OF_SIZE[size], seededRandom('hangmaze'), { isSeeded: true }),
      ),
    ),
  );
  expect(await Promise.all(larger)).toMatchInlineSnapshot(`
    [
      "3a5ac3438f9f",
      "af894cb3764a",
      "af894cb3764a",
      "3a92d6a92031",
      "e93e7f390e95",
      "e93e7f390e95",
      "83144a44632a",
      "4e58d50973d4",
      "4e58d50973d4",
    ]
  `);
});
