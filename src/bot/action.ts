import { randomBytes } from 'node:crypto';
import type { Field, Form } from '../discord/message.ts';
import { isContestId } from '../engine/contests/records.ts';
import { isPlace } from '../engine/sessions/place.ts';
import { GAME_NAMES, type GameId } from '../store/fields.ts';
import { type Input, type Inputs, input, type ValuesOf } from './inputs.ts';

/**
 * Who may use a command or an action: `group` is anywhere but the bot's DM, and `server` one that has added the bot.
 * Checked on every use, since a server can show a command to anyone.
 */
export type Access = 'group' | 'server' | 'moderator' | 'admin';

/**
 * A button, menu or form. Posted buttons outlive the process, so an action keeps its name and the
 * order of its arguments for good; a new argument comes last, and is optional.
 */
export interface Action {
  /** What its custom id carries, in order. */
  readonly args?: Inputs;
  /** A form's fields, or a menu's `choice`. */
  readonly fields?: Inputs;
  readonly access?: Access;
  readonly isOpenToBanned?: true;
}

export type Actions = Readonly<Record<string, Action>>;

type Declared<Action, Part extends string> =
  Action extends Record<Part, infer Found extends Inputs> ? ValuesOf<Found> : Record<never, never>;
export type ArgsOf<All, Name extends keyof All> = Declared<All[Name], 'args'>;
export type FieldsOf<All, Name extends keyof All> = Declared<All[Name], 'fields'>;

export const arg = {
  game: input.oneOf(GAME_NAMES),
  place: input.matching(isPlace),
  contest: input.matching(isContestId),
  page: input.integer(),
};

/** Names one game: its place, and its id there. */
export const onBoard = { place: arg.place, id: input.text as Input<GameId> };

const SEPARATOR = '/';
/** Between a form's action and its random stamp. */
const STAMP_MARK = '~';
const MOST_ID_LENGTH = 100;

/** The arguments may be left out where the action needs none. */
type CustomId<All> = <Name extends keyof All & string>(
  name: Name,
  ...args: Record<never, never> extends ArgsOf<All, Name>
    ? [args?: ArgsOf<All, Name>]
    : [args: ArgsOf<All, Name>]
) => string;

function idOf(name: string, action: Action | undefined, args: unknown): string {
  let id = name;
  let gap = '';
  for (const argument in action?.args) {
    const value = (args as Record<string, string | number | boolean | undefined> | undefined)?.[argument];
    gap += SEPARATOR;
    if (value === undefined) continue;
    id += gap + value;
    gap = '';
  }
  return id;
}

/** Makes the custom ids of these actions. */
export function idsOf<All extends Actions>(actions: All): CustomId<All> {
  return (name, ...[args]) => idOf(name, actions[name], args);
}

/** It has exactly the fields that its action declares. */
export function form<All extends Actions, Name extends keyof All & string>(
  actions: All,
  name: Name,
  args: ArgsOf<All, Name>,
  title: string,
  fields: Record<keyof FieldsOf<All, Name>, Field>,
): Form {
  const id = idOf(name, actions[name], args);
  // Phones show what a form first held under its id, which may be another maze or pack.
  const stamp = (STAMP_MARK + randomBytes(6).toString('base64url')).slice(
    0,
    Math.max(0, MOST_ID_LENGTH - id.length),
  );
  const components = Object.entries<Field>(fields).map(([field, make]) => make(field));
  return { custom_id: name + stamp + id.slice(name.length), title, components };
}

export function parseCustomId(id: string): { name: string; args: string[] } {
  const [head = '', ...args] = id.split(SEPARATOR);
  return { name: head.split(STAMP_MARK)[0] ?? '', args };
}
