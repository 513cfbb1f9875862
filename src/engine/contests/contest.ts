import { schedule } from '../../store/agenda.ts';
import { type Key, serverLock } from '../../store/kind.ts';
import type { Reader, Transaction } from '../../store/transaction.ts';
import type { Caller } from '../contract.ts';
import { refuse } from '../refusal.ts';
import { type Contest, type ContestId, contestKinds, type Entrant } from './records.ts';

/** What the engine asks of a kind of contest, so that a new kind does not compile until it has answered. */
interface KindOfContest {
  /** Its date sets its deadline, so one that a fast clock settled too soon opens again. */
  readonly reopens: boolean;
  /** Friends could open one after another and tell each other the answers, so its points are capped. */
  readonly isCapped: boolean;
  /** Its closing is shown on the boards of those who had finished, too. */
  readonly redrawsFinished: boolean;
}

export const KINDS_OF_CONTEST: Record<Contest['kind'], KindOfContest> = {
  daily: { reopens: true, isCapped: false, redrawsFinished: false },
  race: { reopens: false, isCapped: true, redrawsFinished: true },
  duel: { reopens: false, isCapped: false, redrawsFinished: true },
};

export type Phase = 'lobby' | 'open' | 'closed';

/** The deadline holds whether or not the due work has run. */
export function phaseOf({ kind, closesAt, isSettled, lobby }: Contest, now: number): Phase {
  if (now >= closesAt || (isSettled && !KINDS_OF_CONTEST[kind].reopens)) return 'closed';
  return lobby && lobby.startedAt === undefined ? 'lobby' : 'open';
}

export async function readContest(reader: Reader, scope: string, id: ContestId): Promise<Contest> {
  return (await reader.read(contestKinds.contest(scope, id))) ?? refuse({ code: 'contestGone' });
}

/** Under the server's lock. */
export function withContest<Result>(
  caller: Caller,
  id: ContestId,
  work: (tx: Transaction, contest: Contest) => Promise<Result> | Result,
): Promise<Result> {
  return caller.play.store.transact(serverLock(caller.scope), async (tx) =>
    work(tx, await readContest(tx, caller.scope, id)),
  );
}

/** Writes a contest, and has it settled at its deadline. */
export async function writeContest(tx: Transaction, scope: string, contest: Contest): Promise<void> {
  tx.write(contestKinds.contest(scope, contest.id), contest);
  await schedule(tx, { task: 'close-contest', scope, subject: contest.id }, contest.closesAt);
}

export const NEWCOMER: Omit<Entrant, 'name'> = { played: 0, solved: 0, cost: 0 };

export function entrantKey(scope: string, contest: ContestId, user: string): Key<Entrant> {
  return contestKinds.entrant(scope, `${contest}.${user}`);
}
