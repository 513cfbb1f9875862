import { RESTJSONErrorCodes } from 'discord.js';
import { hasCode, isLasting, retryAfterOf } from './failures.ts';
import type { Message } from './message.ts';
import type { Posted, PostedMessages } from './posted-messages.ts';
import type { Reply } from './reply.ts';

/** Discord takes about five edits in five seconds in a channel, and boards may need some of those. */
const GATHER_MS = 2000;

export interface Edit {
  /** Of two edits to one message, the higher shows the later state. One that reads the store as it renders needs none. */
  readonly version?: number;
  /** Called only if this edit is sent. */
  readonly render: () => Message | Promise<Message>;
  /** The press that asked for it, if one did. */
  readonly reply?: Reply;
}

/** A message that a feature keeps up to date, such as a race's card. */
export interface Live {
  /** Tells it from every other, in any scope. */
  readonly name: string;
  /** Where it is now, if anywhere. */
  find(): Promise<Posted | undefined>;
  render(): Promise<Message>;
  /** It was deleted, or only a press can reach it. */
  lost(at: Posted): Promise<void>;
}

/** What a drained lane holds. A Map's outgrown tables keep their entries, and an edit holds its whole interaction. */
const SPENT: Edit = { render: () => ({}) };

interface Lane {
  newest: Edit;
  waiting?: { reply?: Reply };
  /** Resolves to why the last edit failed, if it did. */
  done?: Promise<unknown>;
}

interface Gathering {
  next?: Live;
  readonly sent: Promise<void>;
  timer?: NodeJS.Timeout;
}

/**
 * Discord may apply concurrent edits in any order, so each message has one in flight. The newest
 * press that waits behind it carries the next edit; those it overtakes are only acknowledged.
 */
export class Edits {
  readonly #posted: PostedMessages;
  readonly #report: (error: unknown) => void;
  readonly #lanes = new Map<string, Lane>();
  /** Edits that wait out a rate limit, outside their lane so that a press can pass. */
  readonly #postponed = new Map<string, { edit: Edit; timer: NodeJS.Timeout }>();
  readonly #gatherings = new Map<string, Gathering>();
  #isStopped = false;

  constructor(posted: PostedMessages, report: (error: unknown) => void) {
    this.#posted = posted;
    this.#report = report;
  }

  /** Resolves when the message shows this edit or a later one, or when that has failed or been put off. */
  async show(target: Posted, edit: Edit): Promise<void> {
    const isFirst = !this.#lanes.has(target.message);
    const error = await this.#enqueue(target, edit);
    if (error && isFirst && !this.#postponed.has(target.message)) this.#report(error);
  }

  /** Brings it up to date now. Rejects if that is worth trying again, as due work then does. */
  async refresh(live: Live): Promise<void> {
    const target = await live.find();
    if (!target) return;
    if (!this.#posted.canReach(target)) return live.lost(target);
    const error = await this.#enqueue(target, { render: () => live.render() });
    if (isLasting(error)) await live.lost(target);
    else if (error) throw error;
  }

  /** The first change shows at once, and those just after it share one edit. */
  refreshSoon(live: Live): void {
    const open = this.#gatherings.get(live.name);
    if (open) open.next = live;
    if (open || this.#isStopped) return;
    const goOn = (): void => {
      this.#gatherings.delete(live.name);
      if (gathering.next) this.refreshSoon(gathering.next);
    };
    const rest = (ms = 0): void => {
      gathering.timer = setTimeout(goOn, Math.max(ms, GATHER_MS)).unref();
    };
    const sent = this.refresh(live).then(
      () => rest(),
      (error: unknown) => {
        this.#report(error);
        rest(retryAfterOf(error));
      },
    );
    const gathering: Gathering = { sent };
    this.#gatherings.set(live.name, gathering);
  }

  /** Deletes a message, once no edit of it is on its way. */
  async remove(target: Posted): Promise<void> {
    await this.#lanes.get(target.message)?.done;
    this.#takePostponed(target.message);
    await this.#posted.remove(target);
  }

  /** Sends all that is being gathered, and resolves once it shows. */
  async flush(): Promise<void> {
    for (const [name, gathering] of [...this.#gatherings]) {
      await gathering.sent;
      clearTimeout(gathering.timer);
      if (this.#gatherings.get(name) === gathering) this.#gatherings.delete(name);
      if (gathering.next) await this.refresh(gathering.next).catch(this.#report);
    }
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.flush();
    for (const message of this.#postponed.keys()) this.#takePostponed(message);
  }

  #enqueue(target: Posted, edit: Edit): Promise<unknown> {
    const lane = this.#lanes.get(target.message) ?? { newest: this.#takePostponed(target.message) ?? edit };
    this.#lanes.set(target.message, lane);
    if ((edit.version ?? Infinity) >= (lane.newest.version ?? 0)) lane.newest = edit;
    const overtaken = lane.waiting?.reply;
    if (edit.reply && overtaken) void this.#acknowledge(target, overtaken);
    lane.waiting = { reply: edit.reply ?? overtaken };
    lane.done ??= this.#drain(target, lane);
    return lane.done;
  }

  #takePostponed(message: string): Edit | undefined {
    const { edit, timer } = this.#postponed.get(message) ?? {};
    clearTimeout(timer);
    this.#postponed.delete(message);
    return edit;
  }

  async #acknowledge({ message }: Posted, reply: Reply): Promise<void> {
    if (await reply.acknowledge()) this.#posted.noteAddress(message, reply.original);
  }

  async #drain(target: Posted, lane: Lane): Promise<unknown> {
    let failure: unknown;
    while (lane.waiting) {
      if (failure) this.#report(failure);
      const { reply } = lane.waiting;
      lane.waiting = undefined;
      failure = await this.#send(target, lane, reply).catch((error: unknown) => error);
    }
    this.#lanes.delete(target.message);
    const waitMs = retryAfterOf(failure);
    if (waitMs && !this.#isStopped) {
      const edit = { ...lane.newest, reply: undefined };
      const timer = setTimeout(() => void this.show(target, edit), waitMs).unref();
      this.#postponed.set(target.message, { edit, timer });
    }
    lane.newest = SPENT;
    return failure;
  }

  async #send(target: Posted, lane: Lane, reply: Reply | undefined): Promise<void> {
    if (reply) {
      try {
        await reply.update(await lane.newest.render());
        return this.#posted.noteAddress(target.message, reply.original);
      } catch (error) {
        this.#report(error);
        // Its token may be the only way left to a private board.
        const acknowledging = reply.isSpentBy(error) ? undefined : this.#acknowledge(target, reply);
        if (hasCode(error, RESTJSONErrorCodes.UnknownMessage) || lane.waiting) return;
        await acknowledging;
      }
    }
    // The move is saved, so the message should show it even though this press could not carry it.
    await this.#posted.edit(target, await lane.newest.render());
  }
}
