import fc from 'fast-check';
import { type Cell, isFree, type Maze, startsOf } from '../../../../src/games/maze/maze.ts';

/** Playable mazes of every kind, from all walls to none, and from no goals to nothing but goals. */
export function playableMazes(min: number, max: number): fc.Arbitrary<Maze> {
  const side = fc.integer({ min, max });
  return fc
    .tuple(side, side, fc.constantFrom('# ', '#   ', '###  ', ' ', '#      E', 'E', '#E', ' E'))
    .chain(([rows, cols, palette]) => {
      const row = fc.string({ unit: fc.constantFrom(...palette), minLength: cols, maxLength: cols });
      const start = fc.option(fc.tuple(fc.nat(rows - 1), fc.nat(cols - 1)), { freq: 2 });
      return fc.tuple(fc.array(row, { minLength: rows, maxLength: rows }), start);
    })
    .map(([rows, start]): Maze => {
      const goals = rows.flatMap((cells, row) =>
        [...cells].flatMap((cell, col): Cell[] =>
          cell === 'E' && (row !== start?.[0] || col !== start[1]) ? [[row, col]] : [],
        ),
      );
      return { grid: rows.map((row) => row.replaceAll('E', ' ')), start, goals };
    })
    .filter((maze) => (!maze.start || isFree(maze, maze.start)) && startsOf(maze).length > 0);
}
