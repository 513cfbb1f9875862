import { InteractionType } from 'discord.js';
import { refuse } from '../engine/refusal.ts';
import { refuseIfBanned } from '../engine/settings/bans.ts';
import { isChatScope } from '../store/kind.ts';
import { type Access, type Action, parseCustomId } from './action.ts';
import type { Call, Route } from './call.ts';
import type { Answered, Command, Handler, Runnable } from './command.ts';
import { type BareRequest, type Entered, enteredIn, type Inputs, input, readInputs } from './inputs.ts';

const MOST_SUGGESTIONS = 25;

/** All that the bot answers. */
export interface Routes {
  readonly commands: readonly Command[];
  readonly actions: ReadonlyMap<string, Answered>;
}

function requireAccess(call: Call, access: Access | undefined): void {
  const inChat = isChatScope(call.scope);
  if (access && !call.inServer && !inChat) refuse({ code: 'serverOnly' });
  if (access && access !== 'group' && inChat) refuse({ code: 'needsBot' });
  if (access === 'moderator' && !call.isModerator) refuse({ code: 'moderatorOnly' });
  if (access === 'admin' && !call.isAdmin) refuse({ code: 'adminOnly' });
}

function route(
  { access, isOpenToBanned }: Action | Command,
  handler: Handler<never>,
  declared: Inputs,
  entered: Entered,
  solo?: true,
): Route {
  return {
    opensForm: handler.opensForm,
    isOpenToBanned,
    takesSolo: 'solo' in declared,
    run(call) {
      requireAccess(call, access);
      if (!isOpenToBanned) refuseIfBanned(call);
      if (solo) entered.values.set('solo', solo);
      // The handler's values were typed from these very inputs.
      return handler(call, readInputs(declared, entered) as never);
    },
  };
}

function suggesting({ options }: Runnable, { focused = '', values }: Entered): Handler<never> {
  const searchable = (text: string): string => text.toLowerCase().replaceAll('_', ' ').trim();
  const typed = searchable(input.text(values.get(focused)));
  return async (call) => {
    const found = ((await options?.[focused]?.suggest?.(call)) ?? []).filter((value) =>
      searchable(value).includes(typed),
    );
    await call.reply.suggest(found.slice(0, MOST_SUGGESTIONS).map((value) => ({ name: value, value })));
  };
}

/** Nothing for a command or an action that this version lacks. */
export function routeOf({ commands, actions }: Routes, request: BareRequest): Route | undefined {
  const { type, data, solo } = request;
  if (type === InteractionType.Ping) return undefined;
  const entered = enteredIn(request);
  if ('custom_id' in data) {
    const { name, args: given } = parseCustomId(data.custom_id);
    const action = actions.get(name);
    if (!action) return undefined;
    const { args = {}, fields } = action;
    for (const [index, argument] of Object.keys(args).entries()) entered.values.set(argument, given[index]);
    return route(action, action.run, fields ? { ...args, ...fields } : args, entered, solo);
  }
  const command = commands.find(({ name }) => name === data.name);
  const typed = command && 'subcommands' in command ? command.subcommands[entered.subcommand ?? ''] : command;
  if (!command || !typed) return undefined;
  if (type !== InteractionType.ApplicationCommand)
    return route(command, suggesting(typed, entered), {}, entered);
  return route(command, typed.run, typed.options ?? {}, entered, solo);
}
