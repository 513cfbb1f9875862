import pMap from 'p-map';
import { serverLock } from '../../store/kind.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import type { Caller, Game, GameTypes, Seat } from '../contract.ts';
import { gameNamed } from '../play.ts';
import { refuse } from '../refusal.ts';
import { markerKey } from '../scores/records.ts';
import type { Board } from '../sessions/board.ts';
import { admitted, endGame } from '../sessions/ending.ts';
import { lookAt } from '../sessions/finding.ts';
import type { Session } from '../sessions/records.ts';
import { atSeat } from '../sessions/seat.ts';
import { seatGame } from '../sessions/starting.ts';
import { entrantKey, KINDS_OF_CONTEST, NEWCOMER, phaseOf, readContest, withContest } from './contest.ts';
import { type Contest, type ContestId, contestKinds, type Entrant } from './records.ts';
import { type ListedEntrant, rosterOf } from './rosters.ts';
import { dealRound, drawIfMissing } from './rounds.ts';
import { type ContestView, viewContest } from './standings.ts';

/** The caller is signed up, and the race has not started. */
export interface Waiting {
  readonly waitingFor: ContestView;
}

async function signUp({ caller, tx }: Seat, contest: Contest): Promise<Entrant> {
  const { scope, player } = caller;
  const key = entrantKey(scope, contest.id, player.id);
  const known = await tx.read(key);
  if (known) return known;
  if ((await tx.read(markerKey(caller.scope, player.id)))?.contests.includes(contest.id))
    refuse({ code: 'contestUsed' });
  const entrant = { ...NEWCOMER, name: player.name };
  tx.write(key, entrant);
  return entrant;
}

async function prepareNextRound({ caller, tx, game }: Seat, id: ContestId): Promise<void> {
  const contest = await readContest(tx, caller.scope, id);
  const { played = 0 } = (await tx.read(entrantKey(caller.scope, id, caller.player.id))) ?? {};
  if (played > 0 && played < contest.rounds && phaseOf(contest, caller.play.now()) === 'open')
    await drawIfMissing(caller, game, contest, played + 1);
}

/** Takes the caller to wherever they are in a contest: its lobby, the round under way, the next one, or their result. */
export function enterContest<T extends GameTypes>(
  caller: Caller,
  game: Game<T>,
  id: ContestId,
  { byNext = false } = {},
): Promise<Board<T> | Waiting> {
  return atSeat(caller, game, id, async (seat) => {
    const { tx } = seat;
    await prepareNextRound(seat, id);
    // Joining must not cross with the closing of the contest, or with the deletion of the caller's data.
    await tx.lock(serverLock(caller.scope));
    const contest = await readContest(tx, caller.scope, id);
    if (contest.game !== game.name) refuse({ code: 'contestGone' });
    const phase = phaseOf(contest, caller.play.now());
    const attempt = await tx.read(seat.sessionKey);
    if (attempt) {
      const goesOn = attempt.outcome
        ? (attempt.round ?? 1) < contest.rounds
        : game.isBlocked?.(caller, attempt.state);
      if (phase === 'closed' || !goesOn) return lookAt(seat, await admitted(seat, attempt));
    }
    if (phase === 'closed') refuse({ code: 'contestClosed', game: game.name, contest: id });

    const { played } = await signUp(seat, contest);
    if (phase === 'lobby') return { waitingFor: viewContest(caller, contest) };
    if (played >= contest.rounds) refuse({ code: 'contestUsed' });
    const round = played + 1;
    const capped: Session['capped'] = KINDS_OF_CONTEST[contest.kind].isCapped ? 'everyone' : [];
    const opening = { ...(await dealRound(seat, contest, round)), capped };
    // One message can carry every round, so their boards are counted on.
    return seatGame(seat, opening, {
      round,
      beganByPress: byNext,
      turn: attempt ? attempt.turn + 1 : 0,
      board: attempt?.board,
    });
  });
}

/** Notes the message in which the caller waits. Resolves to the one that it outdates, and to whether they still wait. */
export function noteWaiting(
  caller: Caller,
  id: ContestId,
  message: string,
): Promise<{ outdated?: string; hasStarted: boolean }> {
  return withContest(caller, id, async (tx, contest) => {
    const key = entrantKey(caller.scope, id, caller.player.id);
    const entrant = await tx.read(key);
    if (entrant) tx.write(key, { ...entrant, waitingIn: message });
    return { outdated: entrant?.waitingIn, hasStarted: phaseOf(contest, caller.play.now()) === 'open' };
  });
}

export function entrantsOf(caller: Caller, id: ContestId): Promise<ListedEntrant[]> {
  return withContest(caller, id, async () =>
    (await rosterOf(caller.play, caller.scope, id)).ranking.slice(0, Infinity),
  );
}

/** Acts for an entrant, in their absence. */
export function asEntrant({ play, scope, channel, settings }: Caller, { id, name }: ListedEntrant): Caller {
  return { play, scope, channel, settings, player: { id, name }, isModerator: false };
}

/** Resolves to the message in which the caller waited. */
export function leaveLobby({ play, scope, player }: Caller, id: ContestId): Promise<string | undefined> {
  return play.store.transact(serverLock(scope), async (tx) => {
    const key = entrantKey(scope, id, player.id);
    const entrant = await tx.read(key);
    if (entrant && phaseOf(await readContest(tx, scope, id), play.now()) !== 'lobby')
      refuse({ code: 'lobbyOver' });
    tx.remove(key);
    return entrant?.waitingIn;
  });
}

const SETTLED_AT_ONCE = 25;

/** Closes a contest for good, and ends the attempts that its deadline cut short. It may be repeated. */
export async function settleContest(caller: Caller, id: ContestId): Promise<void> {
  const { play, scope } = caller;
  const contest = await withContest(caller, id, (tx, found) => {
    const settled = { ...found, closesAt: Math.min(found.closesAt, play.now()), isSettled: true };
    tx.write(contestKinds.contest(scope, id), settled);
    return settled;
  });
  const unfinished = (await entrantsOf(caller, id)).filter(({ played }) => played < contest.rounds);
  await pMap(
    unfinished,
    (listed) => {
      const ending = atSeat(asEntrant(caller, listed), gameNamed(caller, contest.game), id, async (seat) => {
        const attempt = await seat.tx.read(seat.sessionKey);
        if (attempt && !attempt.outcome) await endGame(seat, attempt, 'expired', contest.closesAt);
      });
      return unlessUnreadable(ending);
    },
    { concurrency: SETTLED_AT_ONCE },
  );
}
