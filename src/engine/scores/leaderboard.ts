import { GAME_NAMES, type GameName } from '../../store/fields.ts';
import { tryDecode } from '../../store/format.ts';
import { parsePath, serverLock } from '../../store/kind.ts';
import { type Period, stampOf } from '../calendar.ts';
import type { Caller } from '../contract.ts';
import type { Order } from '../indexes.ts';
import { type Page, pageOf } from '../paging.ts';
import { type Player, pointsDuring, scoreKinds } from './records.ts';

const PAGE_ROWS = 10;

export interface Scorer {
  readonly rank: number;
  readonly name: string;
  readonly points: number;
}

/** One page of players by their points, and the caller's own row. */
export interface PointsTable<Row extends Scorer = Scorer> extends Page<Row> {
  readonly own?: Row;
}

export interface Leaderboard extends PointsTable {
  readonly game: GameName | 'all';
  readonly period: Period;
}

/** By the points of the week or month that `stamp` names, or with none of all time. */
function byPoints(game: Leaderboard['game'], stamp: string): Order<Player, { id: string; points: number }> {
  return {
    name: `${game} ${stamp}`,
    entry(id, { games }) {
      let points = 0;
      for (const name of game === 'all' ? GAME_NAMES : [game]) {
        const tally = games[name];
        if (tally) points += stamp ? pointsDuring(tally, stamp) : tally.points;
      }
      return points > 0 ? { id, points } : undefined;
    },
    compare: (a, b) => b.points - a.points,
  };
}

export function readLeaderboard(
  { play, scope, player, settings }: Caller,
  game: Leaderboard['game'],
  period: Period,
  wantedPage: number,
): Promise<Leaderboard> {
  return play.store.transact(serverLock(scope), async () => {
    const order = byPoints(game, stampOf(period, play.now(), settings.timeZone));
    const players = await play.indexes.of(scoreKinds.player, scope);
    const ranking = players.rankedBy(order);
    const rowOf = (entry: { id: string; points: number }): Scorer => ({
      rank: ranking.rankOf(entry),
      name: players.get(entry.id)?.name ?? '',
      points: entry.points,
    });
    const page = pageOf(ranking, wantedPage, PAGE_ROWS);
    const record = players.get(player.id);
    const own = record && order.entry(player.id, record);
    return { ...page, game, period, rows: page.rows.map(rowOf), own: own && rowOf(own) };
  });
}

/** Keeps the standings on a player's last seen name. */
export async function noteName({ play, scope, player: { id, name } }: Caller): Promise<void> {
  const key = scoreKinds.player(scope, id);
  if (((await play.store.read(key))?.name ?? name) === name) return;
  await play.store.transact(serverLock(scope), async (tx) => {
    const player = await tx.read(key);
    if (player) tx.write(key, { ...player, name, renamedAt: play.now() });
  });
}

/** One player's scores, or with no `user` everyone's. What they have used of today's cap stays used. */
export function resetScores({ play, scope }: Caller, user?: string): Promise<void> {
  return play.store.transact(serverLock(scope), async (tx) => {
    for (const feature of play.features) await feature.resetScores?.(tx, play.store, scope, user);
    for await (const [path, text] of play.store.texts(scoreKinds.player(scope, user).path, 200)) {
      const key = scoreKinds.player(scope, parsePath(path)?.id);
      if (user && path !== scoreKinds.player(scope, user).path) continue;
      const player = tryDecode(key, text);
      if (player && player.cap.used > 0 && player.cap.until > play.now())
        tx.write(key, { ...player, games: {} });
      else tx.remove(key);
    }
  });
}
