// Every path is `scope:kind:id`, so one process owns it and a scope's records lie together.
import { createHash } from 'node:crypto';
import { type ZodType, z } from 'zod';
import type { Key } from './format.ts';
import * as records from './records.ts';

export const serverScope = (serverId: string): string => `g${serverId}`;
export const directScope = (userId: string): string => `u${digest(userId)}`;

/** Without an id, the key is the kind's only record, or the prefix by which to scan the kind. */
export type Kind<T> = (scope: string, id?: string) => Key<T>;

const schemas = new Map<string, ZodType>();

function kind<T>(name: string, schema: ZodType<T>): Kind<T> {
  schemas.set(name, schema);
  return (scope, id = '') => ({ path: `${scope}:${name}:${id}`, schema });
}

export function keyAt(path: string): Key<unknown> | undefined {
  const schema = schemas.get(path.split(':')[1] ?? '');
  return schema && { path, schema };
}

/** Keeps users' text, and ids that must not be kept, out of paths. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}

export interface GameKinds<State, Puzzle> {
  /** Rewritten by every move, so it stays small. */
  readonly session: Kind<records.Session<State>>;
  /** What is large, and changes seldom or never during a game. It has its session's id. */
  readonly puzzle: Kind<Puzzle>;
  /** How every attempt at a contest begins. */
  readonly opening: Kind<{ state: State; puzzle: Puzzle }>;
}

function gameKinds<State, Puzzle>(
  game: records.GameName,
  state: ZodType<State>,
  puzzle: ZodType<Puzzle>,
): GameKinds<State, Puzzle> {
  return {
    session: kind(`${game}-game`, records.session.extend({ state }) as ZodType<records.Session<State>>),
    puzzle: kind(`${game}-puzzle`, puzzle),
    opening: kind(
      `${game}-opening`,
      z.object({ state, puzzle }) as ZodType<{ state: State; puzzle: Puzzle }>,
    ),
  };
}

export const keys = {
  hangman: gameKinds('hangman', records.hangmanState, records.hangmanPuzzle),
  maze: gameKinds('maze', records.mazeState, records.mazePuzzle),
  channelMaze: kind('channel-maze', records.channelMaze),
  contest: kind('contest', records.contest),
  series: kind('series', records.series),
  player: kind('player', records.player),
  marker: kind('marker', records.marker),
  settings: kind('settings', records.settings),
  mazeIndex: kind('mazes', records.mazeIndex),
  savedMaze: kind('saved-maze', records.maze),
  bests: kind('bests', records.bests),
  packIndex: kind('packs', records.packIndex),
  pack: kind('pack', records.wordSource),
  tidying: kind('tidying', records.tidying),
  setAside: kind('set-aside', records.setAside),
};
