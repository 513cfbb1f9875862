import { addDays, stampOf, weekOf } from '../../engine/calendar.ts';
import type { Caller } from '../../engine/contract.ts';
import type { Order } from '../../engine/indexes.ts';
import { pageOf } from '../../engine/paging.ts';
import type { PointsTable, Scorer } from '../../engine/scores/leaderboard.ts';
import { scoreKinds } from '../../engine/scores/records.ts';
import { directScope, serverLock } from '../../store/kind.ts';
import { type Reader, type Transaction, unlessUnreadable } from '../../store/transaction.ts';
import { type CupWeek, cupKey, cupKinds, type SolvedDaily } from './records.ts';

const DAYS_THAT_COUNT = 5;
const DAYS_IN_A_WEEK = 7;

export const CUP_PERIODS = ['cup', 'last-cup'] as const;
export type CupPeriod = (typeof CUP_PERIODS)[number];

export interface Contender {
  readonly id: string;
  readonly points: number;
}

export interface CupRow extends Scorer {
  /** From Monday. */
  readonly days: readonly { points: number; counts: boolean }[];
}

export type CupTable = PointsTable<CupRow>;

/** Where a player stands in one week's cup. */
export interface CupPlace {
  readonly rank: number;
  readonly points: number;
  readonly players: number;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** Of equal days the earlier counts. */
function bestDays({ days }: CupWeek): { day: string; points: number }[] {
  return Object.entries(days)
    .map(([day, scores]) => ({ day, points: sum(Object.values(scores)) }))
    .sort((a, b) => b.points - a.points || Number(a.day > b.day) - Number(a.day < b.day))
    .slice(0, DAYS_THAT_COUNT);
}

function totalOf(record: CupWeek): number {
  return sum(bestDays(record).map(({ points }) => points));
}

export const BY_TOTAL: Order<CupWeek, Contender> = {
  name: 'total',
  entry: (id, record) => ({ id, points: totalOf(record) }),
  compare: (a, b) => b.points - a.points,
};

export function cupWeekOf({ play, settings }: Caller, period: CupPeriod): string {
  return stampOf(period === 'cup' ? 'week' : 'last-week', play.now(), settings.timeZone);
}

/** In their own DM a player has nobody to beat. */
export function hasCup({ scope, player }: Caller): boolean {
  return scope !== directScope(player.id);
}

export async function playerName({ play, scope }: Caller, user: string): Promise<string> {
  return (await unlessUnreadable(play.store.read(scoreKinds.player(scope, user))))?.name ?? '';
}

export function readCupTable(caller: Caller, week: string, wanted: number, size: number): Promise<CupTable> {
  const { play, scope, player } = caller;
  const dates = Array.from({ length: DAYS_IN_A_WEEK }, (_, index) => addDays(week, index));
  return play.store.transact(serverLock(scope), async () => {
    const index = await play.indexes.of(cupKinds.week, scope, week);
    const ranking = index.rankedBy(BY_TOTAL);
    async function rowOf(id: string): Promise<CupRow> {
      const record = index.get(id) ?? { days: {} };
      const [points, best] = [totalOf(record), bestDays(record)];
      const days = dates.map((date) => ({
        points: sum(Object.values(record.days[date] ?? {})),
        counts: best.some(({ day }) => day === date),
      }));
      return { rank: ranking.rankOf({ id, points }), name: await playerName(caller, id), points, days };
    }
    const page = pageOf(ranking, wanted, size);
    const rows = await Promise.all(page.rows.map(({ id }) => rowOf(id)));
    const own = index.get(player.id) && (await rowOf(player.id));
    return { ...page, rows, own };
  });
}

/** Nothing until the caller has scored. It counts what the transaction has done to their own week. */
export async function readCupPlace(
  tx: Transaction,
  caller: Caller,
  week: string,
): Promise<CupPlace | undefined> {
  const { play, scope } = caller;
  const { id } = caller.player;
  await tx.lock(serverLock(scope));
  const own = hasCup(caller) && (await tx.read(cupKey(scope, week, id)));
  if (!own) return undefined;
  const index = await play.indexes.of(cupKinds.week, scope, week);
  const [ranking, points] = [index.rankedBy(BY_TOTAL), totalOf(own)];
  return index.assuming(id, own, () => ({
    rank: ranking.rankOf({ id, points }),
    points,
    players: ranking.length,
  }));
}

/** What one daily scored, and how much of that the caller's total has gained by it. */
export async function readGain(
  reader: Reader,
  { scope, player }: Caller,
  { game, day }: Pick<SolvedDaily, 'game' | 'day'>,
): Promise<{ scored: number; added: number }> {
  const { days = {} } = (await reader.read(cupKey(scope, weekOf(day), player.id))) ?? {};
  const without = { days: { ...days, [day]: { ...days[day], [game]: 0 } } };
  return { scored: days[day]?.[game] ?? 0, added: totalOf({ days }) - totalOf(without) };
}
