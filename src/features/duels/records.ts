import { z } from 'zod';
import type { ContestId } from '../../engine/contests/records.ts';
import { type Place, SHARED } from '../../engine/sessions/place.ts';
import { SIDES, type Side, side, tally } from '../../games/duel/rules.ts';
import { hangmanState } from '../../games/hangman/state.ts';
import { LANGUAGES } from '../../games/language.ts';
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
import { kind } from '../../store/kind.ts';

const DUEL_GAMES = ['hangman', 'ice', 'minotaur'] as const;
const KEEP_ENDED = 30 * DAY;
/** For so long the other may be kept waiting, and an invitation stands. */
export const PATIENCE = DAY;

const result = z.object({ played: int, solved: int, cost: int, seconds: int.optional() });

const duelRecord = z.object({
  id: z.custom<GameId>((id) => typeof id === 'string'),
  game: z.enum(DUEL_GAMES),
  pack: text.optional(),
  channel: text,
  /** Its card. A hangman duel's becomes its first board. */
  message: text.optional(),
  /** The bot may post in its channel unasked. */
  mayRemind: z.boolean(),
  /** The server's when it began, for edits that no interaction leads to. */
  language: z.enum(LANGUAGES),
  /** By side: who was invited, and who invited. Nobody, if anyone may accept or they deleted their data. */
  players: z.tuple([person.nullable(), person.nullable()]),
  isForAnyone: z.boolean(),
  isAccepted: z.boolean(),
  /** Orders the edits of its card. */
  changes: int,
  /** When the wait for the next move began. */
  since: time,
  wasReminded: z.boolean(),
  /** It ended while its message was out of reach. */
  isOwed: z.boolean().optional(),
  /** Of a hangman duel. Until a rematch is accepted its words are those of the duel before, to be avoided. */
  words: z.array(hangmanState),
  tally,
  /** Of a race, by side. */
  results: z.tuple([result, result]),
  end: z
    .object({
      how: z.enum(['played', 'resigned', 'timedOut', 'declined', 'withdrawn', 'lapsed', 'calledOff']),
      winner: side.optional(),
      /** The pair's wins by side, if this duel counted. */
      wins: z.tuple([int, int]).optional(),
    })
    .optional(),
});
export type Duel = Readonly<z.infer<typeof duelRecord>>;
export type DuelEnd = NonNullable<Duel['end']>;

const rivalry = z.object({ rivalName: text, won: int, lost: int, drawn: int });
export type Rivalry = z.infer<typeof rivalry>;

export function sideOf({ players }: Duel, user: string): Side | undefined {
  return SIDES.find((each) => players[each]?.id === user);
}

export function gameOf({ game }: Pick<Duel, 'game'>): GameName {
  return game === 'hangman' ? game : 'maze';
}

/** The venue of a hangman duel. That of a race is named for its kind of contest. */
export const TURNS = 'turns';

export function turnsPlace(id: string): Place {
  return `${TURNS}-${SHARED}${id}`;
}

export function raceOf({ id }: { id: string }): ContestId {
  return `c${id}`;
}

/** Both kinds of place end in their duel's id. */
export function duelIdAt(place: Place): string {
  return place.replace(/^\D+/, '');
}

/** All are under the server's lock. */
export const duelKinds = {
  duel: kind({
    name: 'duel',
    schema: duelRecord,
    keep: { until: ({ since }) => since + KEEP_ENDED },
    people: {
      section: 'duels',
      about(duel, user) {
        const own = sideOf(duel, user);
        if (own === undefined) return [];
        const { game, since, end, players, tally, results } = duel;
        const score = game === 'hangman' ? { points: tally.points[own] } : results[own];
        const won = end?.winner === undefined ? undefined : end.winner === own;
        return [
          { game, name: players[own]?.name, movedAt: since, outcome: end?.how ?? 'under way', won, ...score },
        ];
      },
      without: ({ players: [guest, host], ...duel }, user): Duel => ({
        ...duel,
        players: [unless(guest, user), unless(host, user)],
      }),
    },
  }),
  /** The ids of a player's duels that have not ended, by user. */
  open: kind({
    name: 'open-duels',
    schema: z.array(text),
    keep: 'until deleted',
    people: ownedBy<string[]>('openDuels', (user, { id }) => id === user),
  }),
  /** By user and rival, so a pair has two. Either's deletion removes both. */
  rivalry: kind({
    name: 'rivalry',
    schema: rivalry,
    keep: 'until deleted',
    people: {
      section: 'rivals',
      about({ rivalName, ...record }, user, at) {
        if (at.id.startsWith(`${user}.`)) return [record];
        return endsInUser(user, at) ? [{ knownToARivalAs: rivalName }] : [];
      },
      without: () => undefined,
    },
  }),
  /** Until when one player may not invite another. By a digest of both, so that deleting data does not lift it. */
  quiet: kind({
    name: 'duel-quiet',
    schema: z.object({ until: time }),
    keep: { until: ({ until }) => until },
    people: 'nobody',
  }),
};
