import type { GameId, GameName } from '../../store/fields.ts';
import type { Caller, Game, GameTypes, Seat, Surroundings } from '../contract.ts';
import { gameNamed } from '../play.ts';
import { isPublic, type Place } from './place.ts';
import type { Outcome, Session } from './records.ts';
import { atSeat } from './seat.ts';
import { venueOf } from './venue.ts';

export interface Ending {
  readonly outcome: Outcome;
  readonly cost: number;
  readonly par: number;
  /** Who gave a shared game up. */
  readonly stoppedBy?: string;
  /** Largest first. */
  readonly payouts: readonly { name: string; points: number; heldByCap: boolean }[];
}

/** A game as its players may see it. Views get nothing else. */
export interface Board<T extends GameTypes = GameTypes> {
  readonly game: GameName;
  readonly place: Place;
  readonly isPrivate: boolean;
  readonly venue: string;
  /** As its venue made them. */
  readonly surroundings: Surroundings;
  readonly id: GameId;
  readonly turn: number;
  readonly view: T['view'];
  /** Why the move just asked for changed nothing. */
  readonly notice?: T['notice'];
  /** The move just asked for changed nothing, as it came too soon after this player's. */
  readonly heldBy?: string;
  readonly starter?: string;
  readonly lastMover?: string;
  readonly ending?: Ending;
  /** The message that last became this game's board. */
  readonly shownIn?: string;
  /** On a first board: the ending of the idle game that made way for it, and where that game was shown. */
  readonly replaced?: { message: string; board: Board<T> };
}

function endingOf(game: Game, { outcome, state, movers, stoppedBy }: Session): Ending | undefined {
  if (!outcome) return undefined;
  const { cost, par } = game.score(state);
  const payouts = Object.values(movers)
    .map(({ name, points = 0, heldByCap = false }) => ({ name, points, heldByCap }))
    .sort((a, b) => b.points - a.points);
  return { outcome, cost, par, payouts, stoppedBy: stoppedBy?.name };
}

export async function boardOf<T extends GameTypes>(
  seat: Seat<T>,
  session: Session<T['state']>,
  notice?: T['notice'],
): Promise<Board<T>> {
  const { game, place } = seat;
  const ending = endingOf(game, session);
  const venue = await venueOf(seat, session);
  const surroundings = await venue.surroundings(seat, session);
  return {
    game: game.name,
    place,
    isPrivate: !isPublic(place),
    venue: venue.name,
    surroundings,
    id: session.id,
    turn: session.turn,
    view: await game.view(
      seat,
      session.state,
      ending !== undefined && !surroundings.hidesAnswer && !session.isHushed,
    ),
    notice,
    starter: session.starter?.name,
    lastMover: session.movers[session.lastMover ?? '']?.name,
    ending,
    shownIn: session.board?.message,
  };
}

/**
 * Notes the message that a fresh board became. Resolves to the message that it outdates; or to the ending, if the
 * game ended while the board was on its way.
 */
export function noteBoard(
  caller: Caller,
  { game, id, place, turn, ending }: Board,
  message: string,
): Promise<{ outdated?: string; ended?: Board }> {
  return atSeat(caller, gameNamed(caller, game), place, async (seat) => {
    const session = await seat.tx.read(seat.sessionKey);
    if (session?.id !== id || session.board?.message === message) return {};
    // Replies can overtake each other.
    if (session.board && session.board.turn > turn) return { outdated: message };
    seat.tx.write(seat.sessionKey, { ...session, board: { message, turn } });
    return session.outcome && !ending
      ? { ended: await boardOf(seat, session) }
      : { outdated: session.board?.message };
  });
}

const OLDER_BOARDS_KEPT = 100;

/** So that a moderator can still remove it. */
export function noteOlderBoard(caller: Caller, { game, id, place }: Board, message: string): Promise<void> {
  return atSeat(caller, gameNamed(caller, game), place, async ({ tx, sessionKey }) => {
    const session = await tx.read(sessionKey);
    if (session?.id !== id) return;
    tx.write(sessionKey, {
      ...session,
      olderBoards: [...(session.olderBoards ?? []), message].slice(-OLDER_BOARDS_KEPT),
    });
  });
}
