import type { HangmanMove, HangmanNotice } from '../../games/hangman/rules.ts';
import type { HangmanState } from '../../games/hangman/state.ts';
import type { HangmanView } from '../../games/hangman/view.ts';
import type { HangmanPuzzle } from '../../store/records.ts';

export interface Hangman {
  state: HangmanState;
  puzzle: HangmanPuzzle;
  move: HangmanMove;
  notice: HangmanNotice;
  /** `setup` is there once a challenge has ended, for the form of the next. */
  view: HangmanView & { setup?: HangmanPuzzle['setup'] };
}
