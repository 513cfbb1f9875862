import type {
  APIApplicationCommand,
  APIApplicationCommandOptionChoice,
  APIButtonComponent,
  APIInteractionResponse,
  APIMessage,
  APIModalInteractionResponseCallbackData,
  APIStringSelectComponent,
  PermissionsString,
} from 'discord.js';

export interface StandInOptions {
  /** The bot token that is accepted. By default a random one. */
  token?: string;
  botName?: string;
  /** The shard count that `/gateway/bot` recommends. Default 1. */
  shards?: number;
  /** Default 3 seconds, as on Discord. */
  deadlineMs?: number;
  /** Default 15 minutes, as on Discord. */
  tokenLifeMs?: number;
  heartbeatMs?: number;
  /** How long a wait on an `Action` lasts before it rejects. Default 10 seconds. */
  patienceMs?: number;
  /** Default true. Benchmarks turn it off. */
  logRequests?: boolean;
  /** The most requests, refusals, pings, interactions, files, and messages a channel, that are kept. Default 5,000. */
  history?: number;
}

/** A local Discord: gateway, REST and attachment host on loopback, and the people who use it. */
export interface StandIn {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  /** The origin that attachments are served from. */
  readonly cdnUrl: string;
  readonly token: string;
  /** Also the id of the bot's user. */
  readonly applicationId: string;
  readonly gateway: GatewayControls;
  readonly faults: Faults;
  /** In order of arrival. */
  readonly requests: LoggedRequest[];
  /** What Discord would have refused. Injected faults are not listed. */
  readonly refusals: Refusal[];
  /** Every message that notified somebody. */
  readonly pings: { messageId: string; targets: string[] }[];
  addPerson(options?: string | PersonOptions): Person;
  addServer(options?: string | ServerOptions): Server;
  /** The commands on offer in a channel; without one, the global commands. */
  commands(channel?: Channel): APIApplicationCommand[];
  /** Returns a function that stops the listening. */
  onChange(listener: (change: Change) => void): () => void;
  /** Resolves with the first truthy result of `check`, which is tried after every change and request. */
  until<T>(check: () => T, timeoutMs?: number): Promise<NonNullable<T>>;
  close(): Promise<void>;
}

export type Change =
  | { kind: 'created' | 'edited' | 'deleted'; channel: Channel; message: Message }
  | { kind: 'channel-deleted'; channel: Channel }
  | { kind: 'commands' | 'gateway' };

export interface ServerOptions {
  name?: string;
  id?: string;
  locale?: string;
  /** Picks an id that falls to this shard: `[1, 2]` is shard 1 of 2. */
  shard?: [id: number, count: number];
}

export interface Server {
  readonly id: string;
  readonly name: string;
  locale: string;
  addChannel(name?: string, id?: string): Channel;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  readonly kind: 'text' | 'thread' | 'dm';
  readonly server: Server | undefined;
  readonly parent: Channel | undefined;
  /** Oldest first, everyone's private ones included. */
  readonly messages: Message[];
  addThread(name?: string): Channel;
  delete(): void;
}

export interface PersonOptions {
  /** The display name. */
  name?: string;
  id?: string;
  locale?: string;
  /** Beyond those of an ordinary member, in every server. */
  permissions?: PermissionsString[];
}

export interface Upload {
  name: string;
  data: Uint8Array | string;
  contentType?: string;
  /** The size that the interaction claims, when it should lie. */
  claimedSize?: number;
  /** Never answer, or stop halfway through the body. */
  stall?: 'headers' | 'body';
  delayMs?: number;
  /** Answer 302. The address must be on loopback. */
  redirectTo?: string;
  /** Answer with this status, as for a purged file. */
  status?: number;
  /** The address that the interaction gives in place of the attachment host's. It must be on loopback. */
  url?: string;
}

export type OptionValue = string | number | boolean | Person | Channel | Upload;
export type OptionValues = Record<string, OptionValue | undefined>;
/** By `custom_id`. A text input that is left out keeps the text it opened with. */
export type FormValues = Record<string, string | string[] | Upload[]>;

export interface ActionOptions {
  /** Skips the checks of Discord's client, to send what an outdated or altered client could. */
  unchecked?: boolean;
}

/** Each method throws at once when Discord's client would not let the person do that. */
export interface Person {
  readonly id: string;
  name: string;
  locale: string;
  permissions: PermissionsString[];
  /** Their direct messages with the bot. */
  readonly dm: Channel;
  /** `path` is as typed, with or without the slash: `/maze new`. */
  run(channel: Channel, path: string, values?: OptionValues, options?: ActionOptions): Action;
  /** `focused` names the option being typed; its text so far is in `values`. */
  autocomplete(channel: Channel, path: string, focused: string, values?: OptionValues): Action;
  /** `button` is a custom id, a label or an emoji. The snapshot is sent as it is, so an old one makes a late press. */
  press(message: Message, button: string, options?: ActionOptions): Action;
  /** Options by value or label. `select` is a custom id; by default, the menu that offers the first one. */
  choose(message: Message, values: string | string[], options?: ActionOptions & { select?: string }): Action;
  submit(form: Form, values?: FormValues, options?: ActionOptions): Action;
  /** Oldest first: the public messages and their own private ones. */
  sees(channel: Channel): Message[];
}

/** One interaction. Its waits reject, saying why, when the bot misses the deadline or gives something else. */
export interface Action {
  readonly id: string;
  readonly token: string;
  readonly person: Person;
  readonly channel: Channel;
  /** The bot's first response, once accepted. */
  readonly callback: APIInteractionResponse | undefined;
  readonly acknowledgedInMs: number | undefined;
  /** The messages that it made or edited and that still exist, as they are now. */
  readonly messages: Message[];
  acknowledged(): Promise<APIInteractionResponse>;
  /** The first thing it showed, past any "thinking". After a deferred update this waits for an edit, which may never come. */
  answer(): Promise<Message>;
  /** The first message that it posted after its original response. */
  followUp(): Promise<Message>;
  form(): Promise<Form>;
  choices(): Promise<APIApplicationCommandOptionChoice[]>;
  /** Sends the same interaction down the gateway once more. */
  redeliver(): void;
}

export interface Form {
  readonly raw: APIModalInteractionResponseCallbackData;
  readonly title: string;
  /** The text that each text input opens with, by `custom_id`. */
  readonly values: Record<string, string>;
  readonly openedBy: Action;
}

export interface Button {
  label: string | undefined;
  emoji: string | undefined;
  customId: string | undefined;
  disabled: boolean;
  raw: APIButtonComponent;
}

export interface SentFile {
  name: string;
  url: string;
  data: Buffer;
}

/** A snapshot: an edit makes a new one and leaves this as it was. */
export interface Message {
  readonly id: string;
  readonly channel: Channel;
  readonly raw: APIMessage;
  /** The only person who sees it, if it is ephemeral. */
  readonly privateTo: Person | undefined;
  readonly ephemeral: boolean;
  readonly thinking: boolean;
  /** Content, embeds and text displays, a line apart. */
  readonly text: string;
  readonly buttons: Button[];
  readonly selects: APIStringSelectComponent[];
  readonly files: SentFile[];
  /** User ids, `&` and a role id, `everyone` or `here`. */
  readonly pings: string[];
  readonly deleted: boolean;
  /** The newest snapshot. Throws if the message was deleted. */
  now(): Message;
  /** As a moderator would, or as its reader dismisses a private one. */
  delete(): void;
}

export interface GatewayControls {
  /** The shard of each live connection. */
  readonly shards: [id: number, count: number][];
  readonly identifies: number;
  readonly resumes: number;
  recommendedShards: number;
  /** Resolves once that many connections are live. Default 1. */
  ready(connections?: number): Promise<void>;
  /** Cuts connections without a closing handshake: all of them, or one shard's. */
  drop(shard?: number): void;
  closeWith(code: number, shard?: number): void;
}

export type RouteName =
  | 'gateway'
  | 'user'
  | 'application'
  | 'getCommands'
  | 'putCommands'
  | 'callback'
  | 'followUp'
  | 'getReply'
  | 'editReply'
  | 'deleteReply'
  | 'editMessage'
  | 'deleteMessage';

export interface LoggedRequest {
  route: RouteName | 'unknown';
  method: string;
  /** Without `/api/v10` and the query. */
  path: string;
  /** The JSON body, or a multipart body's `payload_json`. */
  body: unknown;
  files: { name: string; size: number }[];
  /** Undefined until it is answered. */
  status: number | undefined;
}

export interface Refusal {
  route: RouteName | 'unknown';
  status: number;
  code: number;
  reason: string;
}

export interface FaultRule {
  /** By default every route. */
  route?: RouteName | RouteName[];
  when?: (request: LoggedRequest) => boolean;
  /** Default 1; `Infinity` makes a standing rule. */
  times?: number;
  /** An HTTP status (429, 500) or one of Discord's error codes (10062, 40060, 10008, 50013). */
  fail?: number;
  /** For 429. Default 50. */
  retryAfterMs?: number;
  /** Carries the request out although its answer fails or hangs. */
  apply?: boolean;
  holdBeforeMs?: number;
  holdAfterMs?: number;
  /** Never answers. */
  hang?: boolean;
}

export interface Fault {
  readonly hits: number;
  remove(): void;
}

export interface Faults {
  /** The round trip in milliseconds: half passes before a request takes effect, half after. */
  latency: number | ((request: LoggedRequest) => number);
  /** The first rule that matches a request applies. */
  add(rule: FaultRule): Fault;
  /** Removes every rule and the latency. */
  clear(): void;
}
