import type { Caller } from '../../engine/contract.ts';
import { COSTS, charge } from '../../engine/rate-limit.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Board } from '../../engine/sessions/board.ts';
import { dropFocus } from '../../engine/sessions/focus.ts';
import { type Place, SHARED, SOLO } from '../../engine/sessions/place.ts';
import { atSeat, seatAt } from '../../engine/sessions/seat.ts';
import { startGame } from '../../engine/sessions/starting.ts';
import { isPuzzle, type Maze, sizeOf } from '../../games/maze/maze.ts';
import { fitsWindow } from '../../games/maze/picture.ts';
import type { Transaction } from '../../store/transaction.ts';
import { readBests } from './bests.ts';
import { maze as mazeGame } from './game.ts';
import { findMaze, libraryName } from './library.ts';
import { openMaze } from './openings.ts';
import {
  type Best,
  type ChannelMaze,
  fingerprintOf,
  isSameMaze,
  type MazeBackdrop,
  type MazeGame,
  mazeKinds,
  noteInView,
  writeChannelMaze,
} from './records.ts';

export interface Drawing {
  readonly maze: Maze;
  readonly name?: string;
  readonly bests: readonly Best[];
}

/** The maze of the game under way in a place. */
async function liveBackdrop(
  tx: Transaction,
  caller: Caller,
  place: Place,
): Promise<MazeBackdrop | undefined> {
  const seat = seatAt(caller, mazeGame, place, tx);
  const session = await tx.read(seat.sessionKey);
  return session && !session.outcome ? seat.backdrop() : undefined;
}

export async function refuseIfInFog(tx: Transaction, caller: Caller, maze: Maze): Promise<void> {
  for (const place of [SHARED, SOLO] as const) {
    const live = await liveBackdrop(tx, caller, place);
    if (live?.fog && isSameMaze(live.maze, maze)) refuse({ code: 'mazeInFog' });
  }
}

/** A button on a drawing carries that maze's fingerprint, so that it never acts on another. */
export async function readChannelMaze(
  tx: Transaction,
  caller: Caller,
  fingerprint?: string,
): Promise<ChannelMaze> {
  const current =
    (await tx.read(mazeKinds.channelMaze(caller.scope, caller.channel))) ?? refuse({ code: 'noMaze' });
  if (fingerprint && fingerprint !== fingerprintOf(current.maze)) refuse({ code: 'mazeChanged' });
  await refuseIfInFog(tx, caller, current.maze);
  return current;
}

export function inChannel<Result>(
  caller: Caller,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return atSeat(caller, mazeGame, SHARED, ({ tx }) => work(tx));
}

/** The caller has turned from any game to a drawing. */
export async function turnTo(tx: Transaction, caller: Caller, maze: Maze): Promise<void> {
  noteInView(tx, caller, maze);
  await dropFocus(seatAt(caller, mazeGame, SHARED, tx));
}

async function drawingOf(
  tx: Transaction,
  caller: Caller,
  shown: { maze: Maze; name?: string },
): Promise<Drawing> {
  await turnTo(tx, caller, shown.maze);
  charge(caller, COSTS.post, tx);
  const name = await libraryName(tx, caller.scope, shown);
  return { maze: shown.maze, name, bests: name ? await readBests(tx, caller.scope, name) : [] };
}

async function put(tx: Transaction, caller: Caller, maze: Maze, name?: string): Promise<Drawing> {
  await refuseIfInFog(tx, caller, maze);
  writeChannelMaze(tx, caller, { maze, name });
  return drawingOf(tx, caller, { maze, name });
}

export function drawChannelMaze(caller: Caller, fingerprint?: string): Promise<Drawing> {
  return inChannel(caller, async (tx) =>
    drawingOf(tx, caller, await readChannelMaze(tx, caller, fingerprint)),
  );
}

/** A game under way keeps its own maze. */
export function setChannelMaze(caller: Caller, maze: Maze): Promise<Drawing> {
  return inChannel(caller, (tx) => put(tx, caller, maze));
}

export function loadFromLibrary(caller: Caller, name: string): Promise<Drawing> {
  return inChannel(caller, async (tx) => {
    const found = (await findMaze(tx, caller.scope, name)) ?? refuse({ code: 'unknownMaze', name });
    return put(tx, caller, found.maze, found.name);
  });
}

export function playChannelMaze(
  caller: Caller,
  place: Place,
  { fog = false, fingerprint }: { fog?: boolean; fingerprint?: string } = {},
): Promise<Board<MazeGame>> {
  return startGame(caller, mazeGame, place, async ({ tx }) => {
    const { maze, name } = await readChannelMaze(tx, caller, fingerprint);
    // Giving up a private copy would show the solution of a maze that is being played for full points.
    const shared = await liveBackdrop(tx, caller, SHARED);
    const hasSecret = isPuzzle(maze) || !fitsWindow(sizeOf(maze));
    if (shared?.size && hasSecret && isSameMaze(shared.maze, maze)) refuse({ code: 'mazeBeingSolved' });
    return openMaze(caller, { maze, name, fog });
  });
}
