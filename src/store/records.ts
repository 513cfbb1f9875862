// The stored format. A change here must still open test/fixtures/format-*.jsonl whole.
import { z } from 'zod';
import { ALPHABET_IDS } from '../games/hangman/alphabet.ts';
import { DIFFICULTIES, HANGMAN_MODES, type HangmanState } from '../games/hangman/state.ts';
import { CATEGORIES } from '../games/hangman/vocabulary.ts';
import { LANGUAGES } from '../games/language.ts';
import { MAZE_SIZES, type MazeSize } from '../games/maze/generate.ts';
import { DIRECTIONS, type Maze } from '../games/maze/maze.ts';
import type { MazeState } from '../games/maze/rules.ts';

export const GAME_NAMES = ['hangman', 'maze'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const MAZE_STYLES = ['emoji', 'text'] as const;
export type MazeStyle = (typeof MAZE_STYLES)[number];

const int = z.int();
const text = z.string();
/** Milliseconds since 1970. */
const time = z.number();
const language = z.enum(LANGUAGES);
const alphabet = z.enum(ALPHABET_IDS);
const difficulty = z.enum(DIFFICULTIES);
const person = z.object({ id: text, name: text });
export type Person = z.infer<typeof person>;

export const settings = z
  .object({
    language,
    timeZone: text,
    difficulty,
    mazeStyle: z.enum(MAZE_STYLES),
    missPause: int,
    dailyCap: int,
    blocked: z.array(text),
  })
  .partial();
export type StoredSettings = z.infer<typeof settings>;

export const hangmanState: z.ZodType<HangmanState> = z.object({
  mode: z.enum(HANGMAN_MODES),
  difficulty,
  word: text,
  alphabet,
  clue: text.optional(),
  category: z.enum(CATEGORIES).optional(),
  definition: text.optional(),
  guessed: z.array(text),
  missed: z.array(text),
  solved: z.boolean(),
  lives: int,
  mostLives: int,
  misses: int,
  par: int,
  hiddenPlaces: int,
  round: int,
  rounds: int,
  history: text,
  last: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.enum(['hit', 'miss', 'hint']), letter: text }),
      z.object({ kind: z.enum(['solved', 'wrongAnswer']) }),
      z.object({ kind: z.literal('roundSolved'), word: text, bonus: int }),
    ])
    .optional(),
});

/** `clues` goes by position, as a word is not a safe property name. */
export const wordSource = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('campaign'), alphabet, rounds: z.array(z.object({ word: text, bonus: int })) }),
  z.object({ kind: z.literal('words'), alphabet, words: z.array(text), clues: z.array(text) }),
]);
export type WordSource = z.infer<typeof wordSource>;

const hangmanSetup = z.object({
  difficulty,
  language,
  lives: int.optional(),
  category: z.enum(CATEGORIES).optional(),
  pack: text.optional(),
});
export type HangmanSetup = z.infer<typeof hangmanSetup>;

export const hangmanPuzzle = z.object({
  setup: hangmanSetup,
  source: wordSource.optional(),
  recentWords: z.array(text),
});
export type HangmanPuzzle = z.infer<typeof hangmanPuzzle>;

const cell = z.tuple([int, int]);
const cellSet = z.record(text, text.regex(/^[0-9a-f]+$/));
export const maze: z.ZodType<Maze> = z.object({
  grid: z.array(text),
  start: cell.nullable(),
  goals: z.array(cell),
});

export const mazeState: z.ZodType<MazeState> = z.object({
  from: cell,
  at: cell,
  moves: int,
  par: int,
  closest: int,
  walked: cellSet,
  seen: cellSet.optional(),
  last: z.object({ direction: z.enum(DIRECTIONS), steps: int }).optional(),
});

export const mazePuzzle = z.object({
  maze,
  /** Its name in the library. */
  name: text.optional(),
  /** Present if it was generated without a seed, so that playing again means a new one. */
  size: z.enum(Object.keys(MAZE_SIZES) as MazeSize[]).optional(),
  fog: z.boolean(),
  /** The earlier part of a long walk. */
  walked: cellSet.optional(),
});
export type MazePuzzle = z.infer<typeof mazePuzzle>;

export const channelMaze = z.object({ maze, name: text.optional(), setAt: time });
export type ChannelMaze = z.infer<typeof channelMaze>;

export const OUTCOMES = ['won', 'lost', 'stopped', 'expired'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const mover = z.object({
  name: text,
  progress: int,
  missedAt: time.optional(),
  points: int.optional(),
  heldByCap: z.boolean().optional(),
});
export type Mover = z.infer<typeof mover>;

/** Everything that names a person is here, and none of it in a game's own state. */
export const session = z.object({
  id: text,
  starter: person.nullable(),
  startedAt: time,
  movedAt: time,
  /** Counts changes, which orders the boards of one game. */
  turn: int,
  /** The newest board that Discord is known to have taken. */
  board: z.object({ message: text, turn: int }).optional(),
  /** Whose points count against the daily cap. */
  capped: z.union([z.literal('everyone'), z.array(text)]),
  movers: z.record(text, mover),
  lastMover: text.optional(),
  claims: z.array(z.object({ by: text, at: time, what: text })),
  outcome: z.enum(OUTCOMES).optional(),
});
export type Session<State = unknown> = z.infer<typeof session> & { state: State };

const result = z.object({ won: z.boolean(), cost: int, duration: time });
export type ContestResult = z.infer<typeof result>;

export const contest = z.object({
  id: text,
  game: z.enum(GAME_NAMES),
  kind: z.enum(['daily', 'race']),
  day: text,
  host: person.nullable(),
  closesAt: time,
  card: z.object({ channel: text, message: text }).optional(),
  previousAnswer: text.optional(),
  entries: z.record(text, z.object({ name: text, result: result.optional() })),
});
export type Contest = z.infer<typeof contest>;

export const series = z.object({ contest: text });

const periodPoints = z.object({ stamp: text, points: int });
const tally = z.object({
  played: int,
  won: int,
  streak: int,
  bestStreak: int,
  /** Misses or moves beyond par, summed over wins. */
  overPar: int,
  points: int,
  week: periodPoints,
  month: periodPoints,
  daily: z.object({ day: text, streak: int, best: int }),
});
export type Tally = z.infer<typeof tally>;

const allowance = z.object({ until: time, used: int });
export type Allowance = z.infer<typeof allowance>;

export const player = z.object({
  name: text,
  cap: allowance,
  games: z.partialRecord(z.enum(GAME_NAMES), tally),
});
export type Player = z.infer<typeof player>;

/** What outlives a deletion until midnight, under a hash of the user's id. */
export const marker = allowance.extend({ contests: z.array(text) });
export type Marker = z.infer<typeof marker>;

const shelved = z.object({ name: text, author: person.nullable() });
export const mazeIndex = z.array(shelved.extend({ rows: int, cols: int }));
export type MazeEntry = z.infer<typeof mazeIndex>[number];

export const packIndex = z.array(
  shelved.extend({ kind: z.enum(['campaign', 'words']), count: int, bytes: int }),
);
export type PackEntry = z.infer<typeof packIndex>[number];

export const bests = z.array(z.object({ player: person, moves: int, par: int }));
export type Best = z.infer<typeof bests>[number];

export const tidying = z.object({ dueAt: time });
export const setAside = z.object({ path: text, text });
