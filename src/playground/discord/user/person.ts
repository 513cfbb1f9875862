import type { PermissionsString } from 'discord.js';
import { type Cause, Interaction, Kind, type LocalForm } from '../interaction.ts';
import { LocalChannel } from '../places.ts';
import type { Snapshot } from '../snapshot.ts';
import { snowflake } from '../snowflake.ts';
import type { Action, ActionOptions, FormValues, OptionValues, Person, PersonOptions } from '../types.ts';
import type { World } from '../world.ts';
import { commandInput, type Typed } from './command-input.ts';
import { buttonInput, selectInput } from './component-input.ts';
import { formInput } from './form-input.ts';
import { Resolved } from './resolved.ts';

export class LocalPerson implements Person {
  readonly id: string;
  name: string;
  locale: string;
  permissions: PermissionsString[];
  readonly #world: World;
  #dm: LocalChannel | undefined;

  constructor(
    world: World,
    { id = snowflake(), name = 'Player', locale = 'en-US', permissions = [] }: PersonOptions,
  ) {
    this.#world = world;
    this.id = id;
    this.name = name;
    this.locale = locale;
    this.permissions = permissions;
  }

  get dm(): LocalChannel {
    // As on Discord, a person keeps one DM channel for good, so its id is made from theirs.
    this.#dm ??= new LocalChannel(this.#world, String(BigInt(this.id) ^ (1n << 56n)), this.name);
    return this.#dm;
  }

  run(
    channel: LocalChannel,
    path: string,
    values: OptionValues = {},
    { unchecked }: ActionOptions = {},
  ): Action {
    return this.#type(Kind.command, channel, { person: this, path, values, unchecked });
  }

  autocomplete(channel: LocalChannel, path: string, focused: string, soFar: OptionValues = {}): Action {
    const values = { ...soFar, [focused]: soFar[focused] ?? '' };
    return this.#type(Kind.autocomplete, channel, { person: this, path, values, focused });
  }

  press(message: Snapshot, button: string, { unchecked = false }: ActionOptions = {}): Action {
    return this.#use(message, buttonInput(message, button, unchecked), unchecked);
  }

  choose(
    message: Snapshot,
    values: string | string[],
    options: ActionOptions & { select?: string } = {},
  ): Action {
    const { select, unchecked = false } = options;
    return this.#use(message, selectInput(message, [values].flat(), select, unchecked), unchecked);
  }

  submit(form: LocalForm, values: FormValues = {}, { unchecked = false }: ActionOptions = {}): Action {
    const { openedBy: opener } = form;
    const { channel, source } = opener;
    if (opener.person !== this && !unchecked)
      throw new Error(`This form was shown to ${opener.person.name}.`);
    const data = formInput(form, values, new Resolved(this.#world, this, channel), unchecked);
    // The client sends only the message's id, so the bot gets the message as it is at the submission.
    return this.#act({
      kind: Kind.submit,
      channel,
      data,
      opener,
      source: channel.find(source?.id) ?? source,
    });
  }

  sees(channel: LocalChannel): Snapshot[] {
    if (!channel.server && channel !== this.#dm) return [];
    return channel.messages.filter(({ privateTo }) => !privateTo || privateTo === this);
  }

  #type(kind: Cause['kind'], channel: LocalChannel, typed: Typed): Action {
    if (channel.deleted && !typed.unchecked) throw new Error(`The channel ${channel.name} was deleted.`);
    const resolved = new Resolved(this.#world, this, channel);
    return this.#act({
      kind,
      channel,
      ...commandInput(this.#world.commands.offeredIn(channel), typed, resolved),
    });
  }

  #use(source: Snapshot, data: object, unchecked: boolean): Action {
    if (source.privateTo && source.privateTo !== this && !unchecked) {
      throw new Error(`Only ${source.privateTo.name} can see this message.`);
    }
    return this.#act({ kind: Kind.component, channel: source.channel, data, source });
  }

  #act(cause: Omit<Cause, 'person'>): Action {
    if (!cause.channel.server && cause.channel !== this.#dm) throw new Error("These are someone else's DMs.");
    return new Interaction(this.#world, { ...cause, person: this });
  }
}
