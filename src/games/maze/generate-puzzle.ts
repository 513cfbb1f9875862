import { pick, type Random } from '../random.ts';
import { DAY } from '../time.ts';
import { isDeep, matters, yieldsToHaste } from './depth.ts';
import type { MazeSize } from './generate.ts';
import { type Cell, distanceToExit, freeCells, ICE, type Maze, type PuzzleKind, type Twist } from './maze.ts';
import { drawRoom, type Furnishing, withoutPockets, withTiles } from './room.ts';
import { bestLine, openingAt, parFrom, possibleStarts } from './solve.ts';

/** From the easiest to the hardest: one for each day of the week. */
export const LEVELS = [0, 1, 2, 3, 4, 5, 6] as const;
export type Level = (typeof LEVELS)[number];
export const LEVEL_OF_SIZE: Record<MazeSize, Level> = { small: 0, medium: 2, large: 5, huge: 5 };

const SIDES: Record<Level, number> = [9, 9, 11, 11, 11, 13, 13];

interface Recipe extends Furnishing {
  /** The least par at each level. */
  readonly pars: Record<Level, number>;
  /** How far above that par may lie. */
  readonly slack: number;
  /** The fewest moves by which par exceeds the plain shortest route. */
  readonly detour: number;
  /** On how many moves of the best solution the Minotaur must stir, so that it is not one trick and a long walk. */
  readonly chases?: Record<Level, number>;
}

const RECIPES: Record<'ice' | 'minotaur', Recipe> = {
  ice: {
    ground: ICE,
    walls: 0.19,
    patches: 0.05,
    hasMinotaur: false,
    pars: [7, 9, 10, 11, 12, 13, 15],
    slack: 2,
    detour: Number.NEGATIVE_INFINITY,
  },
  minotaur: {
    ground: ' ',
    walls: 0.33,
    patches: 0,
    hasMinotaur: true,
    pars: [12, 15, 17, 19, 21, 23, 28],
    slack: 4,
    detour: 6,
    chases: [0, 5, 7, 8, 8, 9, 11],
  },
};

/** What a mixed puzzle adds to a room of either kind. */
const MIXES: readonly (readonly Twist[])[] = [['key'], ['portal'], ['key', 'portal']];

/** Few small rooms are deep, and fewer still with the usual number of walls. */
const WALLS_IN_SMALL_DEEP_ROOM = 0.25;
/** The part of a room's inside that must be open, so that it fills the board. */
const LEAST_OPEN = 0.66;
/** Far more than any seed needs: only a broken source of randomness gets here. */
const MAX_ROOMS = 100_000;

/** The kinds take turns from day to day, and the level climbs from Monday to Sunday. `day` is as `2026-12-25`. */
export function dailyPuzzle(day: string): { kind: 'ice' | 'minotaur'; level: Level } {
  const daysFromAMonday = (Date.parse(day) - Date.parse('1970-01-05')) / DAY;
  return { kind: daysFromAMonday % 2 === 0 ? 'ice' : 'minotaur', level: LEVELS[daysFromAMonday % 7] ?? 0 };
}

export interface Making {
  /** Keeps the puzzle that a seed has always given, even one that is mostly the walk home. */
  readonly isSeeded?: boolean;
  /** Hundreds of rooms may be tried: this lets other work run meanwhile. */
  readonly pause?: () => Promise<unknown>;
}

/** Players share seeds, so any change to what is drawn from `random`, or to which rooms pass, breaks them. */
export async function generatePuzzle(
  kind: PuzzleKind,
  level: Level,
  random: Random,
  { isSeeded = false, pause }: Making = {},
): Promise<Maze> {
  const recipe = kind === 'mixed' ? pick([RECIPES.ice, RECIPES.minotaur], random) : RECIPES[kind];
  const tiles = kind === 'mixed' ? pick(MIXES, random) : [];
  const mustBeDeep = recipe.hasMinotaur && (kind === 'mixed' || !isSeeded);
  const furnishing =
    mustBeDeep && SIDES[level] <= 9 ? { ...recipe, walls: WALLS_IN_SMALL_DEEP_ROOM } : recipe;
  for (let rooms = 0; rooms < MAX_ROOMS; rooms++) {
    await pause?.();
    const bare = drawRoom(SIDES[level], furnishing, random);
    const reachable = freeCells(bare, 'inside').filter((cell) => distanceToExit(bare, cell) > 0);
    if (reachable.length < (SIDES[level] - 2) ** 2 * LEAST_OPEN) continue;
    // Pockets go first in a mixed room, so that its key and portals lie where they can be reached.
    const room = kind === 'mixed' ? withTiles(withoutPockets(bare), tiles, random) : bare;
    const starts = possibleStarts(room).filter(
      (start) => isWorthSolving(room, start, recipe, level) && (!mustBeDeep || isDeep(room, start)),
    );
    if (starts.length === 0) continue;
    const puzzle = { ...(kind === 'mixed' ? room : withoutPockets(room)), start: pick(starts, random) };
    if (matters(puzzle, puzzle.start, tiles)) return puzzle;
  }
  throw new Error(`No ${kind} puzzle of level ${level} was found`);
}

function isWorthSolving(
  room: Maze,
  start: Cell,
  { pars, slack, detour, chases }: Recipe,
  level: Level,
): boolean {
  const par = parFrom(room, start);
  if (par < pars[level] || par > pars[level] + slack) return false;
  if (par < distanceToExit(room, start) + detour) return false;
  const opening = openingAt(room, start);
  if (chases && bestLine(room, opening).filter(({ chase }) => chase.length > 0).length < chases[level])
    return false;
  return !yieldsToHaste(room, opening);
}
