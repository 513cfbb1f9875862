import type {
  APIApplicationCommand,
  APIApplicationCommandBasicOption,
  APIApplicationCommandOption,
} from 'discord.js';
import { OptionKind } from './kinds.ts';

/** Something that can be run: a command without subcommands, or one subcommand. */
export interface Runnable {
  /** Without the slash: `maze new`. */
  path: string;
  description: string;
  options: APIApplicationCommandBasicOption[];
}

interface Branch {
  name: string;
  description: string;
  options?: APIApplicationCommandOption[];
}

function isBasic(option: APIApplicationCommandOption): option is APIApplicationCommandBasicOption {
  return option.type !== OptionKind.Subcommand && option.type !== OptionKind.SubcommandGroup;
}

export function runnablesOf({ name, description, options = [] }: Branch): Runnable[] {
  if (options.every(isBasic)) return [{ path: name, description, options }];
  return options.flatMap(runnablesOf).map((inner) => ({ ...inner, path: `${name} ${inner.path}` }));
}

export function needsNothing({ options }: Runnable): boolean {
  return !options.some((option) => option.required);
}

/** Those whose path holds every typed word; the ones that begin with the text come first. */
export function searchCommands(commands: APIApplicationCommand[], typed: string): Runnable[] {
  const text = typed.replace(/^\//, '').toLowerCase();
  const words = text.split(' ');
  return commands
    .flatMap(runnablesOf)
    .filter(({ path }) => words.every((word) => path.includes(word)))
    .sort((a, b) => Number(b.path.startsWith(text)) - Number(a.path.startsWith(text)));
}

/** Splits `small fog:true` into the text before any option's name, and the named values after it. */
export function splitOptions(text: string, names: string[]): { lead: string; named: [string, string][] } {
  const [lead = '', ...rest] = text.split(new RegExp(`(?:^| )(${names.join('|')}): ?`));
  const named = rest.flatMap((name, index): [string, string][] =>
    index % 2 ? [] : [[name, rest[index + 1] ?? '']],
  );
  return { lead, named };
}
