import {
  type APIAttachment,
  type APIInteraction,
  type APIInteractionDataResolved,
  ApplicationCommandOptionType,
  ComponentType,
  InteractionType,
} from 'discord.js';
import { refuse } from '../play/refusal.ts';
import type { Person } from '../store/records.ts';

/** Picks `value` out of a known list: a client with outdated commands, or an old button, can send anything. */
export function oneOf<T extends string>(choices: readonly T[], value: unknown): T {
  return choices.find((choice) => choice === value) ?? refuse({ code: 'unknownAction' });
}

/** A command's options, a form's fields or a menu's choice, read alike by name. */
export class Inputs {
  readonly subcommand: string = '';
  /** The option being typed, in an autocomplete. */
  readonly focused: string = '';
  readonly #values = new Map<string, unknown>();
  readonly #resolved: APIInteractionDataResolved | undefined;

  constructor({ type, data }: APIInteraction) {
    if (type === InteractionType.Ping) return;
    if ('resolved' in data) this.#resolved = data.resolved as APIInteractionDataResolved;
    if (type === InteractionType.MessageComponent) {
      if ('values' in data) this.#values.set('choice', data.values[0]);
    } else if (type === InteractionType.ModalSubmit) {
      for (const label of data.components) {
        if (label.type !== ComponentType.Label) continue;
        const field = label.component;
        this.#values.set(field.custom_id, 'values' in field ? field.values[0] : field.value);
      }
    } else if ('options' in data) {
      const [first] = data.options ?? [];
      const isNested = first?.type === ApplicationCommandOptionType.Subcommand;
      if (isNested) this.subcommand = first.name;
      for (const option of (isNested ? first.options : data.options) ?? []) {
        if ('value' in option) this.#values.set(option.name, option.value);
        if ('focused' in option && option.focused) this.focused = option.name;
      }
    }
  }

  /** Nothing if it was left out or empty. */
  text(name: string): string | undefined {
    const value = this.#values.get(name);
    return typeof value === 'string' && value !== '' ? value : undefined;
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    return this.#values.has(name) ? oneOf(choices, this.#values.get(name)) : undefined;
  }

  integer(name: string, { min = -Infinity, max = Infinity } = {}): number | undefined {
    const value = this.#values.get(name);
    if (value === undefined) return undefined;
    const fits = typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
    return fits ? value : refuse({ code: 'unknownAction' });
  }

  flag(name: string): boolean {
    return this.#values.get(name) === true;
  }

  attachment(name: string): APIAttachment | undefined {
    const id = this.text(name);
    return id === undefined
      ? undefined
      : (this.#resolved?.attachments?.[id] ?? refuse({ code: 'fileUnreachable' }));
  }

  person(name: string): Person | undefined {
    const id = this.text(name);
    if (id === undefined) return undefined;
    const user = this.#resolved?.users?.[id];
    return { id, name: this.#resolved?.members?.[id]?.nick ?? user?.global_name ?? user?.username ?? '' };
  }
}
