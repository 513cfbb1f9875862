import { type Reader, unlessUnreadable } from '../../store/transaction.ts';
import type { Caller, Dealer, Game, GameTypes, Occasion, Opening, Seat } from '../contract.ts';
import { refuse } from '../refusal.ts';
import { entrantKey } from './contest.ts';
import { type Contest, type ContestId, contestKinds } from './records.ts';

type Round<T extends GameTypes> = Pick<Opening<T>, 'state' | 'backdrop'> & { wish?: T['wish'] };

export function roundKey<T extends GameTypes>(
  scope: string,
  game: Game<T>,
  contest: ContestId,
  round: number,
): ReturnType<Game<T>['keys']['opening']> {
  return game.keys.opening(scope, round === 1 ? contest : `${contest}.${round}`);
}

export async function readRound<T extends GameTypes>(
  reader: Reader,
  scope: string,
  game: Game<T>,
  contest: ContestId,
  round: number,
): Promise<Round<T>> {
  const { state, puzzle, wish } =
    (await reader.read(roundKey(scope, game, contest, round))) ?? refuse({ code: 'contestGone' });
  return { state, backdrop: puzzle, wish };
}

/** Each round's answer as one line, for a game that has them. A blocked or lost one is left out. */
export async function answersOf(
  reader: Reader,
  caller: Caller,
  game: Game,
  contest: Contest,
): Promise<string[]> {
  const answers: string[] = [];
  for (let round = 1; round <= contest.rounds && game.answer; round++) {
    const opening = await unlessUnreadable(reader.read(roundKey(caller.scope, game, contest.id, round)));
    if (opening && !game.isBlocked?.(caller, opening.state)) answers.push(game.answer(opening.state));
  }
  return answers;
}

/** Draws a contest's openings from round `first` on, and resolves to them. */
export async function drawRounds<T extends GameTypes>(
  { caller, tx }: Dealer,
  game: Game<T>,
  contest: ContestId,
  occasion: Occasion<T>,
  first = 1,
): Promise<Opening<T>[]> {
  const openings = await game.contestRounds({ caller, tx }, occasion);
  const wish = 'wish' in occasion ? occasion.wish : undefined;
  for (const [index, { state, backdrop }] of openings.entries()) {
    tx.write(roundKey(caller.scope, game, contest, first + index), {
      state,
      puzzle: backdrop,
      wish,
    });
  }
  return openings;
}

/** Draws a round that its game left for later, once for all who ask. It takes time, so not under the server's lock. */
export function drawIfMissing(caller: Caller, game: Game, contest: Contest, round: number): Promise<void> {
  const key = roundKey(caller.scope, game, contest.id, round);
  return caller.play.store.transact(key.path, async (tx) => {
    if (await tx.read(key)) return;
    const { wish } = await readRound(tx, caller.scope, game, contest.id, 1);
    const avoid = await answersOf(tx, caller, game, contest);
    await drawRounds({ caller, tx }, game, contest.id, { wish, rounds: 1, avoid }, round);
  });
}

/** The server's lock must be held. */
async function setResultsApart({ caller, tx }: Seat, { id, rounds }: Contest): Promise<void> {
  if (rounds > 1) return;
  for await (const [user, entrant] of caller.play.store.scan(entrantKey(caller.scope, id, ''))) {
    if (entrant.played > 0) tx.write(entrantKey(caller.scope, id, user), { ...entrant, hadOtherWord: true });
  }
}

/** A round's opening. One whose word has been blocked since is drawn anew, for all who have yet to play it. */
export async function dealRound<T extends GameTypes>(
  seat: Seat<T>,
  contest: Contest,
  round: number,
): Promise<Round<T>> {
  const { caller, tx, game } = seat;
  const drawn = await readRound(tx, caller.scope, game, contest.id, round);
  if (!game.isBlocked?.(caller, drawn.state)) return drawn;
  await setResultsApart(seat, contest);
  const { wish } = drawn;
  const occasion =
    wish === undefined
      ? {
          day: contest.day,
          avoid: (await tx.read(contestKinds.dailies(caller.scope, game.name)))?.answers ?? [],
        }
      : { wish, rounds: 1, avoid: await answersOf(tx, caller, game, contest) };
  await drawRounds(seat, game, contest.id, occasion, round);
  return readRound(tx, caller.scope, game, contest.id, round);
}
