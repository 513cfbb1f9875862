import { MINUTE } from '../games/time.ts';
import type { Transaction } from '../store/transaction.ts';
import { Recent } from './recent.ts';
import { refuse } from './refusal.ts';

export const MEBIBYTE = 1024 * 1024;

/** For each player, so that no number of players is too many. Moves cost nothing. */
export const COST_A_MINUTE = 60;

export const COSTS = {
  /** A save, a report or an export, and each started MiB of a file. */
  chore: 1,
  start: 0.25,
  /** A public message that replaces no older one. */
  post: 2,
  /** Making a maze. One is about 100 ms of CPU. */
  maze: { classic: 0, ice: 0.25, mixed: 0.5, minotaur: 2 },
};

const STORED_FOR_ONE = 64 * 1024;

export function costOfFile(bytes: number): number {
  return COSTS.chore * Math.max(1, Math.ceil(bytes / MEBIBYTE));
}

/** The part of a caller that pays. */
interface Payer {
  readonly play: { readonly rateLimit: RateLimit };
  readonly player: { readonly id: string };
}

export class RateLimit {
  readonly #now: () => number;
  readonly #spent: Recent<{ until: number; cost: number }>;
  /** Requests that have paid for some work. */
  readonly #begun = new WeakSet<Payer>();

  constructor(now: () => number) {
    this.#now = now;
    this.#spent = new Recent(MINUTE, now);
  }

  spend(request: Payer, cost: number): void {
    const now = this.#now();
    const known = this.#spent.get(request.player.id);
    const spent = known && known.until > now ? known : { until: now + MINUTE, cost: 0 };
    // Else a burst would spend it all on making mazes, and have nothing left to start one with.
    const limit = this.#begun.has(request) ? 2 * COST_A_MINUTE : COST_A_MINUTE;
    if (spent.cost + cost > limit) refuse({ code: 'tooFast', until: spent.until });
    this.#spent.set(request.player.id, { until: spent.until, cost: spent.cost + cost });
    if (cost > 0) this.#begun.add(request);
  }
}

/** Comes before the work, so that a burst cannot outrun it. What `tx` is about to store costs too. */
export function charge(caller: Payer, cost: number, tx?: Transaction): void {
  const stored = tx ? JSON.stringify([...tx.changes.values()]).length : 0;
  caller.play.rateLimit.spend(caller, cost + stored / STORED_FOR_ONE);
}
