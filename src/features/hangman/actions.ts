import { type Actions, idsOf, onBoard } from '../../bot/action.ts';
import { input, optional } from '../../bot/inputs.ts';
import { DIFFICULTIES } from '../../games/hangman/state.ts';
import { LANGUAGES } from '../../games/language.ts';

const onRound = { ...onBoard, round: input.integer() };

export const HANGMAN_BOARD_ACTIONS = {
  letter: { args: { ...onRound, letter: input.text } },
  letters: { args: onRound, fields: { choice: input.text } },
  'letter-form': { args: onRound },
  'typed-letter': { args: onRound, fields: { letter: input.text } },
  'solve-form': { args: onRound },
  solve: { args: onRound, fields: { word: input.text } },
  hint: { args: onRound },
} satisfies Actions;

/** What is left out follows the server's settings, which opening a form does not wait for. */
const setup = {
  difficulty: optional(input.oneOf(DIFFICULTIES)),
  language: optional(input.oneOf(LANGUAGES)),
  lives: optional(input.integer()),
};

export const CHALLENGE_ACTIONS = {
  'challenge-form': { args: setup },
  challenge: { args: setup, fields: { word: input.text, clue: input.text } },
} satisfies Actions;

export const HANGMAN_ACTIONS = {
  ...HANGMAN_BOARD_ACTIONS,
  ...CHALLENGE_ACTIONS,
  'hangman-new': { args: { solo: optional(input.flag) } },
} satisfies Actions;

export const hangmanAction = idsOf(HANGMAN_ACTIONS);
