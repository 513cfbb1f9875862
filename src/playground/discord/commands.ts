import type { APIApplicationCommand } from 'discord.js';
import { commandList } from './rules/command.ts';
import { parse } from './rules/schema.ts';
import { snowflake } from './snowflake.ts';
import type { Channel } from './types.ts';

/** The registered commands: the global ones under `undefined`, each server's under its id. */
export class CommandRegistry {
  readonly #applicationId: string;
  readonly #scopes = new Map<string | undefined, APIApplicationCommand[]>();

  constructor(applicationId: string) {
    this.#applicationId = applicationId;
  }

  list(serverId?: string): APIApplicationCommand[] {
    return this.#scopes.get(serverId) ?? [];
  }

  replace(serverId: string | undefined, body: unknown): APIApplicationCommand[] {
    const commands = parse(commandList, body).map(
      ({ dm_permission, contexts, integration_types, ...command }) => ({
        id: this.list(serverId).find(({ name }) => name === command.name)?.id ?? snowflake(),
        application_id: this.#applicationId,
        version: snowflake(),
        ...command,
        name_localizations: command.name_localizations ?? null,
        description_localizations: command.description_localizations ?? null,
        ...(serverId
          ? { guild_id: serverId }
          : {
              dm_permission: dm_permission ?? true,
              contexts: contexts ?? null,
              integration_types: integration_types ?? [0],
            }),
      }),
    );
    this.#scopes.set(serverId, commands as APIApplicationCommand[]);
    return this.list(serverId);
  }

  offeredIn({ server }: Channel): APIApplicationCommand[] {
    const context = server ? 0 : 1;
    const global = this.list().filter(
      (command) => command.contexts?.includes(context) ?? (server || command.dm_permission),
    );
    return server ? [...this.list(server.id), ...global] : global;
  }
}

export function withoutLocalizations(commands: APIApplicationCommand[]): unknown {
  return JSON.parse(
    JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)),
  );
}
