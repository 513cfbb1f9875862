// Which game a typed command is meant for.

import { DAY, MINUTE, SECOND } from '../../games/time.ts';
import type { Caller, Game, GameTypes, Seat } from '../contract.ts';
import { isPlace, type Place, SHARED, SOLO } from './place.ts';
import { focusKind, type Session } from './records.ts';
import { atSeat, seatAt } from './seat.ts';
import { venueOf } from './venue.ts';

/** A command typed this soon after a private game ended was meant for it. After one such, the channel's game is next. */
const JUST_AFTER = 30 * SECOND;
/** Commands sent before the ending could be seen are all meant for it. */
const IN_FLIGHT = 3 * SECOND;
/** How long `Next` may be kept waiting. */
const BETWEEN_ROUNDS = 10 * MINUTE;

function focusKey({ caller, game }: Seat): ReturnType<typeof focusKind> {
  return focusKind(caller.scope, `${game.name}.${caller.channel}.${caller.player.id}`);
}

/** Notes that the caller touched this game. It writes only when they have changed games. */
export async function noteFocus<T extends GameTypes>(seat: Seat<T>, id?: string): Promise<void> {
  const { caller, tx, game, place } = seat;
  if (place === SHARED && !game.onFocus) return dropFocus(seat);
  const key = focusKey(seat);
  const focus = await tx.read(key);
  const now = caller.play.now();
  if (focus?.place === place && (!game.onFocus || focus.game === id) && now - focus.at <= DAY) return;
  tx.write(key, { place, game: id, at: now });
  await game.onFocus?.(seat);
}

/** The caller has turned to the channel. */
export async function dropFocus(seat: Seat): Promise<void> {
  if (await seat.tx.read(focusKey(seat))) seat.tx.remove(focusKey(seat));
}

/** Whether an ended private game still takes the caller's typed commands, if only to say that it has ended. */
async function holdsFocus(seat: Seat, ended: Session): Promise<boolean> {
  const age = seat.caller.play.now() - ended.movedAt;
  if (age >= BETWEEN_ROUNDS) return false;
  if ((await (await venueOf(seat, ended)).surroundings(seat, ended)).hasNext) return true;
  if (age >= IN_FLIGHT) seat.tx.remove(focusKey(seat));
  return age < JUST_AFTER;
}

/** The game that the caller last touched here; else the channel's, or their solo game where the channel has none. */
export function addressedPlace(caller: Caller, game: Game): Promise<Place> {
  // The solo game's lock keeps one player's commands in order.
  return atSeat(caller, game, SOLO, async (solo) => {
    const { tx } = solo;
    const place = (await tx.read(focusKey(solo)))?.place;
    if (isPlace(place) && place !== SHARED) {
      const seat = seatAt(caller, game, place, tx);
      const session = await tx.read(seat.sessionKey);
      if (session && (!session.outcome || (await holdsFocus(seat, session)))) return place;
    }
    if (await tx.read(seatAt(caller, game, SHARED, tx).sessionKey)) return SHARED;
    const own = await tx.read(solo.sessionKey);
    return own && !own.outcome ? SOLO : SHARED;
  });
}
