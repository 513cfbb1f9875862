import { z } from 'zod';
import { DAY } from '../../games/time.ts';
import type { Job } from '../../store/agenda.ts';
import { endsInUser, int, ownedBy, text, time } from '../../store/fields.ts';
import { type Key, kind } from '../../store/kind.ts';

/** Longer than any school holiday, and than a year's course. */
export const KEEP_PROGRESS = 730 * DAY;
/** Part of the stored format. A word rewrites one page, however many its pupil has met. */
export const WORDS_A_PAGE = 100;

/** A date in the server's time zone, as days since 1970. */
const day = int;

/** A pack's entry as a pupil last met it: its answer and its clue, by which it is found again after an edit. */
const metEntry = z.object({
  word: text,
  clue: text.optional(),
  /** Absent while it is not in the pack. */
  position: int.optional(),
  isBlocked: z.boolean().optional(),
});
export type MetEntry = z.infer<typeof metEntry>;

const studiedWord = metEntry.extend({
  /** Otherwise it is seen. */
  isKnown: z.boolean(),
  due: day,
  /** What FSRS knows of it. */
  memory: z.object({ stability: z.number(), difficulty: z.number(), gradedOn: day }).optional(),
  /** The times that it was not recalled. */
  lapses: int,
  misses: int,
  /** The latest wrong answers. */
  wrong: z.array(text).optional(),
});
export type StudiedWord = z.infer<typeof studiedWord>;

/** The words that have left a sitting, by how they left it. `hard` has the first few that were only seen. */
const tally = z.object({ known: int, seen: int, hard: z.array(metEntry.pick({ word: true, clue: true })) });
export type Tally = z.infer<typeof tally>;

/** An `index` counts through a pupil's pages. */
const sitting = z.object({
  kind: z.enum(['lesson', 'review', 'practice']),
  dealtAt: time,
  played: int,
  newWords: int,
  /** Each comes back once `played` reaches `after`. */
  returning: z.array(z.object({ index: int, after: int, returns: int })),
  toPractise: z.array(int),
  tally,
  isOver: z.boolean(),
});
export type Sitting = z.infer<typeof sitting>;

/** The word on the board. A new one has no `index` until it ends. */
const dealtWord = metEntry.extend({ index: int.optional(), returns: int });
export type DealtWord = z.infer<typeof dealtWord>;

const progress = z.object({
  pack: text,
  name: text,
  beganAt: time,
  studiedAt: time,
  /** The pack's, when the words' positions were last found. */
  revision: text,
  /** For each page, when its first word is due. */
  pages: z.array(day.nullable()),
  /** New words are sought from this position on, past those in `passed`. */
  next: int,
  passed: z.array(int),
  sitting: sitting.optional(),
  dealt: dealtWord.optional(),
});
export type Progress = z.infer<typeof progress>;

/** A pack's pages, summed up. It holds for one `edition`: the pack's words, and the server's blocked ones. */
const counts = z.object({
  edition: text,
  studiedAt: time,
  known: int,
  total: int,
  /** How many words fall due on each day. */
  calendar: z.record(text, int),
});
export type Counts = z.infer<typeof counts>;

const overview = z.record(text, counts);
export type Overview = z.infer<typeof overview>;

function dateOf(days: number): string {
  return new Date(days * DAY).toISOString().slice(0, 10);
}

export const studyKinds = {
  /** By pack and user. A pack goes by the id of its name, which outlasts its edits. */
  progress: kind({
    name: 'study',
    schema: progress,
    keep: { until: ({ studiedAt }) => studiedAt + KEEP_PROGRESS },
    // The word on the board is still a secret.
    people: ownedBy<Progress>('study', endsInUser, ({ pack, name, beganAt, studiedAt, sitting }) => ({
      pack,
      name,
      beganAt,
      studiedAt,
      lastSitting: sitting?.tally,
    })),
  }),
  /** By user, pack and number, so that one pupil's are read without anyone else's. */
  page: kind({
    name: 'study-words',
    // Compiled, as a report checks every word of a class.
    schema: z.compile(z.array(studiedWord)),
    keep: {
      whileExists(_, { scope, id }): Key<unknown> {
        const [user, packId = ''] = id.split('.');
        return progressKey(scope, packId, user);
      },
    },
    people: {
      section: 'studiedWords',
      idsBeginWithUser: true,
      about: (words, user, { id, title }) =>
        id.startsWith(`${user}.`)
          ? words.map((word) => ({ pack: title, ...word, due: dateOf(word.due) }))
          : [],
      without: () => undefined,
    },
  }),
  /** By user: all that the home screen reads. */
  overview: kind({
    name: 'study-overview',
    schema: overview,
    keep: {
      until: (packs) =>
        Math.max(0, ...Object.values(packs).map(({ studiedAt }) => studiedAt)) + KEEP_PROGRESS,
    },
    people: ownedBy<Overview>('studyCounts', (user, { id }) => id === user),
  }),
  /** By pack: where its last edit put the entries that its class had met, by their keys before it. */
  edit: kind({
    name: 'study-edit',
    schema: z.object({ revision: text, positions: z.array(z.tuple([text, int])) }),
    keep: 'until deleted',
    people: 'nobody',
  }),
};

/** Without a user, the prefix of all the pack's pupils. */
export function progressKey(scope: string, packId: string, user = ''): Key<Progress> {
  return studyKinds.progress(scope, `${packId}.${user}`);
}

/** Without a number, the prefix of all the pupil's pages in the pack. */
export function pageKey(scope: string, packId: string, user: string, page?: number): Key<StudiedWord[]> {
  return studyKinds.page(scope, `${user}.${packId}.${page ?? ''}`);
}

/** Deletes a class's progress, unless its pack is there by then. */
export function classDeletion(scope: string, packId: string): Job {
  return { task: 'forget-class', scope, subject: packId };
}
