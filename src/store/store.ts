import { Keyv } from 'keyv';
import { LRUCache } from 'lru-cache';
import { Batcher } from './batcher.ts';
import { cannotOpen, connect } from './connect.ts';
import { type Database, endOf, rowsUnder } from './database.ts';
import { StoreUnavailable, UnreadableRecord } from './errors.ts';
import { encode, FORMAT_PATH, FORMAT_ROW, NAMESPACE, ROW_PREFIX, tryDecode } from './format.ts';
import { type Address, type Key, type Kind, parsePath, scopePrefix, serverIdOf } from './kind.ts';
import { Locks } from './locks.ts';
import { migrate } from './migrations/run.ts';
import { ALL_SHARDS, type Shards } from './shards.ts';
import { DamagedText, type Reader, Transaction } from './transaction.ts';

const CACHE = { max: 4000, maxSize: 32_000_000, maxEntrySize: 1_500_000 };

export interface StoreEvents {
  timed?(operation: 'read' | 'write', seconds: number): void;
  claimLost?(error: Error): void;
  /** Told once of each record that is found unreadable. */
  damaged?(path: string): void;
}

type Listener<T> = (at: Address, record: T | undefined) => void;

interface Commit {
  readonly epoch: number;
  readonly changes: ReadonlyMap<string, unknown>;
}

function textOf(change: unknown): string {
  if (change instanceof DamagedText) return change.text;
  return change === undefined ? '' : encode(change);
}

/** Typed, versioned records on keyv, behind a bounded write-through cache. */
export class Store implements Reader {
  readonly #database: Database;
  readonly #keyv: Keyv<string>;
  readonly #events: StoreEvents;
  readonly #locks = new Locks();
  readonly #cache = new LRUCache<string, { value: unknown }>(CACHE);
  readonly #loading = new Map<string, Promise<unknown>>();
  readonly #commits = new Batcher<Commit>((commits) => this.#save(commits));
  readonly #listeners = new Map<string, Listener<unknown>[]>();
  readonly #damaged = new Set<string>();
  #shards = ALL_SHARDS;
  #epoch = 0;
  #lastWriteFailed = false;

  constructor(database: Database, events: StoreEvents = {}) {
    this.#database = database;
    this.#events = events;
    this.#keyv = new Keyv<string>(database.adapter, {
      namespace: NAMESPACE,
      throwOnErrors: true,
      // Records arrive encoded, so that a damaged one can be told from a missing one.
      serialize: ({ value }) => value as string,
      deserialize: <Value>(text: string) => ({ value: text as Value }),
    });
  }

  /** Grows whenever someone else may have written: anything derived from earlier reads is then void. */
  get epoch(): number {
    return this.#epoch;
  }

  get queueDepth(): number {
    return this.#locks.waiting + this.#commits.waiting;
  }

  /** Becomes the only writer of these shards' records, and brings them to today's format. */
  async claim(shards: Shards, beforeMigration?: () => Promise<void>): Promise<void> {
    this.#shards = shards;
    await this.#database.claim(shards, {
      interrupted: () => {
        this.#epoch++;
        this.#cache.clear();
        this.#loading.clear();
      },
      lost: (error) => this.#events.claimLost?.(error),
    });
    await migrate(this.#database, this, shards, beforeMigration);
  }

  /** By Discord's own rule, which sends DMs to shard 0. */
  owns(scope: string): boolean {
    const { count, ids } = this.#shards;
    return count === 1 || ids.includes(Number((BigInt(serverIdOf(scope) ?? 0) >> 22n) % BigInt(count)));
  }

  read<T>(key: Key<T>): Promise<T | undefined> {
    const cached = this.#cache.get(key.path);
    if (cached) return Promise.resolve(cached.value as T | undefined);
    return (this.#loading.get(key.path) as Promise<T | undefined> | undefined) ?? this.#load(key);
  }

  readText(path: string): Promise<string | undefined> {
    return this.#timed('read', this.#keyv.get(path));
  }

  /** Tells `listener` of each record of a kind that is saved or removed, while its locks are still held. */
  watch<T>(kind: Kind<T>, listener: Listener<T>): void {
    const { name } = kind.rules;
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener as Listener<unknown>]);
  }

  /** Runs `work` after earlier holders of `lock`, and resolves once all that it wrote is saved. */
  async transact<T>(lock: string, work: (tx: Transaction) => Promise<T> | T): Promise<T> {
    const tx = new Transaction(this, this.#locks);
    await tx.lock(lock);
    let saved = false;
    try {
      const epoch = this.#epoch;
      const result = await work(tx);
      if (tx.changes.size > 0) await this.#commits.add({ epoch, changes: tx.changes });
      saved = true;
      for (const [path, record] of tx.changes) {
        const at = parsePath(path);
        if (at && !(record instanceof DamagedText))
          for (const listener of this.#listeners.get(at.kind) ?? []) listener(at, record);
      }
      return result;
    } finally {
      tx.end(saved);
    }
  }

  /** The paths of a scope's records that have been found unreadable since the start, and still are. */
  damagedIn(scope: string): string[] {
    return [...this.#damaged].filter((path) => path.startsWith(scopePrefix(scope)));
  }

  /** Every readable record whose path starts with the key's, with the rest of its path. Bypasses the cache. */
  async *scan<T>(prefix: Key<T>): AsyncGenerator<[id: string, record: T]> {
    for await (const [path, text] of this.texts(prefix.path, 200)) {
      const record = this.#decode({ ...prefix, path }, text);
      if (record !== undefined) yield [path.slice(prefix.path.length), record];
    }
  }

  /** Paths that start with a prefix, with their stored text, readable or not. Few at a time, as some are large. */
  async *texts(prefix: string, atATime = 20): AsyncGenerator<[path: string, text: string]> {
    const own = await this.readText(prefix);
    if (own !== undefined) yield [prefix, own];
    for await (const { key, value } of rowsUnder(this.#database, ROW_PREFIX + prefix, atATime)) {
      yield [key.slice(ROW_PREFIX.length), value];
    }
  }

  /** The first paths that lie strictly between two. */
  async pathsBetween(after: string, before: string, limit: number): Promise<string[]> {
    const rows = await this.#timed(
      'read',
      this.#database.page(ROW_PREFIX + after, ROW_PREFIX + before, limit),
    );
    return rows.map(({ key }) => key.slice(ROW_PREFIX.length));
  }

  /** The first segment of every path, found by skipping from one to the next. */
  async *scopes(): AsyncGenerator<string> {
    for (let after = ROW_PREFIX; ; ) {
      const [row] = await this.#timed('read', this.#database.page(after, endOf(ROW_PREFIX), 1));
      if (!row) return;
      const scope = parsePath(row.key.slice(ROW_PREFIX.length))?.scope;
      if (scope) yield scope;
      after = scope ? endOf(ROW_PREFIX + scopePrefix(scope)) : row.key;
    }
  }

  /** After a failed write it tries one, so that recovery shows without anyone playing. */
  async isHealthy(): Promise<boolean> {
    try {
      if (this.#lastWriteFailed) {
        // SQLite skips a write that changes nothing, even on a full disk.
        const changes = new Map([[FORMAT_PATH, { probedAt: Date.now() }]]);
        await this.#commits.add({ epoch: this.#epoch, changes });
      } else await this.#database.adapter.get(FORMAT_ROW.key);
      return true;
    } catch {
      return false;
    }
  }

  /** Resolves once the writes that are waiting now have been tried. */
  saved(): Promise<void> {
    return this.#commits.idle();
  }

  async close(): Promise<void> {
    await this.saved();
    await this.#database.close();
  }

  #decode<T>(key: Key<T>, text: string): T | undefined {
    const record = tryDecode(key, text);
    if (record === undefined && !this.#damaged.has(key.path)) {
      this.#damaged.add(key.path);
      this.#events.damaged?.(key.path);
    }
    return record;
  }

  #load<T>(key: Key<T>): Promise<T | undefined> {
    // A write that lands meanwhile takes this load off the list, as its result may be the older one.
    const isCurrent = (): boolean => this.#loading.get(key.path) === load;
    const load: Promise<T | undefined> = this.readText(key.path)
      .then((text) => {
        const value = text === undefined ? undefined : this.#decode(key, text);
        if (text !== undefined && value === undefined) throw new UnreadableRecord(key.path);
        if (isCurrent()) this.#cache.set(key.path, { value }, { size: text?.length || 1 });
        return value;
      })
      .finally(() => isCurrent() && this.#loading.delete(key.path));
    this.#loading.set(key.path, load);
    return load;
  }

  async #save(commits: Commit[]): Promise<void> {
    const epoch = this.#epoch;
    if (commits.some((commit) => commit.epoch !== epoch)) {
      throw new StoreUnavailable('the connection was lost');
    }
    const changes = new Map(commits.flatMap((commit) => [...commit.changes]));
    const rows = [...changes].map(([key, data]) => ({ key, value: textOf(data) }));
    try {
      await this.#timed('write', this.#keyv.setMany(rows));
      this.#lastWriteFailed = false;
      // The answer can arrive together with the connection's end, long after another process wrote.
      if (epoch !== this.#epoch) return;
      for (const { key, value } of rows) {
        const record = changes.get(key);
        if (record instanceof DamagedText) continue;
        this.#damaged.delete(key);
        this.#cache.set(key, { value: record }, { size: value.length || 1 });
      }
    } catch (error) {
      this.#lastWriteFailed = true;
      for (const { key } of rows) this.#cache.delete(key);
      throw error;
    } finally {
      for (const { key } of rows) this.#loading.delete(key);
    }
  }

  async #timed<T>(operation: 'read' | 'write', query: Promise<T>): Promise<T> {
    const began = performance.now();
    try {
      return await query;
    } catch (error) {
      throw new StoreUnavailable(error);
    } finally {
      this.#events.timed?.(operation, (performance.now() - began) / 1000);
    }
  }
}

/** Opens the store as the only writer of `shards`, making the database if need be. */
export async function openStore(
  url: string,
  {
    shards = ALL_SHARDS,
    create = true,
    beforeMigration,
    ...events
  }: StoreEvents & { shards?: Shards; create?: boolean; beforeMigration?: () => Promise<void> } = {},
): Promise<Store> {
  const database = await connect(url, { create });
  try {
    const store = new Store(database, events);
    await store.claim(shards, beforeMigration);
    return store;
  } catch (error) {
    await database.close();
    throw cannotOpen(error);
  }
}
