import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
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
  readonly application: APIApplication;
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

function routeOf({ application: { id }, guildId }: Registration): `/${string}` {
  return guildId ? Routes.applicationGuildCommands(id, guildId) : Routes.applicationCommands(id);
}

export function fetchApplication(rest: REST): Promise<APIApplication> {
  return rest.get(Routes.currentApplication()) as Promise<APIApplication>;
}

export function allowsUserInstalls({ integration_types_config: installs = {} }: APIApplication): boolean {
  return ApplicationIntegrationType.UserInstall in installs;
}

/** Discord refuses commands for a kind of install that the application does not allow. */
function definitionsOf({ application, commands, guildId }: Registration): { name: string }[] {
  const reach = allowsUserInstalls(application) ? 'anyChat' : 'servers';
  return commands.map((command) => definitionOf(command, guildId ? 'oneServer' : reach));
}

async function currentCommands(registration: Registration): Promise<APIApplicationCommand[]> {
  const { rest, application, guildId } = registration;
  const query = new URLSearchParams({ with_localizations: 'true' });
  try {
    return (await rest.get(routeOf(registration), { query })) as APIApplicationCommand[];
  } catch (error) {
    const isOutside = guildId && error instanceof DiscordAPIError && NO_SERVER.has(error.code);
    throw isOutside ? new NotInServer(application.id, guildId) : error;
  }
}

/** Enabling Activities adds one, and Discord refuses a list that leaves it out. */
function isEntryPoint({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

async function compare(
  registration: Registration,
): Promise<{ current: APIApplicationCommand[]; wanted: object[]; matches: boolean }> {
  const [current, wanted] = [await currentCommands(registration), definitionsOf(registration)];
  const isGlobal = !registration.guildId;
  const ours = current.filter((command) => !isEntryPoint(command));
  return { current, wanted, matches: isDeepStrictEqual(essence(ours, isGlobal), essence(wanted, isGlobal)) };
}

export async function isRegistered(registration: Registration): Promise<boolean> {
  return (await compare(registration)).matches;
}

/** Resolves to the commands, with their ids, and to whether anything had changed. */
export async function register(
  registration: Registration,
): Promise<{ commands: APIApplicationCommand[]; hasChanged: boolean }> {
  const { current, wanted, matches } = await compare(registration);
  if (matches) return { commands: current, hasChanged: false };
  const body = [...wanted, ...current.filter(isEntryPoint)];
  const commands = (await registration.rest.put(routeOf(registration), { body })) as APIApplicationCommand[];
  return { commands, hasChanged: true };
}

/** Answers to interactions need no permission. These are for posting unasked, and for finding and editing old messages. */
const INVITE_PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles |
  PermissionFlagsBits.ReadMessageHistory;

/** Only the champion's role needs Manage Roles, so only that link asks for it. */
export function inviteLink(applicationId: string, guildId?: string, { managesRoles = false } = {}): string {
  return authorizeLink({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String(INVITE_PERMISSIONS | (managesRoles ? PermissionFlagsBits.ManageRoles : 0n)),
    ...(guildId && { guild_id: guildId }),
  });
}

/** Adds the commands to a player's own account. */
export function userInstallLink(applicationId: string): string {
  return authorizeLink({
    client_id: applicationId,
    scope: 'applications.commands',
    integration_type: String(ApplicationIntegrationType.UserInstall),
  });
}

function authorizeLink(query: Record<string, string>): string {
  return `${OAuth2Routes.authorizationURL.replace(/\/api\/v\d+/, '')}?${new URLSearchParams(query).toString()}`;
}
