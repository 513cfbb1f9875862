import { z } from 'zod';

/** Row, then column, from the top left. */
export const cellSchema = z.tuple([z.int(), z.int()]).readonly();
export type Cell = z.infer<typeof cellSchema>;

export const mazeSchema = z.object({
  /** Rows of equal length: `#` is a wall, a space is floor, `~` ice, `K` the key and `@` a portal. */
  grid: z.array(z.string()).readonly(),
  start: cellSchema.nullable(),
  /** Marked goals. With none, every free border cell is an exit. */
  goals: z.array(cellSchema).readonly(),
  /** Where the Minotaur begins. */
  minotaur: cellSchema.optional(),
});
export type Maze = Readonly<z.infer<typeof mazeSchema>>;

export const ICE = '~';
export const KEY = 'K';
export const PORTAL = '@';

/** Seeded mazes depend on this order. */
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS: Record<Direction, Cell> = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

export function sizeOf(maze: Maze): { rows: number; cols: number } {
  return { rows: maze.grid.length, cols: maze.grid[0]?.length ?? 0 };
}

// The solver and the drawing call these most, and indexing is much faster than destructuring.
export function neighbour(cell: Cell, direction: Direction): Cell {
  const offset = OFFSETS[direction];
  return [cell[0] + offset[0], cell[1] + offset[1]];
}

export function terrainAt(maze: Maze, cell: Cell): string {
  return maze.grid[cell[0]]?.[cell[1]] ?? '#';
}

export function isFree(maze: Maze, cell: Cell): boolean {
  return terrainAt(maze, cell) !== '#';
}

export function isIce(maze: Maze, cell: Cell): boolean {
  return terrainAt(maze, cell) === ICE;
}

export function withTerrain(maze: Maze, [row, col]: Cell, terrain: string): Maze {
  const grid = maze.grid.map((cells, index) =>
    index === row ? cells.slice(0, col) + terrain + cells.slice(col + 1) : cells,
  );
  return { ...maze, grid };
}

/** What the generator can be asked for. A mixed puzzle has a key, portals or both. */
export const PUZZLE_KINDS = ['ice', 'minotaur', 'mixed'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export const MAZE_KINDS = ['classic', ...PUZZLE_KINDS] as const;
export type MazeKind = (typeof MAZE_KINDS)[number];

/** What makes a maze a puzzle. Each brings one rule. */
export const TWISTS = ['ice', 'minotaur', 'key', 'portal'] as const;
export type Twist = (typeof TWISTS)[number];

const TERRAINS = { ice: ICE, key: KEY, portal: PORTAL };

export function twistsOf({ grid, minotaur }: Maze): Twist[] {
  return TWISTS.filter((twist) =>
    twist === 'minotaur' ? minotaur : grid.some((row) => row.includes(TERRAINS[twist])),
  );
}

/** The same maze with plain floor in that twist's place. */
export function withoutTwist(maze: Maze, twist: Twist): Maze {
  if (twist === 'minotaur') return { ...maze, minotaur: undefined };
  return { ...maze, grid: maze.grid.map((row) => row.replaceAll(TERRAINS[twist], ' ')) };
}

export function isPuzzle(maze: Maze): boolean {
  return twistsOf(maze).length > 0;
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

function isOnBorder({ grid }: Maze, row: number, col: number): boolean {
  return row === 0 || col === 0 || row === grid.length - 1 || col + 1 === grid[0]?.length;
}

export function freeCells(maze: Maze, where: 'border' | 'inside'): Cell[] {
  const { rows, cols } = sizeOf(maze);
  const cells: Cell[] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (isOnBorder(maze, row, col) === (where === 'border') && isFree(maze, [row, col]))
        cells.push([row, col]);
    }
  }
  return cells;
}

function cellsOf({ grid }: Maze, terrain: string): Cell[] {
  return grid.flatMap((cells, row) =>
    cells.includes(terrain)
      ? [...cells].flatMap((each, col): Cell[] => (each === terrain ? [[row, col]] : []))
      : [],
  );
}

interface Survey {
  readonly exits: readonly Cell[];
  readonly key: Cell | undefined;
  readonly portals: readonly Cell[];
  readonly distances: Int32Array;
}

// A maze never changes, so one search serves all its moves, however large it is.
const surveys = new WeakMap<Maze, Survey>();

function survey(maze: Maze): Survey {
  const known = surveys.get(maze);
  if (known) return known;
  const { rows, cols } = sizeOf(maze);
  const exits = maze.goals.length > 0 ? maze.goals : freeCells(maze, 'border');
  const distances = new Int32Array(rows * cols).fill(-1);
  const found = { exits, key: cellsOf(maze, KEY)[0], portals: cellsOf(maze, PORTAL), distances };
  surveys.set(maze, found);
  // By index and not by cell, as presses wait while the largest maze's 65,000 are searched.
  const terrain = maze.grid.join('');
  const indexOf = ([row, col]: Cell): number => row * cols + col;
  const queue = exits.map(indexOf);
  for (const index of queue) distances[index] = 0;
  function reach(index: number, distance: number): void {
    if (distances[index] !== -1 || terrain[index] === '#') return;
    distances[index] = distance;
    queue.push(index);
  }
  for (const index of queue) {
    const distance = (distances[index] ?? 0) + 1;
    const entrance =
      terrain[index] === PORTAL
        ? indexOf(throughPortal(maze, [Math.floor(index / cols), index % cols]))
        : index;
    reach(entrance - cols, distance);
    reach(entrance + cols, distance);
    if (entrance % cols > 0) reach(entrance - 1, distance);
    if (entrance % cols < cols - 1) reach(entrance + 1, distance);
  }
  return found;
}

export function keyOf(maze: Maze): Cell | undefined {
  return survey(maze).key;
}

export function portalsOf(maze: Maze): readonly Cell[] {
  return survey(maze).portals;
}

/** Where whoever enters a cell comes to stand: on that cell, or on the other portal. */
export function throughPortal(maze: Maze, cell: Cell): Cell {
  if (terrainAt(maze, cell) !== PORTAL) return cell;
  return portalsOf(maze).find((portal) => !isSameCell(portal, cell)) ?? cell;
}

export function exitsOf(maze: Maze): readonly Cell[] {
  return survey(maze).exits;
}

/** Steps to the nearest exit, heeding only walls and portals: 0 on an exit, -1 on a wall or where no exit can be reached. */
export function distanceToExit(maze: Maze, cell: Cell): number {
  if (!isFree(maze, cell)) return -1;
  return survey(maze).distances[cell[0] * sizeOf(maze).cols + cell[1]] ?? -1;
}

export function isExit(maze: Maze, cell: Cell): boolean {
  if (maze.goals.length > 0) return distanceToExit(maze, cell) === 0;
  return isOnBorder(maze, cell[0], cell[1]) && isFree(maze, cell);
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
