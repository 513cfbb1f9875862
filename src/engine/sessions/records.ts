import { type ZodType, z } from 'zod';
import { DAY } from '../../games/time.ts';
import {
  endsInUser,
  type GameId,
  type GameName,
  int,
  ownedBy,
  person,
  text,
  time,
  unless,
} from '../../store/fields.ts';
import { type Address, type Kind, kind, type People, pseudonym } from '../../store/kind.ts';
import { contestIn, itsContest, KEEP_CONTESTS } from '../contests/records.ts';

const OUTCOMES = ['won', 'lost', 'stopped', 'expired'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const mover = z.object({
  name: text,
  progress: int,
  movedAt: time.optional(),
  missedAt: time.optional(),
  /** Their last move was one that is never free. */
  wasCostly: z.boolean().optional(),
  points: int.optional(),
  heldByCap: z.boolean().optional(),
});
export type Mover = z.infer<typeof mover>;

/** Everything that names a person is here, and none of it in a game's own state. */
const session = z.object({
  id: text as ZodType<GameId>,
  starter: person.nullable(),
  /** The pseudonym of a starter who deleted their data, and may still know the answer. */
  formerStarter: text.optional(),
  /** If it is not that of its place, as for a run in the place of the channel's game. */
  venue: text.optional(),
  /** Of a contest. By default the first. */
  round: int.optional(),
  /** A button began it, whose second tap may land on its first board. */
  beganByPress: z.boolean().optional(),
  /** The clock was set back during it, so how long it took is unknown. */
  isUntimed: z.boolean().optional(),
  startedAt: time,
  movedAt: time,
  /** Counts changes, which orders the boards of one game. */
  turn: int,
  /** The newest board that Discord is known to have taken. */
  board: z.object({ message: text, turn: int }).optional(),
  /** Earlier boards that are still up, as others were pressing them or Discord would not remove them. */
  olderBoards: z.array(text).optional(),
  /** Whose points count against the daily cap, each by id or pseudonym. */
  capped: z.union([z.literal('everyone'), z.array(text)]),
  movers: z.record(text, mover),
  lastMover: text.optional(),
  /** The signed moves of the last few seconds. */
  recent: z.array(z.object({ by: text, at: time, signature: text })).optional(),
  /** The last move that makes other players wait. */
  hold: z.object({ by: text, at: time }).optional(),
  outcome: z.enum(OUTCOMES).optional(),
  stoppedBy: person.optional(),
  /** A moderator stopped it, so its answer is never printed. */
  isHushed: z.boolean().optional(),
  /** Its result has been posted by Share. */
  wasPosted: z.boolean().optional(),
});
export type Session<State = unknown> = z.infer<typeof session> & { state: State };

/** The game that a player last touched in a channel, by game, channel and user. */
export const focusKind = kind({
  name: 'focus',
  schema: z.object({ place: text, game: text.optional(), at: time }),
  keep: { until: ({ at }) => at + 7 * DAY },
  people: ownedBy<{ place: string; game?: string; at: number }>('lastTouched', endsInUser),
});

function keptUntil({ movedAt, outcome }: Session, { id }: Address): number {
  if (contestIn(id)) return movedAt + KEEP_CONTESTS;
  return movedAt + (outcome ? 30 : 180) * DAY;
}

function singlesOut({ capped }: Session, user: string): boolean {
  return capped !== 'everyone' && capped.includes(user);
}

/** A private game goes with its player; a shared one plays on without their name. */
function playersOf<State>(game: GameName): People<Session<State>> {
  return {
    section: 'games',
    about(session, user, { id: slot }) {
      const { startedAt, movedAt, outcome, starter, stoppedBy, movers } = session;
      const startedAs = starter?.id === user ? starter.name : undefined;
      const stoppedAs = stoppedBy?.id === user ? stoppedBy.name : undefined;
      const mover = movers[user];
      if ((startedAs ?? stoppedAs ?? mover) === undefined) {
        // Its slot may name the player whose game it is.
        return singlesOut(session, user) ? [{ game, startedAt, cappedAsPackAuthor: true }] : [];
      }
      // Progress in a game under way would tell which turn in the fog was right.
      const moves = mover && { ...mover, progress: outcome && mover.progress };
      return [
        { game, slot, startedAt, movedAt, outcome: outcome ?? 'under way', startedAs, stoppedAs, moves },
      ];
    },
    without(session, user, at) {
      if (endsInUser(user, at)) return undefined;
      const { starter, capped, outcome, hold, stoppedBy, lastMover } = session;
      // What they know of a game under way still counts against them.
      const alias = outcome ? [] : [pseudonym(at.scope, user)];
      const { [user]: _, ...movers } = session.movers;
      return {
        ...session,
        starter: unless(starter, user),
        formerStarter: starter?.id === user ? alias[0] : session.formerStarter,
        capped: capped === 'everyone' ? capped : capped.flatMap((id) => (id === user ? alias : id)),
        movers,
        lastMover: lastMover === user ? undefined : lastMover,
        recent: session.recent?.filter(({ by }) => by !== user),
        hold: hold?.by === user ? undefined : hold,
        stoppedBy: stoppedBy?.id === user ? undefined : stoppedBy,
      };
    },
  };
}

interface StoredOpening<State, Backdrop, Wish> {
  state: State;
  /** Its backdrop, under the name that it is stored by. */
  puzzle: Backdrop;
  wish?: Wish;
}

export interface GameKinds<State, Backdrop, Wish> {
  /** Rewritten by every move, so it stays small. Its path is the lock of its game. */
  readonly session: Kind<Session<State>>;
  /** What is large, and changes seldom or never during a game. It has its session's id. */
  readonly backdrop: Kind<Backdrop>;
  /** How every attempt at a round of a contest begins. A race's keeps its host's wish, for a rematch. */
  readonly opening: Kind<StoredOpening<State, Backdrop, Wish>>;
}

export function gameKinds<State, Backdrop, Wish>(
  game: GameName,
  { state, backdrop, wish }: { state: ZodType<State>; backdrop: ZodType<Backdrop>; wish: ZodType<Wish> },
): GameKinds<State, Backdrop, Wish> {
  const lock = ({ scope, id }: Address): string => kinds.session(scope, id).path;

  const kinds: GameKinds<State, Backdrop, Wish> = {
    session: kind({
      name: `${game}-game`,
      schema: session.extend({ state }) as ZodType<Session<State>>,
      keep: { until: keptUntil, whileExists: itsContest },
      people: playersOf(game),
      lock,
      companions: ({ scope, id }) => [kinds.backdrop(scope, id)],
    }),
    backdrop: kind({
      name: `${game}-puzzle`,
      schema: backdrop,
      keep: 'until deleted',
      people: 'nobody',
      lock,
      companions: ({ scope, id }) => [kinds.session(scope, id)],
    }),
    opening: kind({
      name: `${game}-opening`,
      schema: z.object({ state, puzzle: backdrop, wish: wish.optional() }) as ZodType<
        StoredOpening<State, Backdrop, Wish>
      >,
      keep: { whileExists: itsContest },
      people: 'nobody',
      staysInDm: true,
    }),
  };
  return kinds;
}
