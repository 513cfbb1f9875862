import { pick, type Random } from '../random.ts';
import { LEAST_CLOSENESS, type Score, type Step } from '../step.ts';
import { type CellSet, withCells } from './cell-set.ts';
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  distanceToExit,
  isFree,
  isSameCell,
  type Maze,
  neighbour,
  startsOf,
} from './maze.ts';

export interface MazeState {
  readonly from: Cell;
  readonly at: Cell;
  readonly moves: number;
  readonly par: number;
  /** The least distance to an exit so far. Only a move that lowers it is progress. */
  readonly closest: number;
  readonly walked: CellSet;
  /** Present in fog. */
  readonly seen?: CellSet;
  readonly last?: { direction: Direction; steps: number };
}

export interface MazeMove {
  readonly direction: Direction;
  /** Follow the corridor, round its bends, to the next junction, dead end or exit. */
  readonly run: boolean;
}

export type MazeNotice = { code: 'wall' };

/** Straight down each corridor, and one cell to every side of it, which shows its openings. */
function visibleFrom(maze: Maze, at: Cell): Cell[] {
  const lit = [at];
  for (const direction of DIRECTIONS) {
    for (let cell = neighbour(at, direction); isFree(maze, cell); cell = neighbour(cell, direction)) {
      lit.push(cell);
    }
  }
  const around = [-1, 0, 1];
  return lit.flatMap(([row, col]) =>
    around.flatMap((down) => around.map((right): Cell => [row + down, col + right])),
  );
}

export function startMaze(maze: Maze, fog: boolean, random: Random): MazeState {
  const from = pick(startsOf(maze), random);
  const par = distanceToExit(maze, from);
  const seen = fog ? withCells({}, visibleFrom(maze, from)) : undefined;
  return { from, at: from, moves: 0, par, closest: par, walked: withCells({}, [from]), seen };
}

function pathOf(maze: Maze, from: Cell, { direction, run }: MazeMove): Cell[] {
  const first = neighbour(from, direction);
  if (!isFree(maze, first)) return [];
  const path = [first];
  let previous = from;
  for (const cell of path) {
    if (!run || distanceToExit(maze, cell) === 0 || isSameCell(cell, from)) break;
    const [onward, fork] = DIRECTIONS.map((way) => neighbour(cell, way)).filter(
      (next) => isFree(maze, next) && !isSameCell(next, previous),
    );
    if (onward && !fork) path.push(onward);
    previous = cell;
  }
  return path;
}

export function playMaze(maze: Maze, state: MazeState, move: MazeMove): Step<MazeState, MazeNotice, never> {
  const path = pathOf(maze, state.at, move);
  const at = path.at(-1);
  if (!at) return { notice: { code: 'wall' } };
  const closest = path.reduce((least, cell) => Math.min(least, distanceToExit(maze, cell)), state.closest);
  const next: MazeState = {
    ...state,
    at,
    closest,
    moves: state.moves + path.length,
    walked: withCells(state.walked, path),
    seen: state.seen && path.reduce((seen, cell) => withCells(seen, visibleFrom(maze, cell)), state.seen),
    last: { direction: move.direction, steps: path.length },
  };
  return { state: next, progress: state.closest - closest };
}

export function mazeOutcome(state: MazeState): 'won' | undefined {
  return state.closest === 0 ? 'won' : undefined;
}

const MOVES_PER_POINT = 3;
const FOG_BONUS = 1.5;

export function scoreMaze({ moves, par, seen }: MazeState): Score {
  const worth = (par / MOVES_PER_POINT) * (seen ? FOG_BONUS : 1);
  const closeness = Math.max(LEAST_CLOSENESS, par / Math.max(moves, par));
  return { cost: moves, par, pot: worth * closeness, work: par };
}
