import { z } from 'zod';
import { LANGUAGES } from '../../games/language.ts';
import { DAY, SECOND } from '../../games/time.ts';
import { endsInUser, GAME_NAMES, int, ownedBy, person, text, time, unless } from '../../store/fields.ts';
import type { Address, Key } from '../../store/kind.ts';
import { kind } from '../../store/kind.ts';

export type ContestId = `c${string}`;

export function isContestId(id: unknown): id is ContestId {
  return typeof id === 'string' && /^c\d+$/.test(id);
}

export const contestId = z.custom<ContestId>(isContestId);

/** The id of an entrant, an attempt or a later round begins with its contest's. */
export function contestIn(id: string): ContestId | undefined {
  const [first] = id.split('.');
  return isContestId(first) ? first : undefined;
}

/** From its closing. */
export const KEEP_CONTESTS = 7 * DAY;

export const contestRecord = z.object({
  id: contestId,
  game: z.enum(GAME_NAMES),
  kind: z.enum(['daily', 'race', 'duel']),
  day: text,
  host: person.nullable(),
  rounds: int,
  /** How long a race was asked to run. */
  minutes: int.optional(),
  /** Present if its players wait for a common start. */
  lobby: z.object({ startedAt: time.optional() }).optional(),
  closesAt: time,
  /** Its unfinished attempts have been ended. */
  isSettled: z.boolean().optional(),
  /** A race's public message, while it can be reached. */
  card: z.object({ channel: text, message: text }).optional(),
  /** The channel of a card that could no longer be reached, until there is a new one. */
  lostIn: text.optional(),
  /** The server's when it opened, for edits that no interaction leads to. */
  language: z.enum(LANGUAGES).optional(),
  previousAnswer: text.optional(),
});
export type Contest = z.infer<typeof contestRecord>;

const entrant = z.object({
  name: text,
  /** Rounds ended, won or not. */
  played: int,
  solved: int,
  /** Misses or moves, in the solved rounds alone: giving up early must not beat trying. */
  cost: int,
  /** Whole seconds from their start to their last solved round. Absent if the clock was set back meanwhile. */
  seconds: int.optional(),
  /** When their first round began, once it has ended. */
  startedAt: time.optional(),
  /** The private message in which they wait for the start. */
  waitingIn: text.optional(),
  /** They played a word that was then blocked and drawn anew, so their result is not ranked with the others. */
  hadOtherWord: z.boolean().optional(),
  /** The streak that a won daily made. */
  streak: int.optional(),
});
export type Entrant = z.infer<typeof entrant>;

const dailies = z.object({
  /** The last few, in the order in which they opened. */
  days: z.array(z.object({ day: text, contest: contestId })),
  /** A year's, oldest first. */
  answers: z.array(text),
  openedAt: time,
});

const contest = kind({
  name: 'contest',
  schema: contestRecord,
  keep: { until: ({ closesAt }) => closesAt + KEEP_CONTESTS },
  staysInDm: true,
  people: {
    section: 'contests',
    about: ({ id, host }, user) => (host?.id === user ? [{ id, hostedAs: host.name }] : []),
    without: (hosted, user) => ({ ...hosted, host: unless(hosted.host, user) }),
  },
});

/** For a record that is kept for as long as its contest, if it has one. */
export function itsContest(_: unknown, { scope, id }: Address): Key<Contest> | undefined {
  const own = contestIn(id);
  return own && contest(scope, own);
}

export const contestKinds = {
  contest,
  /** By contest and user. */
  entrant: kind({
    name: 'entrant',
    schema: entrant,
    keep: { whileExists: itsContest },
    people: ownedBy<Entrant>('contests', endsInUser, (entry, { id }) => {
      const { played, solved, cost, seconds } = entry;
      const result =
        played > 0 ? { won: solved > 0, cost, duration: seconds && seconds * SECOND } : undefined;
      return { id: contestIn(id), entry: { ...entry, result } };
    }),
  }),
  /** A channel's latest race, by game and channel. */
  series: kind({
    name: 'series',
    schema: z.object({ contest: contestId }),
    keep: { whileExists: (series, { scope }) => contest(scope, series.contest) },
    people: 'nobody',
    staysInDm: true,
  }),
  /** By game. */
  dailies: kind({
    name: 'dailies',
    schema: dailies,
    keep: { until: ({ openedAt }) => openedAt + 366 * DAY },
    people: 'nobody',
    staysInDm: true,
  }),
};
