import type { Score } from '../../games/step.ts';
import { DAY } from '../../games/time.ts';
import type { GameName } from '../../store/fields.ts';
import { pseudonym } from '../../store/kind.ts';
import type { Reader, Transaction } from '../../store/transaction.ts';
import { nextMidnight, periodsAt } from '../calendar.ts';
import type { Caller } from '../contract.ts';
import type { Mover, Session } from '../sessions/records.ts';
import { type Allowance, markerKey, type Player, pointsDuring, scoreKinds, type Tally } from './records.ts';
import { afterDaily, NO_STREAK, noteActivity } from './streaks.ts';

export interface Result {
  readonly game: GameName;
  readonly session: Session;
  readonly score: Score;
  /** Set for a daily. */
  readonly day?: string;
}

export const NO_TALLY: Tally = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  overPar: 0,
  points: 0,
  week: { stamp: '', points: 0 },
  month: { stamp: '', points: 0 },
  daily: NO_STREAK,
};

/** One player's part of a win, before any cap. */
function pointsFor({ pot, work }: Score, progress: number): number {
  return Math.max(1, Math.round((pot * progress) / work));
}

/** Last week's and last month's, with room for those that a change of time zone goes back to. */
const EARLIER_KEPT = 2;

function withPoints(
  tally: Tally,
  { play, settings }: Caller,
  points: number,
): Pick<Tally, 'week' | 'month' | 'earlier'> {
  const { week, month } = periodsAt(play.now(), settings.timeZone);
  const known = [tally.week, tally.month, ...(tally.earlier ?? [])];
  const others = (current: string): Tally['week'][] =>
    known.filter(({ stamp }) => stamp !== current && stamp.length === current.length).slice(0, EARLIER_KEPT);
  return {
    week: { stamp: week, points: pointsDuring(tally, week) + points },
    month: { stamp: month, points: pointsDuring(tally, month) + points },
    earlier: [...others(week), ...others(month)],
  };
}

function addTo(tally: Tally, caller: Caller, { session, score, day }: Result, points: number): Tally {
  const won = session.outcome === 'won';
  const played = tally.played + 1;
  // A daily that ran out counts as missed, so that its player hears of the freeze with their next one.
  const daily =
    day && session.outcome !== 'expired' ? afterDaily(tally.daily, day, won, caller.settings) : tally.daily;
  if (!won) {
    // An attempt that ran out ended at its deadline, so it ends no run of wins that came later.
    const hasWonSince = session.outcome === 'expired' && (tally.wonAt ?? Infinity) > session.movedAt;
    return { ...tally, played, daily, streak: hasWonSince ? tally.streak : 0 };
  }
  return {
    played,
    daily,
    won: tally.won + 1,
    wonAt: session.movedAt,
    streak: tally.streak + 1,
    bestStreak: Math.max(tally.bestStreak, tally.streak + 1),
    overPar: tally.overPar + score.cost - score.par,
    points: tally.points + points,
    ...withPoints(tally, caller, points),
  };
}

/** The newer of the name that a player moved under and the one on their record. */
function latestName(mover: Mover, player: Player | undefined): string {
  return player && (player.renamedAt ?? 0) >= (mover.movedAt ?? 0) ? player.name : mover.name;
}

/** What a player has used of today's cap. It keeps the deadline it began with, whatever the time zone does. */
export async function allowanceOf(
  reader: Reader,
  caller: Caller,
  id: string,
  player: Player | undefined,
): Promise<Allowance> {
  const now = caller.play.now();
  const known = player?.cap ?? (await reader.read(markerKey(caller.scope, id)));
  // A deadline days away was set by a wrong clock.
  if (known && known.until > now && known.until < now + 2 * DAY)
    return { until: known.until, used: known.used };
  return { until: nextMidnight(now, caller.settings.timeZone), used: 0 };
}

/** Adds a finished game to the record of everyone who moved in it. The server's lock must be held. */
export async function credit(
  tx: Transaction,
  caller: Caller,
  result: Result,
): Promise<Record<string, Mover>> {
  const { game, session, score } = result;
  const paying = Object.entries(session.movers).map(async ([id, mover]): Promise<[string, Mover]> => {
    const key = scoreKinds.player(caller.scope, id);
    const before = await tx.read(key);
    const cap = await allowanceOf(tx, caller, id, before);
    const isCapped =
      session.capped === 'everyone' ||
      session.capped.some((each) => each === id || each === pseudonym(caller.scope, id));
    const earned = session.outcome === 'won' ? pointsFor(score, mover.progress) : 0;
    const points = isCapped ? Math.min(earned, Math.max(0, caller.settings.dailyCap - cap.used)) : earned;
    const name =
      id === caller.player.id && session.outcome !== 'expired'
        ? caller.player.name
        : latestName(mover, before);
    const after: Player = {
      name,
      renamedAt: before && name !== before.name ? caller.play.now() : before?.renamedAt,
      cap: isCapped ? { ...cap, used: cap.used + points } : cap,
      games: { ...before?.games, [game]: addTo(before?.games[game] ?? NO_TALLY, caller, result, points) },
    };
    tx.write(key, after);
    return [id, { ...mover, name, points, heldByCap: points < earned }];
  });
  const movers = await Promise.all(paying);
  if (movers.length > 0 && session.outcome !== 'expired') {
    await noteActivity(tx, caller, session.outcome === 'won' ? result.day : undefined);
  }
  return Object.fromEntries(movers);
}
