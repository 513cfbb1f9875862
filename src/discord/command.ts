import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOptionChoice,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  InteractionContextType,
  Locale,
  type LocalizationMap,
  PermissionFlagsBits,
} from 'discord.js';
import type { Catalogue } from '../locales/catalogue.ts';
import { CATALOGUES, languageOf } from '../locales/index.ts';
import type { Call } from './call.ts';
import type { ActionName } from './custom-id.ts';
import type { Form } from './message.ts';

export type Handler = ((call: Call) => Promise<void>) & { readonly opensForm?: true };
export type Actions = Partial<Record<ActionName, Handler>>;

type Description = keyof Catalogue['commands'];
type Option = APIApplicationCommandBasicOption;

export interface Usage {
  readonly description: Description;
  readonly options?: readonly Option[];
  readonly run: Handler;
}

export type Command = (Usage | { description: Description; subcommands: Record<string, Usage> }) & {
  readonly name: string;
  /** Who may use it and its actions. Checked on every use, since a server can show a command to anyone. */
  readonly access?: 'server' | 'admin';
  /** The values to suggest for the option being typed. */
  readonly suggest?: (call: Call) => Promise<readonly string[]>;
  /** The buttons, menus and forms that it answers. */
  readonly actions?: Actions;
};

/** A form cannot be deferred, so the router does not keep such a handler waiting on the store. */
export function opensForm(make: (call: Call) => Form | Promise<Form>): Handler {
  return Object.assign(async (call: Call) => call.reply.showForm(await make(call)), {
    opensForm: true as const,
  });
}

function localised(wording: (text: Catalogue) => string): LocalizationMap {
  return Object.fromEntries(
    Object.values(Locale).flatMap((locale) => {
      const language = languageOf(locale);
      return language && language !== 'en' ? [[locale, wording(CATALOGUES[language])]] : [];
    }),
  );
}

function described(
  name: string,
  key: Description,
): Pick<Option, 'name' | 'description' | 'description_localizations'> {
  return {
    name,
    description: CATALOGUES.en.commands[key],
    description_localizations: localised((text) => text.commands[key]),
  };
}

function optionOf<Type extends Option['type']>(
  type: Type,
): (name: string, description: Description, more?: Partial<Option & { type: Type }>) => Option {
  return (name, description, more) => ({ type, ...described(name, description), ...more }) as Option;
}

export const option = {
  text: optionOf(ApplicationCommandOptionType.String),
  integer: optionOf(ApplicationCommandOptionType.Integer),
  flag: optionOf(ApplicationCommandOptionType.Boolean),
  user: optionOf(ApplicationCommandOptionType.User),
  file: optionOf(ApplicationCommandOptionType.Attachment),
};

/** A choice for each entry of one of the catalogue's lists of names. */
export function choicesOf(list: keyof Catalogue['names']): {
  choices: APIApplicationCommandOptionChoice<string>[];
} {
  const namesIn = (text: Catalogue): Record<string, string> => text.names[list];
  const choices = Object.entries(namesIn(CATALOGUES.en)).map(([value, name]) => ({
    name,
    name_localizations: localised((text) => namesIn(text)[value] ?? name),
    value,
  }));
  return { choices };
}

/** Discord takes contexts and integration types on global commands only. */
export function definitionOf(command: Command, isGlobal: boolean): Definition {
  const options =
    'subcommands' in command
      ? Object.entries(command.subcommands).map(([name, usage]) => ({
          type: ApplicationCommandOptionType.Subcommand as const,
          ...described(name, usage.description),
          options: usage.options && [...usage.options],
        }))
      : command.options && [...command.options];
  const { Guild, BotDM } = InteractionContextType;
  return {
    type: ApplicationCommandType.ChatInput,
    ...described(command.name, command.description),
    options,
    default_member_permissions:
      command.access === 'admin' ? String(PermissionFlagsBits.ManageGuild) : undefined,
    ...(isGlobal && {
      contexts: command.access ? [Guild] : [Guild, BotDM],
      integration_types: [ApplicationIntegrationType.GuildInstall],
    }),
  };
}
