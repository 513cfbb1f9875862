import {
  type APIApplicationCommand,
  type APIEmbed,
  ApplicationCommandOptionType,
  ComponentType,
} from 'discord.js';
import type { Message } from './message.ts';

const MOST = { content: 2000, description: 4096, field: 1024, embeds: 6000, textDisplays: 4000 };

/**
 * Wording names a command in backticks, as in `/maze new` or `/settings set language:`. Users' text cannot:
 * its backticks are escaped, or it stands in a code block. So escapes, blocks and other code are stepped over.
 */
const CODE = /\\.|```.*?```|`\/([a-z-]+)((?: [a-z-]+(?=[ `]))?) ?([^`\n]*)`|`[^`]*`/gs;

interface Part {
  readonly type: ComponentType;
  readonly content?: string;
  readonly components?: readonly Part[];
}

function textOf({ content = '', components = [] }: Part): string {
  return content + components.map(textOf).join('');
}

function namesCommand({ content, components }: Partial<Part>): boolean {
  return content?.includes('`/') || components?.some(namesCommand) || false;
}

/** Turns the commands that a message names into links, which fill in the reader's input box. */
export class CommandLinks {
  /** By a command's name, alone and with each subcommand. */
  readonly #ids = new Map<string, string>();

  /** Until the commands are registered, their names stay as they were written. */
  learn(commands: readonly APIApplicationCommand[]): void {
    for (const { id, name, options = [] } of commands) {
      this.#ids.set(name, id);
      for (const option of options)
        if (option.type === ApplicationCommandOptionType.Subcommand)
          this.#ids.set(`${name} ${option.name}`, id);
    }
  }

  /** Only where Discord draws links, and only as far as they fit. */
  addTo(message: Message): Message {
    const { content, embeds, components } = message;
    if (!embeds && !namesCommand(message)) return message;
    const linkedEmbeds = embeds?.map((embed) => this.#inEmbed(embed));
    const text = components?.some(namesCommand) ? components.map(textOf).join('') : '';
    const hasLinks = this.#inText(text, MOST.textDisplays) !== text;
    return {
      ...message,
      content: content && this.#inText(content, MOST.content),
      embeds: JSON.stringify(linkedEmbeds ?? []).length <= MOST.embeds ? linkedEmbeds : embeds,
      components: hasLinks ? components?.map((part) => this.#inPart(part)) : components,
    };
  }

  #inText(text: string, most: number): string {
    if (!text.includes('`/')) return text;
    const linked = text.replace(CODE, (all, name = '', subcommand = '', options = '') => {
      const id = this.#ids.get(name + subcommand);
      if (!id) return all;
      return `</${name}${subcommand}:${id}>${options && ` \`${options}\``}`;
    });
    return linked.length <= most ? linked : text;
  }

  #inEmbed(embed: APIEmbed): APIEmbed {
    const { description, fields } = embed;
    return {
      ...embed,
      description: description && this.#inText(description, MOST.description),
      fields: fields?.map((field) => ({ ...field, value: this.#inText(field.value, MOST.field) })),
    };
  }

  #inPart<T extends Part>(part: T): T {
    const { type, content = '', components } = part;
    if (type === ComponentType.TextDisplay) return { ...part, content: this.#inText(content, Infinity) };
    return components ? { ...part, components: components.map((inner) => this.#inPart(inner)) } : part;
  }
}
