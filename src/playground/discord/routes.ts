import { withoutLocalizations } from './commands.ts';
import { type Draft, revise } from './compose.ts';
import { refusal } from './errors.ts';
import { Callback } from './interaction.ts';
import { followUp, replyOf, respond, webhookOf } from './replies.ts';
import { type AllowedMentions, CHANNEL_MENTIONS, INTERACTION_MENTIONS } from './rules/mentions.ts';
import { messageBody } from './rules/message.ts';
import { parse } from './rules/schema.ts';
import type { Snapshot } from './snapshot.ts';
import type { RouteName, Upload } from './types.ts';
import type { World } from './world.ts';

export interface Call {
  world: World;
  params: Partial<Record<'application' | 'server' | 'channel' | 'message' | 'interaction' | 'token', string>>;
  query: string;
  body: unknown;
  files: Upload[];
}

/** A path that holds an interaction's token needs no other; the rest need the bot's. No result means 204. */
type Route = [name: RouteName, method: string, path: RegExp, handle: (call: Call) => unknown];

const CALLBACK = /^\/interactions\/(?<interaction>\d+)\/(?<token>[^/]+)\/callback$/;
const WEBHOOK = /^\/webhooks\/(?<application>\d+)\/(?<token>[^/]+)$/;
const REPLY = /^\/webhooks\/(?<application>\d+)\/(?<token>[^/]+)\/messages\/(?<message>@original|\d+)$/;
const MESSAGE = /^\/channels\/(?<channel>\d+)\/messages\/(?<message>\d+)$/;
const COMMANDS = /^\/applications\/(?<application>\d+)(?:\/guilds\/(?<server>\d+))?\/commands$/;

export const ROUTES: Route[] = [
  ['callback', 'POST', CALLBACK, callback],
  ['followUp', 'POST', WEBHOOK, (call) => followUp(call.world, webhook(call), draftOf(call)).raw],
  ['getReply', 'GET', REPLY, (call) => reply(call).raw],
  [
    'editReply',
    'PATCH',
    REPLY,
    (call) => webhook(call).show(revise(call.world, reply(call), draftOf(call))).raw,
  ],
  ['deleteReply', 'DELETE', REPLY, (call) => reply(call).delete()],
  ['editMessage', 'PATCH', MESSAGE, editMessage],
  ['deleteMessage', 'DELETE', MESSAGE, (call) => publicMessage(call).delete()],
  ['getCommands', 'GET', COMMANDS, getCommands],
  ['putCommands', 'PUT', COMMANDS, putCommands],
  ['gateway', 'GET', /^\/gateway\/bot$/, gateway],
  ['user', 'GET', /^\/users\/@me$/, ({ world }) => world.bot],
  ['application', 'GET', /^(?:\/oauth2)?\/applications\/@me$/, application],
];

function asks({ query }: Call, name: string): boolean {
  return new URLSearchParams(query).get(name) === 'true';
}

function draftOf({ body, files }: Call, mentions: AllowedMentions = INTERACTION_MENTIONS): Draft {
  return { body: parse(messageBody, body ?? {}), files, mentions };
}

function webhook({ world, params }: Call): ReturnType<typeof webhookOf> {
  return webhookOf(world, params.application ?? '', params.token ?? '');
}

function reply(call: Call): Snapshot {
  return replyOf(webhook(call), call.params.message ?? '');
}

function callback(call: Call): object | undefined {
  const { world, params, body, files } = call;
  const interaction = world.interactions.peek(params.token ?? '');
  if (!interaction || interaction.id !== params.interaction) throw refusal(10062);
  const message = respond(world, interaction, body, files);
  if (!asks(call, 'with_response')) return undefined;
  const type: number | undefined = interaction.callback?.type;
  return {
    interaction: {
      id: interaction.id,
      type: interaction.kind,
      response_message_id: interaction.originalId,
      response_message_loading: message?.thinking,
      response_message_ephemeral: message?.ephemeral,
    },
    resource:
      type === Callback.message || type === Callback.update ? { type, message: message?.raw } : undefined,
  };
}

function publicMessage({ world, params }: Call): Snapshot {
  const channel = world.channels.get(params.channel ?? '');
  if (!channel) throw refusal(10003);
  const message = channel.find(params.message);
  if (!message) throw refusal(10008);
  if (message.ephemeral) throw refusal(10008, "only an interaction's token reaches an ephemeral message");
  return message;
}

function editMessage(call: Call): object {
  const message = revise(call.world, publicMessage(call), draftOf(call, CHANNEL_MENTIONS));
  message.channel.put(message);
  return message.raw;
}

function commandScope({ world, params: { application, server } }: Call): string | undefined {
  if (application !== world.applicationId || (server && !world.serverIds.has(server))) throw refusal(50001);
  return server;
}

function getCommands(call: Call): unknown {
  const commands = call.world.commands.list(commandScope(call));
  return asks(call, 'with_localizations') ? commands : withoutLocalizations(commands);
}

function putCommands(call: Call): object {
  const commands = call.world.commands.replace(commandScope(call), call.body);
  call.world.announce({ kind: 'commands' });
  return commands;
}

function gateway({ world: { gateway } }: Call): object {
  return {
    url: gateway.url,
    shards: gateway.recommendedShards,
    // Discord allows small bots one login in five seconds, which would only slow tests down.
    session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 64 },
  };
}

function application({ world }: Call): object {
  return {
    id: world.applicationId,
    name: world.bot.username,
    icon: null,
    description: '',
    bot: world.bot,
    bot_public: true,
    bot_require_code_grant: false,
    verify_key: '0'.repeat(64),
    team: null,
    flags: 0,
    approximate_guild_count: world.serverIds.size,
    interactions_endpoint_url: null,
    integration_types_config: { 0: {} },
  };
}
