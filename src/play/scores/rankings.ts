import { LRUCache } from 'lru-cache';
import { keys } from '../../store/keys.ts';
import { GAME_NAMES, type GameName, type Player } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import type { Transaction } from '../../store/transaction.ts';
import { Ranking } from './ranking.ts';

export const PERIODS = ['all', 'month', 'week'] as const;
export type Period = (typeof PERIODS)[number];

export interface Table {
  readonly game: GameName | 'all';
  readonly period: Period;
  /** Which week or month it is. */
  readonly stamp: string;
}

export function pointsIn(player: Player | undefined, { game, period, stamp }: Table): number {
  let points = 0;
  for (const name of game === 'all' ? GAME_NAMES : [game]) {
    const tally = player?.games[name];
    if (period === 'all') points += tally?.points ?? 0;
    else if (tally?.[period].stamp === stamp) points += tally[period].points;
  }
  return points;
}

interface ServerIndex {
  readonly epoch: number;
  readonly players: Map<string, Player>;
  readonly rankings: Map<string, Table & { ranking: Ranking }>;
}

const MOST_PLAYERS_KEPT = 50_000;

/** An index over the player records of the servers asked about lately. Callers hold the server's lock. */
export class Rankings {
  readonly #store: Store;
  readonly #servers = new LRUCache<string, ServerIndex>({
    max: 1000,
    maxSize: MOST_PLAYERS_KEPT,
    // A server larger than the whole allowance still gets its index, alone.
    sizeCalculation: ({ players }) => Math.min(players.size + 1, MOST_PLAYERS_KEPT),
  });

  constructor(store: Store) {
    this.#store = store;
  }

  async of(scope: string, table: Table): Promise<{ ranking: Ranking; players: ReadonlyMap<string, Player> }> {
    const { players, rankings } = await this.#indexOf(scope);
    const name = `${table.game}:${table.period}`;
    let known = rankings.get(name);
    if (known?.stamp !== table.stamp) {
      const entries = [...players].map(([id, player]) => ({ id, points: pointsIn(player, table) }));
      known = { ...table, ranking: new Ranking(entries) };
      rankings.set(name, known);
    }
    return { ranking: known.ranking, players };
  }

  /** The one way to change or remove a player's record, so that the index follows. */
  write(tx: Transaction, scope: string, id: string, player: Player | undefined): void {
    if (player) tx.write(keys.player(scope, id), player);
    else tx.remove(keys.player(scope, id));
    tx.onSaved(() => {
      const index = this.#servers.peek(scope);
      if (!index) return;
      for (const table of index.rankings.values()) {
        table.ranking.move(id, pointsIn(index.players.get(id), table), pointsIn(player, table));
      }
      if (player) index.players.set(id, player);
      else index.players.delete(id);
    });
  }

  drop(scope: string): void {
    this.#servers.delete(scope);
  }

  async #indexOf(scope: string): Promise<ServerIndex> {
    const { epoch } = this.#store;
    const known = this.#servers.get(scope);
    if (known?.epoch === epoch) return known;
    const index: ServerIndex = { epoch, players: new Map(), rankings: new Map() };
    for await (const [id, player] of this.#store.scan(keys.player(scope))) index.players.set(id, player);
    this.#servers.set(scope, index);
    return index;
  }
}
