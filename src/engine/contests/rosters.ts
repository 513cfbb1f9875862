import type { Play } from '../contract.ts';
import type { Order, Ranking } from '../indexes.ts';
import { type Contest, contestKinds, type Entrant } from './records.ts';

/** An entrant's record, with the id of its user. */
export interface ListedEntrant extends Entrant {
  readonly id: string;
}

const UNKNOWN_TIME = Number.MAX_SAFE_INTEGER;

const BEST_FIRST: Order<Entrant, ListedEntrant> = {
  name: 'best',
  entry: (id, entrant) => ({ ...entrant, id }),
  compare: compareResults,
};

type Result = Pick<Entrant, 'solved' | 'cost' | 'seconds' | 'hadOtherWord'>;

/** Below 0 if the first is the better. */
export function compareResults(a: Result, b: Result): number {
  return (
    Number(a.hadOtherWord ?? 0) - Number(b.hadOtherWord ?? 0) ||
    b.solved - a.solved ||
    a.cost - b.cost ||
    (a.seconds ?? UNKNOWN_TIME) - (b.seconds ?? UNKNOWN_TIME)
  );
}

/** The entrants of one contest. */
export interface Roster {
  readonly ranking: Ranking<ListedEntrant>;
  /** How many have played every round. */
  readonly finished: number;
  /** Looks at the roster as it will be once a change to one entrant is saved. */
  assuming<Seen>(id: string, entrant: Entrant | undefined, look: () => Seen): Seen;
}

/** The server's lock must be held. */
export async function rosterOf({ indexes }: Play, scope: string, contest: Contest): Promise<Roster> {
  const index = await indexes.of(contestKinds.entrant, scope, contest.id);
  const finishers = index.rankedBy({
    name: 'finished',
    entry: (id, { played }) => (played >= contest.rounds ? { id } : undefined),
    compare: () => 0,
  });
  return {
    ranking: index.rankedBy(BEST_FIRST),
    get finished() {
      return finishers.size;
    },
    assuming: (id, entrant, look) => index.assuming(id, entrant, look),
  };
}
