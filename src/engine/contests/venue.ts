import { SECOND } from '../../games/time.ts';
import type { Seat, Surroundings, Venue } from '../contract.ts';
import { refuse } from '../refusal.ts';
import type { Session } from '../sessions/records.ts';
import { payOut } from '../sessions/venue.ts';
import { blocker } from '../settings/blocked-words.ts';
import { entrantKey, NEWCOMER, phaseOf, readContest } from './contest.ts';
import type { Contest, ContestId, Entrant } from './records.ts';
import { type ContestView, readStandings, type Standings, viewContest } from './standings.ts';

const ROWS_ON_A_BOARD = 3;

function withRound({ game }: Seat, contest: Contest, entrant: Entrant, session: Session): Entrant {
  const startedAt = contest.lobby?.startedAt ?? entrant.startedAt ?? session.startedAt;
  // A round that ran out was not played to its end.
  const played = entrant.played + Number(session.outcome !== 'expired');
  if (session.outcome !== 'won') return { ...entrant, startedAt, played };
  const seconds = Math.round((session.movedAt - startedAt) / SECOND);
  const isTimed =
    !session.isUntimed && (entrant.solved === 0 ? seconds >= 0 : seconds >= (entrant.seconds ?? Infinity));
  const cost = entrant.cost + game.score(session.state).cost;
  return {
    ...entrant,
    startedAt,
    played,
    cost,
    solved: entrant.solved + 1,
    seconds: isTimed ? seconds : undefined,
  };
}

/** What one kind of contest adds when a round ends. */
export interface RoundEnd {
  readonly isUnpaid?: true;
  /** Set for a daily. */
  dayOf?(contest: Contest): string;
  /** Resolves to the entrant as it is to be kept. */
  afterRound(seat: Seat, contest: Contest, entrant: Entrant, ended: Session): Promise<Entrant>;
}

function contestAt({ caller, tx, place }: Seat): Promise<Contest> {
  return readContest(tx, caller.scope, place as ContestId);
}

export function contestVenue(name: Contest['kind'], rules: RoundEnd): Venue<Attempt> {
  return {
    name,
    whenGone: { code: 'contestGone' },

    async admit(seat, { state, outcome }) {
      const { caller, game } = seat;
      const contest = await contestAt(seat);
      if (game.isBlocked?.(caller, state))
        refuse({ code: 'roundBlocked', game: game.name, contest: contest.id });
      return !outcome && phaseOf(contest, caller.play.now()) === 'closed' ? contest.closesAt : undefined;
    },

    async settle(seat, ended) {
      const { caller, tx } = seat;
      const { scope, player } = caller;
      const contest = await contestAt(seat);
      const paid = rules.isUnpaid ? ended : await payOut(seat, ended, rules.dayOf?.(contest));
      const key = entrantKey(scope, contest.id, player.id);
      const before = { ...((await tx.read(key)) ?? NEWCOMER), name: player.name };
      tx.write(key, await rules.afterRound(seat, contest, withRound(seat, contest, before, ended), ended));
      return paid;
    },

    async surroundings(seat, { outcome, round = 1 }) {
      const { caller, tx } = seat;
      const contest = await contestAt(seat);
      const view = { ...viewContest(caller, contest), round };
      if (!outcome) return view;
      const { previousAnswer = '' } = contest;
      const isOpen = view.phase === 'open';
      return {
        ...view,
        standings: await readStandings(tx, caller, contest, { page: 1, rows: ROWS_ON_A_BOARD }),
        streak: (await tx.read(entrantKey(caller.scope, contest.id, caller.player.id)))?.streak,
        previousAnswer: blocker(caller.settings.blocked)(previousAnswer) ? '' : previousAnswer,
        hidesAnswer: isOpen,
        hasNext: isOpen && round < contest.rounds,
      };
    },
  };
}

/** What a board shows of the contest that it is an attempt at. */
export interface Attempt extends ContestView, Surroundings {
  readonly round: number;
  /** The rest comes once the round has ended: a move's cost must not grow with the roster. */
  readonly standings?: Standings;
  readonly streak?: number;
  readonly previousAnswer?: string;
}
