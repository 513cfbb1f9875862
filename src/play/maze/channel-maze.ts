import type { Maze } from '../../games/maze/maze.ts';
import { keys } from '../../store/keys.ts';
import type { Best, ChannelMaze } from '../../store/records.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Board } from '../board.ts';
import { acceptName } from '../names.ts';
import type { Caller } from '../play.ts';
import { refuse } from '../refusal.ts';
import { startGame } from '../starting.ts';
import { atTable, type Place, SHARED, SOLO, tableAt } from '../table.ts';
import { readBests } from './bests.ts';
import { fingerprintOf } from './fingerprint.ts';
import { type MazeGame, maze as mazeGame, openMaze } from './game.ts';
import { findMaze, isInLibrary, shelveMaze } from './library.ts';

export interface Drawing {
  readonly maze: Maze;
  readonly name?: string;
  readonly bests: readonly Best[];
}

async function refuseIfInFog(tx: Transaction, caller: Caller, maze: Maze): Promise<void> {
  for (const place of [SHARED, SOLO]) {
    const table = tableAt(caller, mazeGame, place, tx);
    const session = await tx.read(table.sessionKey);
    if (!session?.state.seen || session.outcome) continue;
    if (fingerprintOf((await table.puzzle()).maze) === fingerprintOf(maze)) refuse({ code: 'mazeInFog' });
  }
}

/** A button on a drawing carries that maze's fingerprint, so that it never acts on another. */
async function readVisible(tx: Transaction, caller: Caller, fingerprint?: string): Promise<ChannelMaze> {
  const current =
    (await tx.read(keys.channelMaze(caller.scope, caller.channel))) ?? refuse({ code: 'noMaze' });
  if (fingerprint && fingerprint !== fingerprintOf(current.maze)) refuse({ code: 'mazeChanged' });
  await refuseIfInFog(tx, caller, current.maze);
  return current;
}

async function drawingOf(tx: Transaction, { scope }: Caller, maze: Maze, name?: string): Promise<Drawing> {
  if (name === undefined || !(await isInLibrary(tx, scope, name, maze))) return { maze, bests: [] };
  return { maze, name, bests: await readBests(tx, scope, name) };
}

async function put(tx: Transaction, caller: Caller, maze: Maze, name?: string): Promise<Drawing> {
  await refuseIfInFog(tx, caller, maze);
  tx.write(keys.channelMaze(caller.scope, caller.channel), { maze, name, setAt: caller.play.now() });
  return drawingOf(tx, caller, maze, name);
}

function inChannel(caller: Caller, work: (tx: Transaction) => Promise<Drawing>): Promise<Drawing> {
  return atTable(caller, mazeGame, SHARED, ({ tx }) => work(tx));
}

export function drawChannelMaze(caller: Caller, fingerprint?: string): Promise<Drawing> {
  return inChannel(caller, async (tx) => {
    const { maze, name } = await readVisible(tx, caller, fingerprint);
    return drawingOf(tx, caller, maze, name);
  });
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

export function saveChannelMaze(caller: Caller, typedName: string, fingerprint?: string): Promise<Drawing> {
  const name = acceptName(typedName);
  caller.play.rateLimit.spend(caller.player.id);
  return inChannel(caller, async (tx) => {
    const { maze } = await readVisible(tx, caller, fingerprint);
    await shelveMaze(tx, caller, { name, maze });
    return put(tx, caller, maze, name);
  });
}

export function playChannelMaze(
  caller: Caller,
  place: Place,
  fingerprint?: string,
): Promise<Board<MazeGame>> {
  return startGame(caller, mazeGame, place, async ({ tx }) => {
    const { maze, name } = await readVisible(tx, caller, fingerprint);
    return openMaze(caller, { maze, name, fog: false });
  });
}
