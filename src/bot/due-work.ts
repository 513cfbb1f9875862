import { FORGET_CHAT, forgetIfIdle } from '../engine/chats.ts';
import { contestKinds, isContestId } from '../engine/contests/records.ts';
import type { Play } from '../engine/contract.ts';
import { DueWork, type Task } from '../engine/upkeep/due-work.ts';
import { tidy } from '../engine/upkeep/tidying.ts';
import { DAY, MINUTE } from '../games/time.ts';
import { Locks } from '../store/locks.ts';
import type { Delivery } from './call.ts';
import { finishContest, followEntrants } from './contests/cards.ts';
import { featuresOf } from './feature.ts';

/** All that the bot does with nobody asking. */
export interface Unprompted {
  start(): void;
  /** Resolves once all that is due, and every gathered edit, is done. */
  catchUp(): Promise<void>;
  stop(): Promise<void>;
}

function tasksOf(play: Play, delivery: Delivery): Record<string, Task> {
  const servers = new Locks();
  /** After a long time down both tasks are due at once, and a contest must be settled before it is tidied away. */
  async function finishOverdue(scope: string): Promise<void> {
    // Its cards are out of reach, and would be given up.
    if (await delivery.memberships.isAnothers(scope)) return;
    for await (const [, contest] of play.store.scan(contestKinds.contest(scope))) {
      if (!contest.isSettled && contest.closesAt <= play.now())
        await finishContest(play, delivery, scope, contest.id);
    }
  }
  return {
    ...Object.assign({}, ...featuresOf({ play }).map((feature) => feature.tasks?.(play, delivery))),
    'close-contest': {
      atOnce: 10,
      needsBot: true,
      furthest: 4 * DAY,
      async run({ scope, subject }) {
        if (isContestId(subject))
          await servers.during(scope, () => finishContest(play, delivery, scope, subject));
        return undefined;
      },
    },
    [FORGET_CHAT]: { atOnce: 1, run: ({ scope }) => forgetIfIdle(play, scope).then(() => undefined) },
    tidy: {
      atOnce: 2,
      run: ({ scope }) => servers.during(scope, () => finishOverdue(scope).then(() => tidy(play, scope))),
    },
  };
}

/** Under a wrong token a server's messages are out of reach, and would be given up. Deletions go on, as it may be for good. */
function inOwnServers(play: Play, { memberships }: Delivery, task: Task): Task {
  if (!task.needsBot) return task;
  return {
    ...task,
    run: async (job) =>
      (await memberships.isAnothers(job.scope)) ? play.now() + 10 * MINUTE : task.run(job),
  };
}

export function createDueWork(play: Play, delivery: Delivery, removal: Task): Unprompted {
  const tasks: Record<string, Task> = { ...tasksOf(play, delivery), removal };
  for (const [name, task] of Object.entries(tasks)) tasks[name] = inOwnServers(play, delivery, task);
  const dueWork = new DueWork(play, tasks, delivery.report);
  followEntrants(play, delivery);
  return {
    start: () => dueWork.start(),
    catchUp: () => dueWork.catchUp().then(() => delivery.edits.flush()),
    stop: () => dueWork.stop().then(() => delivery.edits.stop()),
  };
}
