import { askFirst } from '../asking.ts';
import { requirePublic } from '../chats.ts';
import type { Caller, Game, GameTypes, Opening, Seat } from '../contract.ts';
import { COSTS, charge } from '../rate-limit.ts';
import { refuse } from '../refusal.ts';
import { type Board, boardOf } from './board.ts';
import { endGame, idleAt } from './ending.ts';
import { lookAt } from './finding.ts';
import { isOrdinary, isPublic, newId, type Place, SHARED } from './place.ts';
import type { Session } from './records.ts';
import { atSeat } from './seat.ts';

export async function seatGame<T extends GameTypes>(
  seat: Seat<T>,
  { state, backdrop, capped, venue }: Opening<T>,
  more: Partial<Pick<Session, 'round' | 'beganByPress' | 'turn' | 'board'>> = {},
): Promise<Board<T>> {
  const { caller, tx } = seat;
  const now = caller.play.now();
  const session: Session<T['state']> = {
    id: newId(),
    starter: caller.player,
    startedAt: now,
    movedAt: now,
    turn: 0,
    capped,
    venue,
    movers: {},
    state,
    ...more,
  };
  tx.write(seat.sessionKey, session);
  tx.write(seat.backdropKey, backdrop);
  charge(caller, COSTS.start + (isPublic(seat.place) ? COSTS.post : 0), tx);
  tx.onSaved(() => caller.firstBoards?.expect(session.id));
  return lookAt(seat, session);
}

function isKnownToBeSeen({ board, turn }: Session): boolean {
  return board !== undefined || turn > 0;
}

/** Ends a game that is idle, or that nobody ever saw. A long one goes only after a Yes. */
async function clearSeat<T extends GameTypes>(seat: Seat<T>): Promise<Board<T>['replaced']> {
  const { caller, game, place } = seat;
  if (place === SHARED) requirePublic(caller);
  const current = await seat.tx.read(seat.sessionKey);
  if (!current || current.outcome) return undefined;
  const wasSeen = isKnownToBeSeen(current) || (await caller.firstBoards?.mayHaveArrived(current.id));
  if (wasSeen && caller.play.now() < idleAt(seat, current))
    refuse({ code: 'gameRunning', game: game.name, place });
  if (wasSeen && game.isLong?.(current.state))
    askFirst(caller, { code: 'idleGame', game: game.name, place }, current.id);
  const ended = await endGame(seat, current, 'stopped');
  return current.board && { message: current.board.message, board: await boardOf(seat, ended) };
}

export function startGame<T extends GameTypes>(
  caller: Caller,
  game: Game<T>,
  place: Place,
  open: (seat: Seat<T>) => Promise<Opening<T>>,
): Promise<Board<T>> {
  return atSeat(caller, game, place, async (seat) => {
    const replaced = await clearSeat(seat);
    return { ...(await seatGame(seat, await open(seat))), replaced };
  });
}

/** Only the slot's last game can be played again, so two presses make one new game. */
export function playAgain<T extends GameTypes>(
  caller: Caller,
  game: Game<T>,
  place: Place,
  endedId: string,
): Promise<Board<T>> {
  if (!isOrdinary(place)) refuse({ code: 'unknownAction' });
  return atSeat(caller, game, place, async (seat) => {
    const last = (await seat.tx.read(seat.sessionKey)) ?? refuse({ code: 'noGame', game: game.name });
    if (last.outcome && last.id !== endedId) refuse({ code: 'earlierGame', game: game.name, place });
    // An old button never ends a game that anyone saw, however idle; one that never arrived, it replaces.
    if (!last.outcome && isKnownToBeSeen(last)) refuse({ code: 'gameRunning', game: game.name, place });
    await clearSeat(seat);
    return seatGame(seat, await game.again(seat), { beganByPress: true });
  });
}
