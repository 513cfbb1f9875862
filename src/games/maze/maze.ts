/** Row, then column, from the top left. */
export type Cell = readonly [row: number, col: number];

export interface Maze {
  /** Rows of equal length: `#` is a wall, a space is free. */
  readonly grid: readonly string[];
  readonly start: Cell | null;
  /** Marked goals. With none, every free border cell is an exit. */
  readonly goals: readonly Cell[];
}

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS: Record<Direction, Cell> = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

export function sizeOf(maze: Maze): { rows: number; cols: number } {
  return { rows: maze.grid.length, cols: maze.grid[0]?.length ?? 0 };
}

export function neighbour([row, col]: Cell, direction: Direction): Cell {
  const [down, right] = OFFSETS[direction];
  return [row + down, col + right];
}

export function isFree(maze: Maze, [row, col]: Cell): boolean {
  return maze.grid[row]?.[col] === ' ';
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

function cellsOf(maze: Maze, where: 'border' | 'inside'): Cell[] {
  const { rows, cols } = sizeOf(maze);
  const cells: Cell[] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const onBorder = row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
      if (onBorder === (where === 'border') && isFree(maze, [row, col])) cells.push([row, col]);
    }
  }
  return cells;
}

interface Survey {
  readonly exits: readonly Cell[];
  readonly distances: Int32Array;
}

// A maze never changes, so one search serves all its moves, however large it is.
const surveys = new WeakMap<Maze, Survey>();

function survey(maze: Maze): Survey {
  const known = surveys.get(maze);
  if (known) return known;
  const { rows, cols } = sizeOf(maze);
  const exits = maze.goals.length > 0 ? maze.goals : cellsOf(maze, 'border');
  const distances = new Int32Array(rows * cols).fill(-1);
  for (const [row, col] of exits) distances[row * cols + col] = 0;
  const queue = [...exits];
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(cell, direction);
      if (!isFree(maze, next) || distances[next[0] * cols + next[1]] !== -1) continue;
      distances[next[0] * cols + next[1]] = (distances[cell[0] * cols + cell[1]] ?? 0) + 1;
      queue.push(next);
    }
  }
  surveys.set(maze, { exits, distances });
  return { exits, distances };
}

export function exitsOf(maze: Maze): readonly Cell[] {
  return survey(maze).exits;
}

/** Moves to the nearest exit: 0 on an exit, -1 on a wall or where no exit can be reached. */
export function distanceToExit(maze: Maze, cell: Cell): number {
  if (!isFree(maze, cell)) return -1;
  return survey(maze).distances[cell[0] * sizeOf(maze).cols + cell[1]] ?? -1;
}

/** The cells on which a game may begin. A maze with none is not playable. */
export function startsOf(maze: Maze): Cell[] {
  const cells = maze.start ? [maze.start] : cellsOf(maze, 'inside');
  return cells.filter((cell) => distanceToExit(maze, cell) > 0);
}

/** From `from` to its nearest exit, both included. */
export function shortestRoute(maze: Maze, from: Cell): Cell[] {
  const route = [from];
  for (const cell of route) {
    const left = distanceToExit(maze, cell);
    if (left <= 0) break;
    const closer = DIRECTIONS.map((direction) => neighbour(cell, direction)).find(
      (next) => distanceToExit(maze, next) === left - 1,
    );
    if (closer) route.push(closer);
  }
  return route;
}
