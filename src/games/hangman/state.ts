import { z } from 'zod';
import { ALPHABET_IDS } from './alphabet.ts';
import { hintedSlots, type Slot, slotsOf } from './answer.ts';
import { opens } from './syllables.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const CATEGORIES = [
  'animals',
  'food',
  'nature',
  'body',
  'home',
  'clothes',
  'travel',
  'places',
  'people',
  'sports',
  'arts',
  'science',
  'actions',
  'qualities',
  'ideas',
  'sayings',
] as const;
export type Category = (typeof CATEGORIES)[number];

const LIVES: Record<Difficulty, number> = { easy: 12, normal: 10, hard: 6 };
export const MAX_LIVES = 99;

const HANGMAN_MODES = ['ordinary', 'challenge', 'campaign', 'contest', 'study', 'run'] as const;
export type HangmanMode = (typeof HANGMAN_MODES)[number];

const hangmanEvent = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['hit', 'miss', 'hint']), letter: z.string() }),
  z.object({ kind: z.enum(['solved', 'wrongAnswer', 'wrongAccents']) }),
  z.object({ kind: z.literal('roundSolved'), word: z.string(), bonus: z.int() }),
]);
export type HangmanEvent = z.infer<typeof hangmanEvent>;

const secret = z.object({
  word: z.string(),
  alphabet: z.enum(ALPHABET_IDS),
  par: z.int(),
  clue: z.string().optional(),
  category: z.enum(CATEGORIES).optional(),
  definition: z.string().optional(),
  /** The other answers that Solve takes. */
  accepted: z.array(z.string()).readonly().optional(),
  /** From a word list, for the ending. Unlike a definition, it is a user's text. */
  note: z.string().optional(),
});
export type Secret = Readonly<z.infer<typeof secret>>;

/** As stored. In a campaign, `par`, `misses` and `hiddenPlaces` add up over the rounds so far. */
export const hangmanState = secret.extend({
  mode: z.enum(HANGMAN_MODES),
  difficulty: z.enum(DIFFICULTIES),
  guessed: z.array(z.string()).readonly(),
  missed: z.array(z.string()).readonly(),
  solved: z.boolean(),
  lives: z.int(),
  mostLives: z.int(),
  misses: z.int(),
  /** The blanks that players open, by which the pot is shared. It leaves out those that hints opened. */
  hiddenPlaces: z.int(),
  round: z.int(),
  rounds: z.int(),
  /** The latest moves, `+` for right and `-` for wrong: a result that spoils nothing. */
  history: z.string(),
  last: hangmanEvent.optional(),
  /** In study, the latest wrong answers. */
  wrong: z.array(z.string()).readonly().optional(),
});
export type HangmanState = Readonly<z.infer<typeof hangmanState>>;

function slotsIn({
  word,
  alphabet,
  mode,
  solved,
  guessed,
  missed,
}: HangmanState): (Slot & { open: boolean })[] {
  const slots = slotsOf(word, alphabet);
  const hints = mode === 'campaign' ? hintedSlots(slots) : [];
  const found = guessed.filter((letter) => !missed.includes(letter));
  return slots.map(({ shown, key, capital }, index) => ({
    shown,
    key,
    capital,
    open: solved || key === null || hints[index] === true || found.some((letter) => opens(letter, key)),
  }));
}

/** The key of each slot that is still a blank. */
export function hiddenKeys(state: HangmanState): string[] {
  return slotsIn(state)
    .filter(({ open }) => !open)
    .map(({ key }) => key ?? '');
}

export function maskOf(state: HangmanState): string[] {
  return slotsIn(state).map(({ open, shown }) => (open ? shown : '_'));
}

function countingBlanks(state: HangmanState): HangmanState {
  return { ...state, hiddenPlaces: state.hiddenPlaces + hiddenKeys(state).length };
}

export function startHangman(
  secret: Secret,
  options: { mode: HangmanMode; difficulty: Difficulty; lives?: number; rounds?: number },
): HangmanState {
  const { mode, difficulty, lives = LIVES[difficulty], rounds = 1 } = options;
  return countingBlanks({
    ...secret,
    mode,
    difficulty,
    guessed: [],
    missed: [],
    solved: false,
    lives,
    mostLives: lives,
    misses: 0,
    hiddenPlaces: 0,
    round: 1,
    rounds,
    history: '',
  });
}

/** Pays a solved campaign word's bonus, and opens the next round if there is one. */
export function completeRound(state: HangmanState, bonus: number, next: Secret | undefined): HangmanState {
  const lives = state.lives + bonus;
  const paid: HangmanState = {
    ...state,
    lives,
    mostLives: Math.max(state.mostLives, lives),
    last: { kind: 'roundSolved', word: state.word, bonus },
  };
  if (!next) return paid;
  const fresh = { guessed: [], missed: [], solved: false };
  // What the next word lacks must not be left over from this one.
  const {
    clue: _clue,
    category: _category,
    definition: _definition,
    accepted: _accepted,
    note: _note,
    ...kept
  } = paid;
  return countingBlanks({ ...kept, ...next, ...fresh, par: state.par + next.par, round: state.round + 1 });
}
