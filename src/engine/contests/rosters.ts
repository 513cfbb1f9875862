import type { Play } from '../contract.ts';
import type { Index, Order, Ranking } from '../indexes.ts';
import { type ContestId, contestKinds, type Entrant } from './records.ts';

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

/** The entrants of one contest, best first. The server's lock must be held. */
export async function rosterOf(
  { indexes }: Play,
  scope: string,
  id: ContestId,
): Promise<{ index: Index<Entrant>; ranking: Ranking<ListedEntrant> }> {
  const index = await indexes.of(contestKinds.entrant, scope, id);
  return { index, ranking: index.rankedBy(BEST_FIRST) };
}
