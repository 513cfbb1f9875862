import { type REST, RequestMethod, Routes, SnowflakeUtil } from 'discord.js';
import { MINUTE, SECOND } from '../games/time.ts';

/** Discord stops waiting for an answer after 3 seconds, and tells the player that nothing happened. */
export const TOO_OLD = MINUTE;
const ASK_EVERY = 10 * MINUTE;
const WORTH_A_WARNING = 30 * SECOND;
/** Two readings that differ by less than this agree. */
const SLACK = 3 * SECOND;

/**
 * Discord's time, read from the `Date` of its answers and the ids of its interactions, and carried on by a
 * counter that setting the host's clock does not move.
 */
export class DiscordClock {
  readonly #steady: () => number;
  readonly #warn: (text: string) => void;
  /** Discord's time less the counter's, and the same for the host's. */
  #offset: number;
  #hostOffset: number;
  #source: 'host' | 'dates' | 'ids' = 'host';
  #late: { offset: number; heardAt: number } | undefined;
  #askedAt = 0;
  #hasWarned = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(warn: (text: string) => void, steady: () => number = () => performance.now()) {
    this.#warn = warn;
    this.#steady = steady;
    this.#hostOffset = Date.now() - steady();
    this.#offset = this.#hostOffset;
  }

  readonly now = (): number => Math.round(this.#steady() + this.#offset);

  /** Resolves once Discord has told the time. */
  async start(rest: REST): Promise<void> {
    await this.#ask(rest);
    this.#timer = setInterval(() => this.#watch(rest), SECOND).unref();
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  /** Learns from an interaction's id, and says whether its player may still be waiting. */
  admits(id: string): boolean {
    const heardAt = this.#steady();
    const offset = SnowflakeUtil.timestampFrom(id) - heardAt;
    if (offset > this.#offset || this.#source === 'host')
      this.#set(offset, this.#source === 'ids' ? 'ids' : 'dates');
    if (this.#offset - offset < TOO_OLD) {
      this.#late = undefined;
      return true;
    }
    if (!this.#late || Math.abs(this.#late.offset - offset) > SLACK) this.#late = { offset, heardAt };
    // A backlog comes all at once. If all are equally late as time goes by, a proxy's own `Date` has misled us.
    if (heardAt - this.#late.heardAt < 2 * SLACK) return false;
    this.#set(offset, 'ids');
    return true;
  }

  #watch(rest: REST): void {
    const hostOffset = Date.now() - this.#steady();
    // The host's clock was set, or the machine slept while the counter stood still.
    const hasJumped = Math.abs(hostOffset - this.#hostOffset) > SLACK;
    if (hostOffset < this.#hostOffset - SLACK) {
      // discord.js keeps rate limits by the host's clock, and would wait for it to catch up.
      rest.globalReset = 0;
      rest.handlers.clear();
    }
    this.#hostOffset = hostOffset;
    if (!hasJumped && this.#steady() - this.#askedAt < ASK_EVERY) return;
    this.#ask(rest).catch(() => {
      this.#askedAt -= ASK_EVERY - MINUTE;
    });
  }

  async #ask(rest: REST): Promise<void> {
    const askedAt = this.#steady();
    this.#askedAt = askedAt;
    const response = await rest.queueRequest({ method: RequestMethod.Get, fullRoute: Routes.gatewayBot() });
    const date = Date.parse(response.headers.get('date') ?? '');
    const [earliest, latest] = [date - this.#steady(), date + SECOND - askedAt];
    await response.arrayBuffer();
    if (Number.isNaN(date) || this.#source === 'ids') return;
    this.#set(this.#offset < earliest || this.#offset > latest ? earliest : this.#offset, 'dates');
  }

  #set(offset: number, source: 'dates' | 'ids'): void {
    this.#offset = offset;
    this.#source = source;
    const skew = Date.now() - this.now();
    if (this.#hasWarned || Math.abs(skew) < WORTH_A_WARNING) return;
    this.#hasWarned = true;
    this.#warn(
      `This machine's clock is ${Math.round(Math.abs(skew) / SECOND)} s ${skew > 0 ? 'ahead of' : 'behind'} Discord's. Games go by Discord's time.`,
    );
  }
}
