import type { Caller } from '../../engine/contract.ts';
import { acceptName } from '../../engine/names.ts';
import { COSTS, charge } from '../../engine/rate-limit.ts';
import { refuse } from '../../engine/refusal.ts';
import { addressedPlace } from '../../engine/sessions/focus.ts';
import { isOrdinary, type Place, SHARED, SOLO } from '../../engine/sessions/place.ts';
import { atSeat } from '../../engine/sessions/seat.ts';
import { refuseUnwelcomeName } from '../../engine/settings/blocked-words.ts';
import { isPuzzle, type Maze } from '../../games/maze/maze.ts';
import type { Transaction } from '../../store/transaction.ts';
import { inChannel, readChannelMaze, refuseIfInFog, turnTo } from './channel-maze.ts';
import { maze as mazeGame } from './game.ts';
import { libraryName, type NamedMaze, shelveMaze } from './library.ts';
import { fingerprintOf, isSameMaze, mazeKinds, noteInView, readInView } from './records.ts';

export interface Saved extends NamedMaze {
  /** The different maze that had the name before. */
  readonly replaced?: Maze;
  /** Whether saving it put a game under way under the daily cap. */
  readonly cappedGame: boolean;
}

/** That of the drawing whose fingerprint is given, or else the one in view. */
async function mazeMeant(tx: Transaction, caller: Caller, fingerprint?: string): Promise<Maze> {
  const own = await readInView(tx, caller);
  if (!own || (fingerprint && fingerprint !== fingerprintOf(own)))
    return (await readChannelMaze(tx, caller, fingerprint)).maze;
  await refuseIfInFog(tx, caller, own);
  return own;
}

/** A contest's or a level's maze is not the player's to keep, and no other may be saved in its place. */
async function refuseIfElsewhere(caller: Caller): Promise<void> {
  if (!isOrdinary(await addressedPlace(caller, mazeGame))) refuse({ code: 'mazeNotYours' });
}

/** Whoever has a puzzle's file can give up a copy anywhere, and so see its solution. */
function capGameOn(caller: Caller, place: Place, puzzle: Maze): Promise<boolean> {
  return atSeat(caller, mazeGame, place, async (seat) => {
    const session = await seat.tx.read(seat.sessionKey);
    if (!session || session.outcome || session.capped === 'everyone') return false;
    if (!isSameMaze((await seat.backdrop()).maze, puzzle)) return false;
    seat.tx.write(seat.sessionKey, { ...session, capped: 'everyone' });
    return true;
  });
}

/** Settles which maze a Save form is for, whatever others load while it is open. */
export async function chooseMazeToSave(caller: Caller, fingerprint?: string): Promise<Maze> {
  if (!fingerprint) await refuseIfElsewhere(caller);
  return inChannel(caller, async (tx) => {
    const maze = await mazeMeant(tx, caller, fingerprint);
    if (fingerprint) await turnTo(tx, caller, maze);
    else noteInView(tx, caller, maze);
    return maze;
  });
}

export async function saveMaze(caller: Caller, typedName: string, fingerprint?: string): Promise<Saved> {
  const { scope, channel, settings } = caller;
  const name = acceptName(typedName);
  refuseUnwelcomeName(settings, name);
  charge(caller, COSTS.chore);
  if (!fingerprint) await refuseIfElsewhere(caller);
  const saved = await inChannel(caller, async (tx) => {
    const maze = await mazeMeant(tx, caller, fingerprint);
    const current = await tx.read(mazeKinds.channelMaze(scope, channel));
    if (current && isSameMaze(current.maze, maze) && !(await libraryName(tx, scope, current)))
      tx.write(mazeKinds.channelMaze(scope, channel), { ...current, name });
    return { name, maze, replaced: await shelveMaze(tx, caller, { name, maze }) };
  });
  const places: Place[] = isPuzzle(saved.maze) ? [SHARED, SOLO] : [];
  const capped = await Promise.all(places.map((place) => capGameOn(caller, place, saved.maze)));
  return { ...saved, cappedGame: capped.includes(true) };
}
