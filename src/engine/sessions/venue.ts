import type { GameName } from '../../store/fields.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import { readContest } from '../contests/contest.ts';
import { isContestId } from '../contests/records.ts';
import type { Caller, Dealer, GameTypes, Seat, Surroundings, Venue } from '../contract.ts';
import { refuse } from '../refusal.ts';
import { credit } from '../scores/credit.ts';
import { scoreKinds } from '../scores/records.ts';
import { isOrdinary } from './place.ts';
import type { Session } from './records.ts';

/** The venue of the channel's game, and of a solo one. */
export const ORDINARY = 'ordinary';

export function venueNamed({ play }: Pick<Caller, 'play'>, name: string): Venue {
  return play.features.find(({ venue }) => venue?.name === name)?.venue ?? refuse({ code: 'unknownAction' });
}

async function nameOfVenue({ caller, tx, place }: Seat): Promise<string> {
  if (isContestId(place)) return (await readContest(tx, caller.scope, place)).kind;
  return isOrdinary(place) ? ORDINARY : place.slice(0, place.indexOf('-'));
}

export async function venueOf<T extends GameTypes>(
  seat: Seat<T>,
  session?: Session,
): Promise<Venue<Surroundings, T>> {
  // A venue that is made for one game seats no other.
  return venueNamed(seat.caller, session?.venue ?? (await nameOfVenue(seat))) as Venue<Surroundings, T>;
}

/** Pays a game's points. `day` is that of a daily. */
export async function payOut<T extends GameTypes>(
  seat: Seat<T>,
  session: Session<T['state']>,
  day?: string,
): Promise<Session<T['state']>> {
  const { caller, tx, game } = seat;
  const movers = await credit(tx, caller, {
    game: game.name,
    session,
    score: game.score(session.state),
    day,
  });
  const paid = { ...session, movers };
  if (session.outcome === 'won') await game.onWin?.(seat, paid);
  return paid;
}

/** For so many games, a board explains what par is. */
const GAMES_AS_NEWCOMER = 3;

export async function isNewTo(game: GameName, { caller, tx }: Dealer): Promise<boolean> {
  const player = await unlessUnreadable(tx.read(scoreKinds.player(caller.scope, caller.player.id)));
  return (player?.games[game]?.played ?? 0) < GAMES_AS_NEWCOMER;
}
