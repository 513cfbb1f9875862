import {
  type APIInteraction,
  type APIMessage,
  type APIUser,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type REST,
} from 'discord.js';
import type { CommandLinks } from '../discord/command-links.ts';
import type { Edits } from '../discord/edits.ts';
import type { FirstBoards } from '../discord/first-boards.ts';
import type { PostedMessages } from '../discord/posted-messages.ts';
import { mayPost, type Reply } from '../discord/reply.ts';
import type { Timing } from '../discord/timing.ts';
import type { TokenCalls } from '../discord/token-calls.ts';
import type { Caller } from '../engine/contract.ts';
import type { Language } from '../games/language.ts';
import type { Catalogue } from '../locales/catalogue.ts';
import { CATALOGUES, languageOf } from '../locales/index.ts';
import { chatScope, directScope, isChatScope, serverIdOf, serverScope } from '../store/kind.ts';
import type { BareRequest } from './inputs.ts';
import type { Memberships } from './memberships.ts';

/** What one process talks to Discord with. */
export interface Delivery {
  /** For calls with the bot's own token. Pass each to `delivered`. */
  readonly rest: REST;
  readonly tokenCalls: TokenCalls;
  readonly timing: Timing;
  readonly posted: PostedMessages;
  readonly edits: Edits;
  readonly links: CommandLinks;
  readonly firstBoards: FirstBoards;
  readonly memberships: Memberships;
  readonly attachmentOrigins: readonly string[];
  /** For a failure that the player need not hear of. Not `void`, as `.catch(report)` passes on what it returns. */
  readonly report: (error: unknown) => undefined;
}

/** One interaction, as a handler sees it. */
export interface Call extends Caller {
  readonly delivery: Delivery;
  readonly reply: Reply;
  readonly routeOf: (request: BareRequest) => Route | undefined;
  readonly request: BareRequest;
  readonly applicationId: string;
  /** Absent in a DM or a chat. */
  readonly serverId: string | undefined;
  /** The ids of the member's roles. */
  readonly roles: readonly string[];
  /** The member's permission bits in this channel. */
  readonly permissions: bigint;
  /** The bot's, as Discord writes them. */
  readonly botPermissions: string;
  /** Whether the bot may post in this channel by itself. */
  readonly mayPost: boolean;
  /** The message that was pressed. */
  readonly message: APIMessage | undefined;
  /** One that has added the bot, or its commands. */
  readonly inServer: boolean;
  readonly isAdmin: boolean;
  /** The player's, as Discord names it, which may be a language that the bot lacks. */
  readonly locale: string;
  /** In the player's language, for private replies. */
  readonly text: Catalogue;
  /** In the server's language, for boards and all that is public. */
  readonly serverText: Catalogue;
}

function userOf({ member, user }: APIInteraction): APIUser {
  return member?.user ?? (user as APIUser);
}

function channelOf({ channel, channel_id }: APIInteraction): string {
  return channel?.id ?? channel_id ?? '';
}

function isUserInstall({ authorizing_integration_owners: owners }: APIInteraction): boolean {
  return !(ApplicationIntegrationType.GuildInstall in owners);
}

/** A server that has the bot plays by its own rules, even when a player's own install brought the command. */
export function scopeOf(interaction: APIInteraction, memberships: Memberships): string {
  const { guild_id: server, context } = interaction;
  if (server)
    return isUserInstall(interaction) && !memberships.hasBot(serverScope(server))
      ? chatScope(server)
      : serverScope(server);
  return context === InteractionContextType.PrivateChannel
    ? chatScope(channelOf(interaction))
    : directScope(userOf(interaction).id);
}

export function playerLanguage(interaction: APIInteraction): Language | undefined {
  return 'locale' in interaction ? languageOf(interaction.locale) : undefined;
}

/** The language of a server whose admin has not picked one, or of a DM. */
export function defaultLanguage(interaction: APIInteraction): Language {
  return (interaction.guild_id ? languageOf(interaction.guild_locale) : playerLanguage(interaction)) ?? 'en';
}

export function callOf(
  interaction: APIInteraction,
  {
    play,
    delivery,
    routeOf,
    reply,
    settings,
  }: Pick<Call, 'play' | 'delivery' | 'routeOf' | 'reply' | 'settings'>,
): Call {
  const { member } = interaction;
  const user = userOf(interaction);
  const permissions = BigInt(member?.permissions ?? 0);
  const has = (flag: bigint): boolean => (permissions & (flag | PermissionFlagsBits.Administrator)) !== 0n;
  const scope = scopeOf(interaction, delivery.memberships);
  const serverId = serverIdOf(scope);
  const inServer = serverId !== undefined;
  return {
    play,
    delivery,
    routeOf,
    request: { type: interaction.type, data: interaction.data } as BareRequest,
    reply,
    settings,
    firstBoards: delivery.firstBoards,
    scope,
    channel: channelOf(interaction),
    player: { id: user.id, name: member?.nick ?? user.global_name ?? user.username },
    applicationId: interaction.application_id,
    serverId,
    roles: member?.roles ?? [],
    permissions,
    botPermissions: interaction.app_permissions,
    inServer,
    isModerator: inServer ? has(PermissionFlagsBits.ManageMessages) : !isChatScope(scope),
    isPrivateOnly: !!member && isUserInstall(interaction) && !has(PermissionFlagsBits.UseExternalApps),
    isAdmin: inServer && has(PermissionFlagsBits.ManageGuild),
    mayPost: mayPost(interaction),
    message: interaction.message,
    locale: 'locale' in interaction ? interaction.locale : settings.language,
    text: CATALOGUES[playerLanguage(interaction) ?? settings.language],
    serverText: CATALOGUES[settings.language],
  };
}

/** What is to be done with one interaction. */
export interface Route {
  readonly opensForm?: true;
  readonly isOpenToBanned?: boolean;
  readonly takesSolo: boolean;
  run(call: Call): Promise<void>;
}
