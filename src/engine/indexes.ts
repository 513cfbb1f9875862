import { LRUCache } from 'lru-cache';
import type { Kind } from '../store/kind.ts';
import type { Store } from '../store/store.ts';

const MOST_RECORDS_KEPT = 100_000;
/** More than all the leaderboards of one week, so that only those of past weeks are dropped. */
const MOST_ORDERS_KEPT = 20;

/** Entries kept best first, so that neither a change nor a look has to sort. */
export class Ranking<Entry extends { readonly id: string }> {
  readonly #compare: (a: Entry, b: Entry) => number;
  readonly #entries: Entry[];

  /** `compare` gives 0 for a tie. */
  constructor(compare: (a: Entry, b: Entry) => number, entries: Entry[]) {
    this.#compare = compare;
    this.#entries = entries.sort((a, b) => this.#order(a, b));
  }

  get length(): number {
    return this.#entries.length;
  }

  slice(from: number, to: number): Entry[] {
    return this.#entries.slice(from, to);
  }

  /** One more than the number ahead, so ties have the same rank. */
  rankOf(entry: Entry): number {
    return this.#indexOf({ ...entry, id: '' }) + 1;
  }

  /** Either may be missing, to add or to remove. */
  replace(before: Entry | undefined, after: Entry | undefined): void {
    if (before) this.#entries.splice(this.#indexOf(before), 1);
    if (after) this.#entries.splice(this.#indexOf(after), 0, after);
  }

  #order(a: Entry, b: Entry): number {
    return this.#compare(a, b) || (a.id < b.id ? -1 : Number(a.id > b.id));
  }

  #indexOf(entry: Entry): number {
    let [low, high] = [0, this.#entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#order(this.#entries[middle] as Entry, entry) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** One way to rank a group of records. */
export interface Order<T, Entry extends { readonly id: string }> {
  /** Orders of one name are the same. */
  readonly name: string;
  /** Nothing for a record that is not ranked. */
  entry(id: string, record: T): Entry | undefined;
  readonly compare: (a: Entry, b: Entry) => number;
}

type Follow<T> = (id: string, before: T | undefined, after: T | undefined) => void;

/** A group of users' records, by user, and the rankings that were asked of them. */
export class Index<T> {
  readonly #records: Map<string, T>;
  readonly #orders = new LRUCache<string, { ranking: unknown; follow: Follow<T> }>({ max: MOST_ORDERS_KEPT });

  constructor(records: Map<string, T>) {
    this.#records = records;
  }

  get(id: string): T | undefined {
    return this.#records.get(id);
  }

  rankedBy<Entry extends { readonly id: string }>(order: Order<T, Entry>): Ranking<Entry> {
    const known = this.#orders.get(order.name);
    if (known) return known.ranking as Ranking<Entry>;
    const entries = [...this.#records].flatMap(([id, record]) => order.entry(id, record) ?? []);
    const ranking = new Ranking(order.compare, entries);
    const follow: Follow<T> = (id, before, after) =>
      ranking.replace(before && order.entry(id, before), after && order.entry(id, after));
    this.#orders.set(order.name, { ranking, follow });
    return ranking;
  }

  set(id: string, record: T | undefined): void {
    const before = this.#records.get(id);
    if (before === record) return;
    for (const { follow } of this.#orders.values()) follow(id, before, record);
    if (record) this.#records.set(id, record);
    else this.#records.delete(id);
  }

  /** Looks at the group as it will be once a change to one record is saved. */
  assuming<Seen>(id: string, record: T | undefined, look: () => Seen): Seen {
    const saved = this.#records.get(id);
    this.set(id, record);
    try {
      return look();
    } finally {
      this.set(id, saved);
    }
  }
}

/** The groups that were asked about lately, kept up with every write. Callers hold the server's lock. */
export class Indexes {
  readonly #store: Store;
  readonly #watched = new Set<unknown>();
  readonly #groups = new LRUCache<string, { epoch: number; index: Index<unknown> }>({
    max: 3000,
    maxSize: MOST_RECORDS_KEPT,
  });

  constructor(store: Store) {
    this.#store = store;
  }

  /** The records whose ids are `group.user`; with no group, those whose id is a user's alone. */
  async of<T>(kind: Kind<T>, scope: string, group?: string): Promise<Index<T>> {
    const prefix = kind(scope, group && `${group}.`);
    const { epoch } = this.#store;
    const known = this.#groups.get(prefix.path);
    if (known?.epoch === epoch) return known.index as Index<T>;
    this.#watch(kind);
    const records = new Map<string, T>();
    for await (const [id, record] of this.#store.scan(prefix)) records.set(id, record);
    const index = new Index(records);
    // A group larger than the whole allowance still gets its index, alone.
    const size = Math.min(records.size + 1, MOST_RECORDS_KEPT);
    this.#groups.set(prefix.path, { epoch, index: index as Index<unknown> }, { size });
    return index;
  }

  #watch<T>(kind: Kind<T>): void {
    if (this.#watched.has(kind)) return;
    this.#watched.add(kind);
    this.#store.watch(kind, ({ scope, id }, record) => {
      const userAt = id.lastIndexOf('.') + 1;
      this.#groups.peek(kind(scope, id.slice(0, userAt)).path)?.index.set(id.slice(userAt), record);
    });
  }
}
