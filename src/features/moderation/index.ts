// A moderator's tools. None of them reaches above the moderator, or lifts their own ban.

import { ButtonStyle, ComponentType } from 'discord.js';
import { type Actions, arg, idsOf } from '../../bot/action.ts';
import { commonAction } from '../../bot/boards/actions.ts';
import type { Call } from '../../bot/call.ts';
import { answering } from '../../bot/command.ts';
import type { Feature } from '../../bot/feature.ts';
import { input, optional } from '../../bot/inputs.ts';
import { nameOf } from '../../bot/lists.ts';
import { button, row, rowsOf, verdict } from '../../discord/message.ts';
import { bold } from '../../discord/text.ts';
import { gameNamed } from '../../engine/play.ts';
import { refuse } from '../../engine/refusal.ts';
import { ban, isBanned, unban } from '../../engine/settings/bans.ts';
import { relativeTime } from '../../locales/wording.ts';
import type { GameName, Person } from '../../store/fields.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import { duelsIn } from '../duels/removing.ts';
import { duelOption } from '../duels/views.ts';
import { latestRace } from '../races/races.ts';
import { closeFinishedRaces } from '../races/waiting.ts';
import { type Removed, remove } from './removing.ts';

/** Discord's limit on a menu. */
const MOST_DUELS = 25;

const MODERATION_ACTIONS = {
  'moderate-remove': {
    args: { game: arg.game, contest: optional(arg.contest) },
    access: 'moderator',
    isOpenToBanned: true,
  },
  'moderate-duel': {
    args: { game: arg.game },
    fields: { choice: input.text },
    access: 'moderator',
    isOpenToBanned: true,
  },
} satisfies Actions;

const moderationAction = idsOf(MODERATION_ACTIONS);

export async function banMember(
  call: Call,
  { user, minutes }: { user: Person & { isAdmin: boolean }; minutes?: number },
): Promise<void> {
  if (user.isAdmin && !call.isAdmin) refuse({ code: 'banAdmin' });
  const { banned, bannedUntil } = call.text.moderation;
  const name = bold(nameOf(call.text, user.name));
  const until = await ban(call, user, minutes);
  await closeFinishedRaces(call).catch(call.delivery.report);
  await call.reply.tell(until ? bannedUntil({ name, time: relativeTime(until) }) : banned({ name }));
}

export async function unbanMember(call: Call, { user }: { user: Person }): Promise<void> {
  if (user.id === call.player.id && !call.isAdmin && isBanned(call, user.id)) refuse({ code: 'unbanSelf' });
  await unban(call, user);
  await call.reply.tell(call.text.moderation.unbanned({ name: bold(nameOf(call.text, user.name)) }));
}

/** Where the channel has several of a game, a race and duels, the moderator says which. */
export async function removeFromChannel(call: Call, { game }: { game: GameName }): Promise<void> {
  const { play, scope, channel, reply, text } = call;
  const race = await unlessUnreadable(latestRace(play.store, call, game));
  const duels = (await duelsIn(call, game)).slice(0, MOST_DUELS);
  const rules = gameNamed(call, game);
  const own = [rules.keys.session(scope, channel), ...(rules.traces?.(call) ?? [])];
  const hasShared = (await Promise.all(own.map(({ path }) => play.store.readText(path)))).some(Boolean);
  const choices: (Removed & { label: string })[] = [
    ...(hasShared ? [{ game, label: text.names.games[game] }] : []),
    ...(race ? [{ game, contest: race.id, label: text.contest.race[game] }] : []),
  ];
  if (choices.length + duels.length < 2)
    return reply.tell(await remove(call, choices[0] ?? { game, duel: duels[0]?.id }));
  const menu = row({
    type: ComponentType.StringSelect,
    custom_id: moderationAction('moderate-duel', { game }),
    placeholder: text.buttons.duel,
    options: duels.map((duel) => duelOption(text, duel, call.settings.timeZone)),
  });
  const buttons = rowsOf(
    ...choices.map((choice) =>
      button(moderationAction('moderate-remove', choice), choice, ButtonStyle.Danger),
    ),
    button(commonAction('cancel'), { label: text.buttons.cancel }),
  );
  await reply.tell({
    content: text.moderation.which,
    components: duels.length > 0 ? [menu, ...buttons] : buttons,
  });
}

async function removeChosen(call: Call, removed: Removed): Promise<void> {
  await call.reply.update(verdict(await remove(call, removed)));
}

export const moderation = {
  actions: answering(MODERATION_ACTIONS, {
    'moderate-remove': removeChosen,
    'moderate-duel': (call, { game, choice }) => removeChosen(call, { game, duel: choice }),
  }),
} satisfies Feature;
