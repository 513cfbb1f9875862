import { serverLock } from '../../store/kind.ts';
import { type Transaction, unlessUnreadable } from '../../store/transaction.ts';
import type { Caller } from '../contract.ts';
import { type Page, pageOf } from '../paging.ts';
import { entrantKey, type Phase, phaseOf } from './contest.ts';
import type { Contest, Entrant } from './records.ts';
import { type ListedEntrant, rosterOf } from './rosters.ts';

export interface Placing extends Entrant {
  readonly isOwn: boolean;
  /** Only those who solved something are ranked. */
  readonly rank?: number;
}

/** A contest as its players may see it. */
export interface ContestView
  extends Pick<Contest, 'id' | 'game' | 'kind' | 'day' | 'rounds' | 'minutes' | 'closesAt'> {
  readonly phase: Phase;
  readonly host?: string;
  /** False for a lobby, and for one that closed with no start. */
  readonly hasStarted: boolean;
}

/** One page of a contest's entrants. */
export interface Standings extends Omit<Page<Placing>, 'total'> {
  readonly entrants: number;
  readonly own?: Placing;
}

export function viewContest({ play }: Caller, contest: Contest): ContestView {
  const { id, game, kind, day, rounds, minutes, closesAt, host } = contest;
  return {
    id,
    game,
    kind,
    day,
    rounds,
    minutes,
    closesAt,
    host: host?.name,
    hasStarted: !contest.lobby || contest.lobby.startedAt !== undefined,
    phase: phaseOf(contest, play.now()),
  };
}

/** It counts what the transaction has done to the caller's own result. */
export async function readStandings(
  tx: Transaction,
  caller: Caller,
  contest: Contest,
  { page: wanted, rows }: { page: number; rows: number },
): Promise<Standings> {
  const { play, scope, player } = caller;
  await tx.lock(serverLock(scope));
  const { index, ranking } = await rosterOf(play, scope, contest.id);
  const own = await unlessUnreadable(tx.read(entrantKey(scope, contest.id, player.id)));
  const placing = (listed: ListedEntrant): Placing => ({
    ...listed,
    isOwn: listed.id === player.id,
    rank: listed.solved > 0 && !listed.hadOtherWord ? ranking.rankOf(listed) : undefined,
  });
  return index.assuming(player.id, own, () => {
    const page = pageOf(ranking, wanted, rows);
    return {
      ...page,
      entrants: page.total,
      rows: page.rows.map(placing),
      own: own && placing({ ...own, id: player.id }),
    };
  });
}
