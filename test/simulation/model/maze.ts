export type Cell = [row: number, col: number];

export const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;
export type Direction = keyof typeof STEPS;
export const DIRECTIONS = Object.keys(STEPS) as Direction[];

export interface Plan {
  /** `#` is a wall, a space is free. */
  grid: string[];
  start?: Cell;
}

export interface Maze {
  kind: 'maze';
  plan: Plan;
  at: Cell;
  moves: number;
  par: number;
  /** The least distance to an exit so far. */
  closest: number;
  outcome?: 'won';
}

export function beside([row, col]: Cell, direction: Direction): Cell {
  return [row + STEPS[direction][0], col + STEPS[direction][1]];
}

function isFree(grid: string[], [row, col]: Cell): boolean {
  return grid[row]?.[col] === ' ';
}

function isOnBorder(grid: string[], [row, col]: Cell): boolean {
  return row === 0 || col === 0 || row === grid.length - 1 || col + 1 === grid[row]?.length;
}

/** Infinity from a wall, or from a cell that is walled in. */
export function distanceOut(grid: string[], from: Cell): number {
  const queue = [{ cell: from, distance: 0 }];
  const visited = new Set<string>();
  for (const { cell, distance } of queue) {
    if (!isFree(grid, cell) || visited.has(cell.join())) continue;
    if (isOnBorder(grid, cell)) return distance;
    visited.add(cell.join());
    for (const way of DIRECTIONS) queue.push({ cell: beside(cell, way), distance: distance + 1 });
  }
  return Infinity;
}

/** Nothing, if the rules allow no start there. */
export function beginMaze(plan: Plan, at: Cell): Maze | undefined {
  const par = distanceOut(plan.grid, at);
  if (par === 0 || par === Infinity || (plan.start ?? at).join() !== at.join()) return undefined;
  return { kind: 'maze', plan, at, moves: 0, par, closest: par };
}

/** Nothing, at a wall. */
export function walk(game: Maze, direction: Direction) {
  const at = beside(game.at, direction);
  if (!isFree(game.plan.grid, at)) return undefined;
  const closest = Math.min(game.closest, distanceOut(game.plan.grid, at));
  const outcome = closest === 0 ? 'won' : undefined;
  const play: Maze = { ...game, at, closest, moves: game.moves + 1, outcome };
  return { play, work: game.closest - closest };
}

export function drawMaze({ plan: { grid }, at }: Maze): string[] {
  const tile = (cell: Cell) => {
    if (cell.join() === at.join()) return '🙂';
    if (!isFree(grid, cell)) return '⬛';
    return isOnBorder(grid, cell) ? '🚪' : '⬜';
  };
  return grid.map((line, row) => [...line].map((_, col) => tile([row, col])).join(''));
}

export function scoreMaze({ par, moves }: Maze) {
  return { par, pot: (par / 3) * Math.max(0.4, par / moves), work: par };
}
