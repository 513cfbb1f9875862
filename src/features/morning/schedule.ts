import { addDays, dayAt, isPlausible, timeOf } from '../../engine/calendar.ts';
import type { Caller } from '../../engine/contract.ts';
import { scoreKinds } from '../../engine/scores/records.ts';
import { HOUR } from '../../games/time.ts';
import { dueAt, schedule } from '../../store/agenda.ts';
import { serverLock } from '../../store/kind.ts';
import { type Transaction, unlessUnreadable } from '../../store/transaction.ts';
import { type MorningPlan, morningKinds } from './records.ts';

export const USUAL_HOUR = 9;
const REST_AFTER_DAYS = 7;

export function readMorningPlan({
  play,
  scope,
}: Pick<Caller, 'play' | 'scope'>): Promise<MorningPlan | undefined> {
  return play.store.read(morningKinds.plan(scope));
}

/** The next day that is owed a post, and when. Days that were missed are not made up for. */
export function nextPost(
  { play, settings }: Caller,
  { hour, firstDay, postedOn, refusedOn }: MorningPlan,
): { day: string; at: number } {
  const today = dayAt(play.now(), settings.timeZone);
  const days = [
    today,
    firstDay,
    ...[postedOn, refusedOn?.at(-1)].map((done) => (done ? addDays(done, 1) : today)),
  ];
  const day =
    days
      .filter((each) => isPlausible(addDays(each, -1), today))
      .sort()
      .at(-1) ?? today;
  return { day, at: timeOf(day, hour, settings.timeZone) };
}

/** Whether a week has gone by with no player. */
export async function isResting(
  { play, scope, settings }: Caller,
  { firstDay }: MorningPlan,
): Promise<boolean> {
  const playedOn = await unlessUnreadable(
    play.store.read(scoreKinds.activity(scope)).then((found) => found?.playedOn ?? ''),
  );
  const weekAgo = addDays(dayAt(play.now(), settings.timeZone), -REST_AFTER_DAYS);
  return playedOn !== undefined && playedOn < weekAgo && firstDay <= weekAgo;
}

/** Changes the record, if there is one. */
export function changeMorningPlan({ play, scope }: Caller, change: Partial<MorningPlan>): Promise<void> {
  return play.store.transact(serverLock(scope), async (tx) => {
    const plan = await tx.read(morningKinds.plan(scope));
    if (plan) tx.write(morningKinds.plan(scope), { ...plan, ...change });
  });
}

/** Resolves to the time of the first post: today's if its hour is not yet over. */
export function turnOn(
  caller: Caller,
  asked: Pick<MorningPlan, 'channel' | 'hour' | 'ping' | 'champion'>,
): Promise<number> {
  const { play, scope, settings } = caller;
  return play.store.transact(serverLock(scope), async (tx) => {
    const { postedOn, sending, live } = (await unlessUnreadable(tx.read(morningKinds.plan(scope)))) ?? {};
    const today = dayAt(play.now(), settings.timeZone);
    const firstDay =
      play.now() < timeOf(today, asked.hour, settings.timeZone) + HOUR ? today : addDays(today, 1);
    const plan = { ...asked, isOn: true, language: settings.language, firstDay, postedOn, sending, live };
    const { at } = nextPost(caller, plan);
    tx.write(morningKinds.plan(scope), plan);
    await schedule(tx, { task: 'announce', scope }, at);
    return Math.max(at, play.now());
  });
}

/** The champion's role is then due to be taken back. */
export function turnOff({ play, scope }: Caller, stoppedBy?: MorningPlan['stoppedBy']): Promise<void> {
  return play.store.transact(serverLock(scope), async (tx) => {
    const plan = await unlessUnreadable(tx.read(morningKinds.plan(scope)));
    if (plan)
      tx.write(morningKinds.plan(scope), { ...plan, isOn: false, stoppedBy, roleStoppedBy: undefined });
    else tx.remove(morningKinds.plan(scope));
    await schedule(tx, { task: 'announce', scope }, undefined);
    await schedule(tx, { task: 'uncrown', scope }, play.now());
  });
}

/** After a change of time zone. The task itself works out when the post is due there. */
export async function reschedule(tx: Transaction, { play, scope }: Caller): Promise<void> {
  const job = { task: 'announce', scope } as const;
  if ((await dueAt(tx, job)) !== undefined) await schedule(tx, job, play.now());
}
