import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  DiscordAPIError,
  OAuth2Routes,
  PermissionFlagsBits,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { type Command, definitionOf } from './command.ts';

export interface Registration {
  readonly rest: REST;
  readonly applicationId: string;
  /** Register in this server alone. */
  readonly guildId: string | undefined;
  readonly commands: readonly Command[];
}

/** The bot has not been invited to the server that its commands are meant for. */
export class NotInServer extends Error {
  readonly invite: string;

  constructor(applicationId: string, guildId: string) {
    super(`The bot is not in server ${guildId}`);
    this.invite = inviteLink(applicationId, guildId);
  }
}

const NO_SERVER = new Set<unknown>([RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild]);

/** What Discord adds to a command that it was given. */
const ADDED = new Set(['id', 'application_id', 'guild_id', 'version', 'dm_permission', 'default_permission']);
const GLOBAL_ONLY = new Set(['contexts', 'integration_types']);

/** Leaves out additions and defaults, so that what was sent compares equal to what comes back. */
function essence(commands: readonly { name: string }[], isGlobal: boolean): unknown {
  const json = JSON.stringify(
    commands.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
    (key, value: unknown) => {
      const isEmpty = value === false || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
      const isAdded = ADDED.has(key) || key.endsWith('_localized') || (!isGlobal && GLOBAL_ONLY.has(key));
      return key && (isEmpty || isAdded) ? undefined : value;
    },
  );
  return JSON.parse(json);
}

function routeOf({ applicationId, guildId }: Registration): `/${string}` {
  return guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
}

function definitionsOf({ commands, guildId }: Registration): { name: string }[] {
  return commands.map((command) => definitionOf(command, !guildId));
}

async function currentCommands(registration: Registration): Promise<APIApplicationCommand[]> {
  const { rest, applicationId, guildId } = registration;
  const query = new URLSearchParams({ with_localizations: 'true' });
  try {
    return (await rest.get(routeOf(registration), { query })) as APIApplicationCommand[];
  } catch (error) {
    const isOutside = guildId && error instanceof DiscordAPIError && NO_SERVER.has(error.code);
    throw isOutside ? new NotInServer(applicationId, guildId) : error;
  }
}

export async function isRegistered(registration: Registration): Promise<boolean> {
  const current = await currentCommands(registration);
  const isGlobal = !registration.guildId;
  return isDeepStrictEqual(essence(current, isGlobal), essence(definitionsOf(registration), isGlobal));
}

/** Resolves to whether anything had changed. */
export async function register(registration: Registration): Promise<boolean> {
  if (await isRegistered(registration)) return false;
  await registration.rest.put(routeOf(registration), { body: definitionsOf(registration) });
  return true;
}

/** Answers to interactions need no permission. Reaching a message after its token has expired needs View Channel. */
export function inviteLink(applicationId: string, guildId?: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String(PermissionFlagsBits.ViewChannel),
    ...(guildId && { guild_id: guildId }),
  });
  return `${OAuth2Routes.authorizationURL.replace(/\/api\/v\d+/, '')}?${query.toString()}`;
}
