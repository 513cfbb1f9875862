import {
  type APIApplicationCommandOptionChoice,
  type APIInteraction,
  type APIMessage,
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  type RawFile,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult as Response,
  Routes,
} from 'discord.js';
import { refuse } from '../play/refusal.ts';
import { delivered, hasCode, unlessGone } from './failures.ts';
import { type Form, type Message, requestFor } from './message.ts';

/** Discord allows 3 s, and the way there takes some of it. */
const ACKNOWLEDGE_AFTER_MS = 2000;

const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });
const { InteractionHasAlreadyBeenAcknowledged: AlreadyAcknowledged, UnknownInteraction } = RESTJSONErrorCodes;

/** The answers to one interaction. It acknowledges by itself when the answer is late, and only once. */
export class Reply {
  readonly #rest: REST;
  readonly #interaction: APIInteraction;
  readonly #onAcknowledged: () => void;
  readonly #watchdog: NodeJS.Timeout;
  /** Whether Discord took the first callback; absent until one is sent, and again if it failed. */
  #acknowledged: Promise<boolean> | undefined;
  #isThinking = false;

  constructor(rest: REST, interaction: APIInteraction, onAcknowledged: () => void) {
    this.#rest = rest;
    this.#interaction = interaction;
    this.#onAcknowledged = onAcknowledged;
    this.#watchdog = setTimeout(() => void this.acknowledge(), ACKNOWLEDGE_AFTER_MS);
  }

  /** The address of the message that was pressed, or else of the first answer. */
  get original(): `/${string}` {
    return this.addressOf('@original');
  }

  addressOf(messageId: string): `/${string}` {
    return `/webhooks/${this.#interaction.application_id}/${this.#interaction.token}/messages/${messageId}`;
  }

  /** Buys time, in the quietest way that this kind of interaction allows. Never rejects. */
  acknowledge(): Promise<boolean> {
    if (this.#interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      return this.#once(Callback.ApplicationCommandAutocompleteResult, { choices: [] });
    }
    return this.#interaction.message ? this.#once(Callback.DeferredMessageUpdate) : this.think();
  }

  /** Shows "thinking", privately: visibility is fixed here, and the answer may be a refusal. */
  think(): Promise<boolean> {
    this.#isThinking ||= !this.#acknowledged;
    return this.#once(Callback.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
  }

  async tell(message: Message | string): Promise<void> {
    await this.#send(typeof message === 'string' ? { content: message } : message, true, false);
  }

  /** Resolves to the new message's id. */
  async post(message: Message, { isPrivate = false } = {}): Promise<string> {
    return (await this.#send(message, isPrivate, true)) ?? '';
  }

  /** Replaces the message that was pressed. */
  async update(message: Message): Promise<void> {
    const { body, files } = requestFor(message);
    if (this.#acknowledged && (await this.#acknowledged)) await this.#edit(message);
    else await this.#callback(Callback.UpdateMessage, body, files);
  }

  async showForm(form: Form): Promise<void> {
    if (this.#acknowledged) refuse({ code: 'formTooLate' });
    await this.#callback(Callback.Modal, form);
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    await this.#once(Callback.ApplicationCommandAutocompleteResult, { choices });
  }

  /** Whether nothing more can or need be said after this failure. */
  isSpentBy(error: unknown): boolean {
    return !this.#isThinking && hasCode(error, UnknownInteraction, AlreadyAcknowledged);
  }

  /** Resolves once no callback is on its way. */
  async settled(): Promise<void> {
    await this.#acknowledged;
  }

  async #send(message: Message, isPrivate: boolean, wantsId: boolean): Promise<string | undefined> {
    const { body, files } = requestFor(message, isPrivate ? MessageFlags.Ephemeral : 0);
    if (!this.#acknowledged || !(await this.#acknowledged)) {
      this.#isThinking = false;
      try {
        const response = await this.#callback(Callback.ChannelMessageWithSource, body, files, wantsId);
        return response?.resource?.message?.id;
      } catch (error) {
        if (!hasCode(error, AlreadyAcknowledged)) throw error;
      }
      // A call that seemed to fail did arrive: this message, or a deferral before it.
      const { id, flags = 0 } = await delivered<APIMessage>(this.#rest.get(this.original, { auth: false }));
      this.#isThinking = (flags & MessageFlags.Loading) !== 0;
      if (!this.#isThinking && id !== this.#interaction.message?.id) return id;
    }
    if (this.#isThinking) {
      // A follow-up would take the place of "thinking", and with it its privacy.
      const edited = await unlessGone(this.#edit(isPrivate ? message : { content: '✅' }));
      this.#isThinking = false;
      if (edited && isPrivate) return edited.id;
    }
    const { application_id, token } = this.#interaction;
    const request = this.#rest.post(Routes.webhook(application_id, token), { body, files, auth: false });
    return (await delivered<APIMessage>(request)).id;
  }

  #edit(message: Message): Promise<APIMessage> {
    return delivered(this.#rest.patch(this.original, { ...requestFor(message), auth: false }));
  }

  #once(type: Callback, data?: object): Promise<boolean> {
    if (!this.#acknowledged) this.#callback(type, data).catch(() => {});
    return this.#acknowledged ?? Promise.resolve(false);
  }

  #callback(
    type: Callback,
    data?: object,
    files?: RawFile[],
    withResponse = false,
  ): Promise<Response | undefined> {
    clearTimeout(this.#watchdog);
    const { id, token } = this.#interaction;
    const query = withResponse ? WITH_RESPONSE : undefined;
    const call = delivered<Response | undefined>(
      this.#rest.post(Routes.interactionCallback(id, token), {
        body: { type, data },
        files,
        query,
        auth: false,
      }),
    );
    this.#acknowledged = call.then(
      () => {
        this.#onAcknowledged();
        return true;
      },
      (error: unknown) => {
        // A retry of a call that did arrive is told so.
        if (hasCode(error, AlreadyAcknowledged)) return true;
        this.#acknowledged = undefined;
        return false;
      },
    );
    return call;
  }
}
