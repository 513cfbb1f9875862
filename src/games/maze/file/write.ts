import { type Cell, type Maze, sizeOf } from '../maze.ts';

/** The plain form: `rows cols`, then the rows. */
export function writeMazeFile(maze: Maze): string {
  const { rows, cols } = sizeOf(maze);
  return `${rows} ${cols}\n${markedRows(maze).join('\n')}\n`;
}

/** The grid with `S` on a marked start and `E` on each marked goal. */
export function markedRows(maze: Maze): string[] {
  const rows = maze.grid.map((row) => [...row]);
  const mark = ([row, col]: Cell, letter: string): unknown => rows[row]?.splice(col, 1, letter);
  for (const goal of maze.goals) mark(goal, 'E');
  if (maze.start) mark(maze.start, 'S');
  return rows.map((cells) => cells.join(''));
}
