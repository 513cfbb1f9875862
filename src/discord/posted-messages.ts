import { createHash } from 'node:crypto';
import { type APIMessage, RESTJSONErrorCodes as Code, type REST, RequestMethod, Routes } from 'discord.js';
import { Recent } from '../engine/recent.ts';
import { MINUTE, SECOND } from '../games/time.ts';
import { isChatScope } from '../store/kind.ts';
import type { CommandLinks } from './command-links.ts';
import { delivered, hasCode, unlessGone } from './failures.ts';
import { type Message, type Payload, payloadOf } from './message.ts';
import type { Timing } from './timing.ts';
import type { TokenCalls, TokenPath } from './token-calls.ts';

/** An interaction's token lasts 15 minutes. */
const TOKEN_LIFE = 14 * MINUTE;
const PRESSING_FOR = 10 * SECOND;
const NONCE_LENGTH = 25;

export interface Posted {
  readonly scope: string;
  readonly channel: string;
  readonly message: string;
  readonly isPrivate?: boolean;
}

interface Contact {
  /** The message's address under a token that Discord has accepted. */
  address?: TokenPath;
  addressAt?: number;
  /** The bot has deleted it, or is doing so. */
  isRemoved?: boolean;
  /** The last press, and the last by anyone else. */
  presses: { by: string; at: number }[];
}

interface Parts {
  readonly rest: REST;
  readonly tokenCalls: TokenCalls;
  readonly links: CommandLinks;
  readonly timing: Timing;
  readonly now: () => number;
}

/** Posts and reaches messages outside an interaction. Tokens stay in memory: they are secrets, and soon stale. */
export class PostedMessages {
  readonly #parts: Parts;
  readonly #contacts: Recent<Contact>;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#contacts = new Recent(TOKEN_LIFE, parts.now);
  }

  noteAddress(message: string, address: TokenPath): void {
    Object.assign(this.#touch(message), { address, addressAt: this.#parts.now() });
  }

  notePress(message: string, by: string): void {
    const contact = this.#touch(message);
    contact.presses = [
      { by, at: this.#parts.now() },
      ...contact.presses.filter((press) => press.by !== by).slice(0, 1),
    ];
  }

  isPressedByOthers(message: string, than: string): boolean {
    const presses = this.#contacts.get(message)?.presses ?? [];
    return presses.some(({ by, at }) => by !== than && this.#parts.now() - at < PRESSING_FOR);
  }

  /**
   * Posts as the bot, which needs permissions in the channel, and resolves to the message's id.
   * For a few minutes, Discord answers a second post for the same `occasion` with the first.
   */
  post(channel: string, message: Message, occasion: string): Promise<string> {
    const nonce = createHash('sha256').update(`${channel} ${occasion}`).digest('hex').slice(0, NONCE_LENGTH);
    return this.postOnce(channel, message, nonce);
  }

  async postOnce(channel: string, message: Message, nonce: string): Promise<string> {
    const { rest, links } = this.#parts;
    const { body, files } = payloadOf(links.addTo(message));
    const payload = { body: { ...body, nonce, enforce_nonce: true }, files };
    return (await delivered<APIMessage>(rest.post(Routes.channelMessages(channel), payload))).id;
  }

  /** A thread that was archived meanwhile is opened again, as a post would open it. */
  async edit(posted: Posted, message: Message): Promise<void> {
    // An edit can be decided on just before a fresh board replaces its message.
    if (this.#contacts.get(posted.message)?.isRemoved) return;
    const { rest, links } = this.#parts;
    const payload = payloadOf(links.addTo(message));
    try {
      await this.#reach(posted, RequestMethod.Patch, payload);
    } catch (error) {
      if (!hasCode(error, Code.InvalidActionOnArchivedThread) || isChatScope(posted.scope)) throw error;
      await delivered(rest.patch(Routes.channel(posted.channel), { body: { archived: false } }));
      await this.#reach(posted, RequestMethod.Patch, payload);
    }
  }

  async remove(posted: Posted): Promise<void> {
    const contact = this.#touch(posted.message);
    contact.isRemoved = true;
    await unlessGone(this.#reach(posted, RequestMethod.Delete)).catch((error: unknown) => {
      contact.isRemoved = false;
      throw error;
    });
  }

  /** Whether an edit could be tried. The bot's own route reaches neither a private message nor a chat that lacks it. */
  canReach({ scope, message, isPrivate }: Posted): boolean {
    return !(isPrivate || isChatScope(scope)) || this.#addressOf(message) !== undefined;
  }

  /** A token needs no permission, so it goes first. */
  async #reach(
    { scope, channel, message, isPrivate }: Posted,
    method: RequestMethod.Patch | RequestMethod.Delete,
    payload?: Payload,
  ): Promise<void> {
    const { rest, tokenCalls, timing } = this.#parts;
    const needsToken = isPrivate || isChatScope(scope);
    const address = this.#addressOf(message);
    if (address) {
      try {
        await tokenCalls.send({ method, address, patienceMs: timing.editPatienceMs, ...payload });
        return;
      } catch (error) {
        if (needsToken || hasCode(error, Code.UnknownMessage, Code.InvalidActionOnArchivedThread))
          throw error;
      }
    }
    if (needsToken) return;
    await delivered(rest.request({ method, fullRoute: Routes.channelMessage(channel, message), ...payload }));
  }

  #addressOf(message: string): TokenPath | undefined {
    const { address, addressAt = 0 } = this.#contacts.get(message) ?? {};
    return this.#parts.now() - addressAt < TOKEN_LIFE ? address : undefined;
  }

  #touch(message: string): Contact {
    const contact = this.#contacts.get(message) ?? { presses: [] };
    this.#contacts.set(message, contact);
    return contact;
  }
}
