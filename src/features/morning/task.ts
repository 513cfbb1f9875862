import { setTimeout as sleep } from 'node:timers/promises';
import type { Delivery } from '../../bot/call.ts';
import { dayAt } from '../../engine/calendar.ts';
import { dailiesEndBefore } from '../../engine/contests/dailies.ts';
import type { Play } from '../../engine/contract.ts';
import { nobodyIn } from '../../engine/play.ts';
import type { Task } from '../../engine/upkeep/due-work.ts';
import { DAY, HOUR, MINUTE } from '../../games/time.ts';
import type { Job } from '../../store/agenda.ts';
import { crown, takeBack } from './champion-role.ts';
import { livePost } from './live-post.ts';
import { watchResults } from './morning-post.ts';
import { postOnce } from './posting.ts';
import { changeMorningPlan, isResting, nextPost, readMorningPlan, turnOff } from './schedule.ts';

/** Ten servers a second leave most of Discord's fifty calls to the edits that players wait for. */
const SPACING_MS = 100;
/** A permission that is gone for fewer mornings in a row may have been taken by mistake. */
const MOST_REFUSALS = 3;

/** Soon at first, as a bot removed by mistake is soon invited back, and then ever less often. */
function retryAt(now: number, dueAt: number): number {
  return now + Math.min(HOUR, Math.max(MINUTE, (now - dueAt) / 10));
}

export function morningTasks(play: Play, delivery: Delivery): Record<string, Task> {
  watchResults(play, (scope) => delivery.edits.refreshSoon(livePost(play, delivery, scope)), delivery.report);

  let nextTurnAt = 0;
  async function waitForTurn(): Promise<void> {
    const wait = Math.max(0, nextTurnAt - performance.now());
    nextTurnAt = performance.now() + wait + SPACING_MS;
    await sleep(wait);
  }

  async function announce({ scope }: Job): Promise<number | undefined> {
    const plan = await readMorningPlan({ play, scope });
    if (!plan?.isOn) return undefined;
    const caller = await nobodyIn(play, scope, plan);
    const { day, at: usual } = nextPost(caller, plan);
    // After a change of time zone, yesterday's dailies can outlast the hour.
    const at = Math.max(usual, await dailiesEndBefore(caller, day));
    const isCrownOwed = plan.postedOn === dayAt(play.now(), caller.settings.timeZone) && !plan.roleStoppedBy;
    if (!delivery.memberships.hasBot(scope)) return Math.max(at, retryAt(play.now(), at));
    if (play.now() < at) {
      // Today's post is out, so only the role can have been cut short.
      if (isCrownOwed) await crown(caller, delivery, plan);
      return at;
    }
    if (!(await isResting(caller, plan))) {
      await waitForTurn();
      const stoppedBy = await postOnce(caller, delivery, plan, day);
      if (stoppedBy) {
        const refusedOn = [...(plan.refusedOn ?? []), day];
        if (stoppedBy === 'channelGone' || refusedOn.length >= MOST_REFUSALS) {
          await turnOff(caller, stoppedBy);
          return undefined;
        }
        await changeMorningPlan(caller, { stoppedBy, refusedOn });
      }
    }
    await crown(caller, delivery, plan);
    return nextPost(caller, { ...plan, postedOn: day }).at;
  }

  return {
    announce: { atOnce: 5, needsBot: true, furthest: 5 * DAY, run: announce },
    uncrown: {
      atOnce: 2,
      needsBot: true,
      run: async ({ scope }) => takeBack(await nobodyIn(play, scope), delivery),
    },
  };
}
