import { type Transaction, unlessUnreadable } from '../../store/transaction.ts';
import type { Caller } from '../contract.ts';
import { gameNamed } from '../play.ts';
import { refuse } from '../refusal.ts';
import { withContest } from './contest.ts';
import { type Contest, type ContestId, contestKinds } from './records.ts';
import { answersOf, roundKey } from './rounds.ts';
import { type ContestView, readStandings, type Standings, viewContest } from './standings.ts';

const ROWS_ON_A_CARD = 25;

/** A contest's table, as a message of its own. It has the answers only once the contest has closed. */
export interface Card {
  readonly contest: ContestView;
  readonly standings: Standings;
  readonly answers: readonly string[];
  /** That of a contest of one round. */
  readonly solution?: unknown;
}

async function solutionOf(
  tx: Transaction,
  caller: Caller,
  { id, game: name }: Contest,
  round: number,
): Promise<unknown> {
  const game = gameNamed(caller, name);
  const opening = await unlessUnreadable(tx.read(roundKey(caller.scope, game, id, round)));
  if (!opening || game.isBlocked?.(caller, opening.state)) return undefined;
  return game.view({ caller, tx, backdrop: async () => opening.puzzle }, opening.state, true);
}

export function readCard(caller: Caller, id: ContestId, page = 1): Promise<Card> {
  return withContest(caller, id, async (tx, contest) => {
    const view = viewContest(caller, contest);
    const standings = await readStandings(tx, caller, contest, { page, rows: ROWS_ON_A_CARD });
    const card = { contest: view, standings, answers: [] };
    // A race that never started has no answers to give.
    if (view.phase !== 'closed' || !view.hasStarted) return card;
    if (contest.rounds === 1) return { ...card, solution: await solutionOf(tx, caller, contest, 1) };
    return { ...card, answers: await answersOf(tx, caller, gameNamed(caller, contest.game), contest) };
  });
}

/** One round's solution, once its contest has closed. */
export function readSolution(
  caller: Caller,
  id: ContestId,
  wanted: number,
): Promise<{ contest: ContestView; round: number; solution?: unknown }> {
  return withContest(caller, id, async (tx, contest) => {
    const view = viewContest(caller, contest);
    if (view.phase !== 'closed') refuse({ code: 'answersHeld' });
    const game = gameNamed(caller, contest.game);
    // A round that nobody reached may never have been made.
    let rounds = contest.rounds;
    while (rounds > 1 && !(await unlessUnreadable(tx.read(roundKey(caller.scope, game, id, rounds)))))
      rounds--;
    const round = Math.min(Math.max(1, wanted), rounds);
    return { contest: { ...view, rounds }, round, solution: await solutionOf(tx, caller, contest, round) };
  });
}

/** Notes the message that a race's card became. Resolves to the card that it outdates. */
export function noteCard(caller: Caller, id: ContestId, message: string): Promise<string | undefined> {
  return withContest(caller, id, (tx, contest) => {
    if (contest.card?.message === message) return undefined;
    tx.write(contestKinds.contest(caller.scope, id), {
      ...contest,
      card: { channel: caller.channel, message },
      lostIn: undefined,
    });
    return contest.card?.message;
  });
}

/** Stops following a card that cannot be reached. */
export function loseCard(caller: Caller, id: ContestId, message: string): Promise<void> {
  return withContest(caller, id, (tx, contest) => {
    if (contest.card?.message === message)
      tx.write(contestKinds.contest(caller.scope, id), {
        ...contest,
        card: undefined,
        lostIn: contest.card.channel,
      });
  });
}
