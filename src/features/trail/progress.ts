// The trail's levels, and the stars that a player has on them.

import { z } from 'zod';
import { homeScope } from '../../engine/chats.ts';
import type { Caller } from '../../engine/contract.ts';
import { bundledPath } from '../../files/bundled.ts';
import { readBundledMaze } from '../../files/mazes/read.ts';
import type { Maze } from '../../games/maze/maze.ts';
import type { MazeState } from '../../games/maze/state.ts';
import { int, ownedBy, time } from '../../store/fields.ts';
import { kind } from '../../store/kind.ts';
import type { Reader } from '../../store/transaction.ts';

export const CHAPTERS = ['ice', 'minotaur', 'key', 'portal', 'icyChase', 'everything'] as const;
export type Chapter = (typeof CHAPTERS)[number];
const LEVELS_A_CHAPTER = 10;
export const LAST_LEVEL = CHAPTERS.length * LEVELS_A_CHAPTER;
export const MOST_STARS = 3;
/** How many levels after the first unsolved one are open, so that one hard level stops nobody. */
const OPEN_AHEAD = 2;

/** The best on each level, from the first: 0 for one that is not solved. */
export type Stars = readonly number[];

const mazes = new Map<number, Maze>();

export function mazeOfLevel(level: number): Maze {
  const maze =
    mazes.get(level) ?? readBundledMaze(bundledPath('trail', `${String(level).padStart(2, '0')}.txt`));
  mazes.set(level, maze);
  return maze;
}

export function chapterOf(level: number): Chapter {
  return CHAPTERS[Math.floor((level - 1) / LEVELS_A_CHAPTER)] ?? 'everything';
}

export function levelsOf(chapter: Chapter): number[] {
  const first = CHAPTERS.indexOf(chapter) * LEVELS_A_CHAPTER + 1;
  return Array.from({ length: LEVELS_A_CHAPTER }, (_, index) => first + index);
}

export const ALL_LEVELS = CHAPTERS.flatMap(levelsOf);

export function starsOn(stars: Stars, level: number): number {
  return stars[level - 1] ?? 0;
}

export function withResult(stars: Stars, level: number, earned: number): number[] {
  return ALL_LEVELS.map((each) => Math.max(starsOn(stars, each), each === level ? earned : 0));
}

/** Absent once the whole trail is solved. */
export function firstUnsolved(stars: Stars): number | undefined {
  return ALL_LEVELS.find((level) => starsOn(stars, level) === 0);
}

export function isOpen(stars: Stars, level: number): boolean {
  return ALL_LEVELS.includes(level) && level <= (firstUnsolved(stars) ?? LAST_LEVEL) + OPEN_AHEAD;
}

/** The next unsolved level that is open, or else the one that was left behind. */
export function levelAfter(stars: Stars, level: number): number | undefined {
  const ahead = ALL_LEVELS.find((each) => each > level && starsOn(stars, each) === 0 && isOpen(stars, each));
  return ahead ?? firstUnsolved(stars);
}

export function starsEarned({ moves, par, hints }: MazeState): number {
  if (hints) return 1;
  return moves > par ? 2 : MOST_STARS;
}

const progress = z.object({ stars: z.array(int), solvedAt: time });

export const trailKind = kind({
  name: 'trail',
  schema: progress,
  keep: 'until deleted',
  people: ownedBy<z.infer<typeof progress>>('trail', (user, { id }) => id === user),
});

export function progressKey({ scope, player }: Caller, user = player.id): ReturnType<typeof trailKind> {
  return trailKind(homeScope(scope, user), user);
}

export async function readStars(reader: Reader, caller: Caller, user?: string): Promise<Stars> {
  return (await reader.read(progressKey(caller, user)))?.stars ?? [];
}
