import { isDeepStrictEqual } from 'node:util';
import { type APIApplicationCommand, OAuth2Routes, type REST, Routes } from 'discord.js';
import { type Command, definitionOf } from './command.ts';

export interface Registration {
  readonly rest: REST;
  readonly applicationId: string;
  /** Register in this server alone. */
  readonly guildId: string | undefined;
  readonly commands: readonly Command[];
}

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

export async function isRegistered(registration: Registration): Promise<boolean> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  const current = (await registration.rest.get(routeOf(registration), { query })) as APIApplicationCommand[];
  const isGlobal = !registration.guildId;
  return isDeepStrictEqual(essence(current, isGlobal), essence(definitionsOf(registration), isGlobal));
}

/** Resolves to whether anything had changed. */
export async function register(registration: Registration): Promise<boolean> {
  if (await isRegistered(registration)) return false;
  await registration.rest.put(routeOf(registration), { body: definitionsOf(registration) });
  return true;
}

/** Answers to interactions need no permission at all. */
export function inviteLink(applicationId: string): string {
  const page = OAuth2Routes.authorizationURL.replace(/\/api\/v\d+/, '');
  return `${page}?client_id=${applicationId}&scope=bot+applications.commands&permissions=0`;
}
