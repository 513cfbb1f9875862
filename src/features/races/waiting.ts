// A race with a lobby closes once nobody is left to wait for.

import type { Delivery } from '../../bot/call.ts';
import { hasLeft } from '../../bot/memberships.ts';
import { entrantsOf } from '../../engine/contests/attempts.ts';
import { phaseOf, writeContest } from '../../engine/contests/contest.ts';
import { type Contest, contestKinds, type Entrant } from '../../engine/contests/records.ts';
import { rosterOf } from '../../engine/contests/rosters.ts';
import type { Caller, Play } from '../../engine/contract.ts';
import { nobodyIn } from '../../engine/play.ts';
import { isBanned } from '../../engine/settings/bans.ts';
import type { Task } from '../../engine/upkeep/due-work.ts';
import { MINUTE } from '../../games/time.ts';
import { schedule } from '../../store/agenda.ts';
import { serverIdOf, serverLock } from '../../store/kind.ts';
import type { Transaction } from '../../store/transaction.ts';

/**
 * `own` is the caller's entrant as the transaction leaves it. Without a lobby nobody knows who is
 * still to come, so such a race runs to its deadline.
 */
export async function closeIfAllFinished(
  tx: Transaction,
  { play, scope, player }: Caller,
  contest: Contest,
  own: Entrant | undefined,
): Promise<void> {
  if (!contest.lobby || phaseOf(contest, play.now()) !== 'open') return;
  const { index, ranking } = await rosterOf(play, scope, contest.id);
  const finishers = index.rankedBy({
    name: 'finished',
    entry: (id, { played }) => (played >= contest.rounds ? { id } : undefined),
    compare: () => 0,
  });
  const [finished, all] = index.assuming(player.id, own, () => [finishers.length, ranking.length]);
  if (finished === 0) return;
  if (finished === all) await writeContest(tx, scope, { ...contest, closesAt: play.now() });
  else await schedule(tx, { task: 'absentees', scope, subject: contest.id }, play.now());
}

/** The caller may have been the last for whom a race was waiting. */
export function closeFinishedRaces(caller: Caller): Promise<void> {
  const { play, scope } = caller;
  return play.store.transact(serverLock(scope), async (tx) => {
    for await (const [, contest] of play.store.scan(contestKinds.contest(scope)))
      await closeIfAllFinished(tx, caller, contest, undefined);
  });
}

/** Closes a race that waits only for the banned and for those who have left the server. Discord tells of no leaving, so it is asked. */
export function absenteesTask(play: Play, delivery: Delivery): Task {
  return {
    atOnce: 5,
    needsBot: true,
    async run({ scope, subject }) {
      const key = contestKinds.contest(scope, subject);
      const race = await play.store.read(key);
      if (!race || phaseOf(race, play.now()) !== 'open') return undefined;
      const nobody = await nobodyIn(play, scope);
      const serverId = delivery.memberships.hasBot(scope) && serverIdOf(scope);
      const entrants = await entrantsOf(nobody, race.id);
      for (const { id, played } of entrants) {
        if (
          played < race.rounds &&
          !isBanned(nobody, id) &&
          !(serverId && (await hasLeft(delivery, serverId, id)))
        )
          return play.now() + MINUTE;
      }
      await play.store.transact(serverLock(scope), async (tx) => {
        const current = await tx.read(key);
        // Someone may have joined while Discord was asked.
        if (current && (await rosterOf(play, scope, current.id)).ranking.length === entrants.length)
          await writeContest(tx, scope, { ...current, closesAt: Math.min(current.closesAt, play.now()) });
      });
      return play.now() + MINUTE;
    },
  };
}
