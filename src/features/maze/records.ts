import { z } from 'zod';
import type { Caller } from '../../engine/contract.ts';
import { gameKinds } from '../../engine/sessions/records.ts';
import { cellSetSchema } from '../../games/maze/cell-set.ts';
import { MAZE_SIZES, type MazeSize } from '../../games/maze/generate.ts';
import { MAZE_KINDS, type Maze, mazeSchema, TWISTS } from '../../games/maze/maze.ts';
import { type MazeMove, type MazeNotice, type MazeState, mazeState } from '../../games/maze/state.ts';
import type { MazeView } from '../../games/maze/view.ts';
import { DAY } from '../../games/time.ts';
import { authorsOf, int, ownedBy, person, shelved, text, time } from '../../store/fields.ts';
import { digest, kind, type People } from '../../store/kind.ts';
import type { Reader, Transaction } from '../../store/transaction.ts';

const mazeBackdrop = z.object({
  maze: mazeSchema,
  /** Its name in the library. */
  name: text.optional(),
  /** Present if it was generated without a seed, so that playing again means a new one. */
  size: z.enum(Object.keys(MAZE_SIZES) as MazeSize[]).optional(),
  /** What was generated; `classic` if absent. */
  kind: z.enum(MAZE_KINDS).optional(),
  fog: z.boolean(),
  /** The earlier part of a long walk. */
  walked: cellSetSchema.optional(),
});
export type MazeBackdrop = z.infer<typeof mazeBackdrop>;

const channelMaze = z.object({
  maze: mazeSchema,
  name: text.optional(),
  setAt: time,
});
export type ChannelMaze = z.infer<typeof channelMaze>;

const inView = z.object({ maze: mazeSchema, askedAt: time });

const mazeEntry = shelved.extend({
  rows: int,
  cols: int,
  /** Absent from what format 1 saved. */
  fingerprint: text.optional(),
  /** Its twists, under the name that they are stored by. */
  puzzleKinds: z.array(z.enum(TWISTS)).optional(),
  /** Of a puzzle with a marked start. */
  par: int.optional(),
});
export type MazeEntry = z.infer<typeof mazeEntry>;

const best = z.object({ player: person, moves: int, par: int });
export type Best = z.infer<typeof best>;

const unsavedWin = best.extend({ fingerprint: text, at: time });

function winners<Result extends Best>(): People<Result[]> {
  return {
    section: 'bestResults',
    about: (results, user, { title }) =>
      results.filter(({ player }) => player.id === user).map((own) => ({ maze: title, ...own })),
    without(results, user) {
      const others = results.filter(({ player }) => player.id !== user);
      return others.length > 0 ? others : undefined;
    },
  };
}

const mazeWish = mazeBackdrop.pick({ kind: true, size: true, name: true });
export type MazeWish = z.infer<typeof mazeWish>;

const mazeGameKinds = gameKinds('maze', { state: mazeState, backdrop: mazeBackdrop, wish: mazeWish });

export const mazeKinds = {
  ...mazeGameKinds,
  channelMaze: kind({
    name: 'channel-maze',
    schema: channelMaze,
    keep: {
      until: ({ setAt }) => setAt + 180 * DAY,
      whileExists: (_, { scope, id }) => mazeGameKinds.session(scope, id),
    },
    people: 'nobody',
    lock: ({ scope, id }) => mazeGameKinds.session(scope, id).path,
  }),
  /** By channel and user; in released versions, by user. */
  inView: kind({
    name: 'pending-maze',
    schema: inView,
    keep: { until: ({ askedAt }) => askedAt + 7 * DAY },
    people: ownedBy<z.infer<typeof inView>>(
      'pendingMazes',
      (user, { id }) => id.split('.').at(-1) === user,
      ({ askedAt }) => ({ askedAt }),
    ),
  }),
  mazeIndex: kind({
    name: 'mazes',
    schema: z.array(mazeEntry),
    keep: 'until deleted',
    people: authorsOf<MazeEntry>('savedMazes'),
  }),
  savedMaze: kind({ name: 'saved-maze', schema: mazeSchema, keep: 'until deleted', people: 'nobody' }),
  bests: kind({
    name: 'bests',
    schema: z.array(best),
    keep: 'until deleted',
    people: winners<Best>(),
  }),
  /** A channel's last wins at mazes that had no name, in case one is saved. */
  unsavedWins: kind({
    name: 'unsaved-wins',
    schema: z.array(unsavedWin),
    keep: { until: (wins) => Math.max(...wins.map(({ at }) => at)) + 7 * DAY },
    people: winners<z.infer<typeof unsavedWin>>(),
  }),
};

export interface MazeGame {
  name: 'maze';
  state: MazeState;
  backdrop: MazeBackdrop;
  move: MazeMove;
  notice: MazeNotice;
  wish: MazeWish;
  view: MazeView & {
    /** Its solution is left out, as an open contest or the trail has the same puzzle. */
    withheldBy: 'contest' | 'trail' | undefined;
    name?: string;
    bests?: readonly Best[];
    isNewcomer: boolean;
  };
}

// A named maze is compared with the library's on every move.
const fingerprints = new WeakMap<Maze, string>();

/** Posted buttons carry it, so a plain maze's must never change. */
export function fingerprintOf(maze: Maze): string {
  const { grid, start, goals, minotaur } = maze;
  const parts = minotaur ? [grid, start, goals, minotaur] : [grid, start, goals];
  const fingerprint = fingerprints.get(maze) ?? digest(JSON.stringify(parts)).slice(0, 12);
  fingerprints.set(maze, fingerprint);
  return fingerprint;
}

export function isSameMaze(a: Maze, b: Maze): boolean {
  return fingerprintOf(a) === fingerprintOf(b);
}

/** A player's maze in view is the last that they touched in a channel. It is kept while the channel moves on. */
export function noteInView(tx: Transaction, { play, scope, channel, player }: Caller, maze: Maze): void {
  tx.write(mazeKinds.inView(scope, `${channel}.${player.id}`), { maze, askedAt: play.now() });
}

export async function readInView(
  reader: Reader,
  { scope, channel, player }: Caller,
): Promise<Maze | undefined> {
  return (await reader.read(mazeKinds.inView(scope, `${channel}.${player.id}`)))?.maze;
}

export function writeChannelMaze(
  tx: Transaction,
  { play, scope, channel }: Caller,
  { maze, name }: { maze: Maze; name?: string },
): void {
  tx.write(mazeKinds.channelMaze(scope, channel), { maze, name, setAt: play.now() });
}
