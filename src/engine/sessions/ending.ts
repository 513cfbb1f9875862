import { serverLock } from '../../store/kind.ts';
import type { GameTypes, Seat } from '../contract.ts';
import { noteTurnout } from '../scores/turnout.ts';
import { SHARED } from './place.ts';
import type { Outcome, Session } from './records.ts';
import { ORDINARY, venueOf } from './venue.ts';

/** The ending and its points are one atomic write, which is all that "exactly once" needs. */
export async function endGame<T extends GameTypes>(
  seat: Seat<T>,
  live: Session<T['state']>,
  outcome: Outcome,
  at = seat.caller.play.now(),
): Promise<Session<T['state']>> {
  const { caller, tx } = seat;
  await tx.lock(serverLock(caller.scope));
  const unsettled = {
    ...live,
    outcome,
    turn: live.turn + 1,
    movedAt: at,
    recent: undefined,
    hold: undefined,
    formerStarter: undefined,
    stoppedBy: outcome === 'stopped' && seat.place === SHARED ? caller.player : undefined,
  };
  const venue = await venueOf(seat, live);
  const players = outcome === 'expired' ? [] : Object.keys(live.movers);
  await noteTurnout(tx, caller, venue.name === ORDINARY ? seat.game.name : venue.name, players);
  const ended = await venue.settle(seat, unsettled);
  tx.write(seat.sessionKey, ended);
  return ended;
}

/** The session as its venue lets it be seen: an attempt that outlived its contest has ended, even if due work is late. */
export async function admitted<T extends GameTypes>(
  seat: Seat<T>,
  stored: Session<T['state']>,
): Promise<Session<T['state']>> {
  const venue = await venueOf(seat, stored);
  const session = venue.revise ? await venue.revise(seat, stored) : stored;
  const closedAt = await venue.admit?.(seat, session);
  return closedAt === undefined ? session : endGame(seat, session, 'expired', closedAt);
}

/** When anyone may stop or replace a game. One last moved in the future was moved by a wrong clock, and is idle now. */
export function idleAt<T extends GameTypes>(
  { caller, game }: Seat<T>,
  { movedAt, state }: Session<T['state']>,
): number {
  const limit = game.idleLimit(state);
  return movedAt > caller.play.now() + limit ? 0 : movedAt + limit;
}
