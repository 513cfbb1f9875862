import { type APIRole, Routes } from 'discord.js';
import type { Call } from '../../bot/call.ts';
import { answering } from '../../bot/command.ts';
import type { Feature } from '../../bot/feature.ts';
import { inviteLink } from '../../bot/registration.ts';
import { delivered, isLasting } from '../../discord/failures.ts';
import { lines } from '../../discord/text.ts';
import { dayAt, weekOf } from '../../engine/calendar.ts';
import { COSTS, charge } from '../../engine/rate-limit.ts';
import { refuse } from '../../engine/refusal.ts';
import { readTurnout } from '../../engine/scores/turnout.ts';
import { presentNameOf } from '../../engine/settings/time-zones.ts';
import { relativeTime } from '../../locales/wording.ts';
import { serverLock } from '../../store/kind.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import { formerChampions, uncrown } from './champion-role.ts';
import { checkChampion, checkChannel, checkMember, checkPing, type PickedChannel } from './checks.ts';
import { morningMessage, readDailies } from './morning-post.ts';
import { morningKinds } from './records.ts';
import { isResting, readMorningPlan, reschedule, turnOff, turnOn, USUAL_HOUR } from './schedule.ts';
import { morningTasks } from './task.ts';
import { dayStandingsMessage, MORNING_ACTIONS, offerMessage, planState } from './views.ts';

/** In this week and the last. */
const REGULAR_DAYS = 3;

export async function announceOn(
  call: Call,
  {
    channel,
    hour = USUAL_HOUR,
    ping,
    champion,
  }: { channel: PickedChannel; hour?: number; ping?: APIRole; champion?: APIRole },
): Promise<void> {
  const { reply, text, settings } = call;
  checkMember(call, champion !== undefined);
  checkChannel(call, channel);
  if (ping) checkPing(call, ping, channel);
  if (champion) await checkChampion(call, champion);
  const first = await turnOn(call, {
    channel: channel.id,
    hour,
    ping: ping?.id,
    champion: champion?.id,
  });
  const when = {
    channel: `<#${channel.id}>`,
    hour: `${hour}:00`,
    zone: `\`${presentNameOf(settings.timeZone)}\``,
    time: relativeTime(first),
  };
  await reply.tell(
    lines(
      `☀️ ${text.morning.on(when)}`,
      champion && `👑 ${text.morning.championOn({ role: `<@&${champion.id}>` })}`,
    ),
  );
  // The holders of a role that is no longer the champion's lose it.
  await uncrown(call, call.delivery, () => false);
}

export async function announceOff(call: Call): Promise<void> {
  await turnOff(call);
  await uncrown(call, call.delivery, () => true);
  const isStuck = (await formerChampions(call)).length > 0;
  await call.reply.tell(
    lines(call.text.morning.off, isStuck && `⚠️ ${call.text.morning.roleStopped.noPermission}`),
  );
}

export async function showDay(call: Call): Promise<void> {
  charge(call, COSTS.post);
  const day = dayAt(call.play.now(), call.settings.timeZone);
  await call.reply.post(
    await morningMessage(call, call.delivery, { day, isAnswer: true, namesChampions: day === weekOf(day) }),
  );
}

/** The morning post's line in `/settings show`. */
async function planLine(call: Call): Promise<[label: string, value: string]> {
  const { delivery, scope, text } = call;
  const plan = await readMorningPlan(call);
  const state = planState(text, plan, {
    isAtRest: plan !== undefined && (await isResting(call, plan)),
    invite: delivery.memberships.hasBot(scope) ? undefined : inviteLink(call.applicationId, call.serverId),
    hasFormerChampions: (await formerChampions(call)).length > 0,
  });
  return [text.morning.post, state];
}

/** Once, in a server that has been played in on several days lately and has never had the post. */
async function offerPost(call: Call): Promise<void> {
  const { play, scope, delivery } = call;
  if (!call.isAdmin || !delivery.memberships.hasBot(scope)) return;
  const offering = play.store.transact(serverLock(scope), async (tx) => {
    if ((await tx.read(morningKinds.offer(scope))) || (await tx.read(morningKinds.plan(scope)))) return false;
    if ((await readTurnout(call)).slice(-2).flatMap(({ days }) => days).length < REGULAR_DAYS) return false;
    tx.write(morningKinds.offer(scope), { at: play.now() });
    return true;
  });
  if (await unlessUnreadable(offering)) await call.reply.tell(offerMessage(call.text));
}

async function announceHere(call: Call): Promise<void> {
  checkMember(call, false);
  // A press says what the bot may do here, but not whether this is a thread.
  const here = await delivered<PickedChannel>(call.delivery.rest.get(Routes.channel(call.channel))).catch(
    (error: unknown) => {
      if (!isLasting(error)) throw error;
      return refuse({
        code: 'cannotPost',
        missing: ['viewChannel'],
        invite: inviteLink(call.applicationId, call.serverId),
      });
    },
  );
  // An old offer must not undo the choices made since.
  const plan = await readMorningPlan(call);
  if (plan?.isOn) return call.reply.tell((await planLine(call)).join(': '));
  await announceOn(call, { channel: { ...here, app_permissions: call.botPermissions } });
}

export const morning = {
  kinds: Object.values(morningKinds),
  tasks: morningTasks,
  actions: answering(MORNING_ACTIONS, {
    async 'day-standings'(call, { day }) {
      const { yesterday, today } = await readDailies(call, day);
      await call.reply.tell(dayStandingsMessage(call, [...today, ...yesterday]));
    },
    'announce-here': announceHere,
  }),
  setting: planLine,
  afterCommand: offerPost,
  onZoneChange: reschedule,
  async beforeForgetting(call) {
    await uncrown(call, call.delivery, (user) => user === call.player.id);
    return undefined;
  },
} satisfies Feature;
