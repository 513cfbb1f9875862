import { z } from 'zod';
import { gameKinds } from '../../engine/sessions/records.ts';
import { wordList } from '../../engine/words/records.ts';
import type { HangmanMove, HangmanNotice } from '../../games/hangman/rules.ts';
import { CATEGORIES, DIFFICULTIES, type HangmanState, hangmanState } from '../../games/hangman/state.ts';
import type { HangmanView } from '../../games/hangman/view.ts';
import { LANGUAGES } from '../../games/language.ts';
import { int, text } from '../../store/fields.ts';

const hangmanSetup = z.object({
  difficulty: z.enum(DIFFICULTIES),
  language: z.enum(LANGUAGES),
  lives: int.optional(),
  category: z.enum(CATEGORIES).optional(),
  pack: text.optional(),
});
export type HangmanSetup = z.infer<typeof hangmanSetup>;

/** The latest words that were dealt from a list of `count`. */
const dealt = z.object({ revision: text, count: int, positions: z.array(int) });
export type Dealt = z.infer<typeof dealt>;

export const hangmanBackdrop = z.object({
  setup: hangmanSetup,
  /** A campaign's rounds, or an attached list. */
  words: wordList.optional(),
  /** How many of a campaign's rounds were passed over so far, as blocked. */
  skipped: int.optional(),
  dealt: dealt.optional(),
  recentWords: z.array(text),
});
export type HangmanBackdrop = z.infer<typeof hangmanBackdrop>;

const hangmanWish = hangmanSetup.omit({ lives: true }).partial();
export type HangmanWish = z.infer<typeof hangmanWish>;

export const hangmanKinds = gameKinds('hangman', {
  state: hangmanState,
  backdrop: hangmanBackdrop,
  wish: hangmanWish,
});

export interface Hangman {
  name: 'hangman';
  state: HangmanState;
  backdrop: HangmanBackdrop;
  move: HangmanMove;
  notice: HangmanNotice;
  wish: HangmanWish;
  view: HangmanView & {
    /** A challenge's, for the form of the next. */
    setup?: HangmanBackdrop['setup'];
    /** The game has ended, and its word was the last of a list that had not been played. */
    endsList?: true;
    /** The game has ended, and is one of its player's first. */
    isNewcomer?: boolean;
  };
}
