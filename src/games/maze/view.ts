import { type CellSet, hasCell, withCells } from './cell-set.ts';
import { type Cell, distanceToExit, exitsOf, type Maze, shortestRoute, sizeOf } from './maze.ts';
import type { MazeState } from './rules.ts';

/** The most cells a side that fit a phone. */
export const WINDOW = 13;

export type Tile = 'wall' | 'free' | 'player' | 'exit' | 'unseen' | 'route';
export type Picture = readonly (readonly Tile[])[];

/** Rows and columns to go: each -1, 0 or 1. */
export type Bearing = readonly [down: number, right: number];

/** All that players may see of a game. */
export interface MazeView {
  readonly rows: number;
  readonly cols: number;
  readonly fog: boolean;
  readonly moves: number;
  readonly last: MazeState['last'];
  readonly window: Picture;
  readonly bearing?: Bearing;
  readonly routes?: { taken: Picture; shortest: Picture };
}

interface Marks {
  readonly player?: Cell | null;
  readonly route?: CellSet;
  readonly seen?: CellSet;
}

function tileAt(maze: Maze, cell: Cell, { player, route, seen }: Marks): Tile {
  if (player?.[0] === cell[0] && player[1] === cell[1]) return 'player';
  if (seen && !hasCell(seen, cell)) return 'unseen';
  if (maze.grid[cell[0]]?.[cell[1]] === '#') return 'wall';
  if (distanceToExit(maze, cell) === 0) return 'exit';
  return route && hasCell(route, cell) ? 'route' : 'free';
}

/** The whole maze, or a window around `centre` that stops at the maze's edges. */
export function pictureOf(maze: Maze, marks: Marks, centre?: Cell): Picture {
  const span = (size: number, middle: number | undefined): number[] => {
    const length = middle === undefined ? size : Math.min(size, WINDOW);
    const first = Math.max(0, Math.min((middle ?? 0) - (WINDOW >> 1), size - length));
    return [...Array(length).keys()].map((offset) => first + offset);
  };
  const { rows, cols } = sizeOf(maze);
  const columns = span(cols, centre?.[1]);
  return span(rows, centre?.[0]).map((row) => columns.map((col) => tileAt(maze, [row, col], marks)));
}

export function fitsWindow({ rows, cols }: { rows: number; cols: number }): boolean {
  return rows <= WINDOW && cols <= WINDOW;
}

/** Toward the nearest exit as the crow flies, so that it does not give the route away. */
function bearingFrom(maze: Maze, [row, col]: Cell): Bearing {
  const crowDistance = (exit: Cell): number => (exit[0] - row) ** 2 + (exit[1] - col) ** 2;
  const exit = exitsOf(maze).reduce((best, next) => (crowDistance(next) < crowDistance(best) ? next : best));
  const [down, right] = [exit[0] - row, exit[1] - col];
  const along = (offset: number, across: number): number =>
    Math.abs(offset) * 2 > Math.abs(across) ? Math.sign(offset) : 0;
  return [along(down, right), along(right, down)];
}

function routesOf(maze: Maze, state: MazeState): MazeView['routes'] {
  const shortest = withCells({}, shortestRoute(maze, state.from));
  return {
    taken: pictureOf(maze, { player: state.from, route: state.walked }),
    shortest: pictureOf(maze, { player: state.from, route: shortest }),
  };
}

export function viewMaze(maze: Maze, state: MazeState, reveal: boolean): MazeView {
  const size = sizeOf(maze);
  const fog = state.seen !== undefined;
  const marks = reveal ? { player: state.at, route: state.walked } : { player: state.at, seen: state.seen };
  return {
    rows: size.rows,
    cols: size.cols,
    fog,
    moves: state.moves,
    last: state.last,
    window: pictureOf(maze, marks, state.at),
    bearing: fog || reveal || fitsWindow(size) ? undefined : bearingFrom(maze, state.at),
    routes: reveal ? routesOf(maze, state) : undefined,
  };
}
