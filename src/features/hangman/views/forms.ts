import { type ArgsOf, form } from '../../../bot/action.ts';
import { type Form, textField } from '../../../discord/message.ts';
import { oneLine } from '../../../discord/text.ts';
import { MAX_CLUE_LENGTH } from '../../../files/words/types.ts';
import { MAX_ANSWER_LENGTH } from '../../../games/hangman/answer.ts';
import type { Catalogue } from '../../../locales/catalogue.ts';
import { HANGMAN_ACTIONS } from '../actions.ts';

export interface Draft {
  readonly word: string;
  readonly clue: string;
}

export function challengeForm(
  { forms }: Catalogue,
  setup: ArgsOf<typeof HANGMAN_ACTIONS, 'challenge'>,
  draft?: Draft,
): Form {
  return form(HANGMAN_ACTIONS, 'challenge', setup, forms.challenge, {
    word: textField(
      { label: forms.word, description: forms.wordHelp },
      { max_length: MAX_ANSWER_LENGTH, value: draft?.word || undefined },
    ),
    clue: textField(
      { label: forms.clue, description: forms.clueHelp },
      { required: false, max_length: MAX_CLUE_LENGTH, value: draft?.clue || undefined },
    ),
  });
}

/** A code block does not wrap by itself, and this much fits a phone. */
const PHONE_LINE = /.{1,34}(?: |$)|.{34}/gu;

function wrapped(typed: string): string {
  return oneLine(typed).match(PHONE_LINE)?.join('\n') ?? '';
}

export function draftText({ word, clue }: Draft): string {
  return `${wrapped(word)}\n\n${wrapped(clue)}`;
}

export function parseDraft(quoted: string): Draft {
  const [word = '', clue = ''] = quoted.split('\n\n');
  return { word: word.replaceAll('\n', ''), clue: clue.replaceAll('\n', '') };
}

export function solveForm({ forms }: Catalogue, round: ArgsOf<typeof HANGMAN_ACTIONS, 'solve'>): Form {
  return form(HANGMAN_ACTIONS, 'solve', round, forms.solve, {
    word: textField(
      { label: forms.answer, description: forms.answerHelp },
      { max_length: 2 * MAX_ANSWER_LENGTH },
    ),
  });
}

export function letterForm(
  { forms }: Catalogue,
  round: ArgsOf<typeof HANGMAN_ACTIONS, 'typed-letter'>,
): Form {
  return form(HANGMAN_ACTIONS, 'typed-letter', round, forms.letter, {
    letter: textField({ label: forms.letter }, { max_length: 20 }),
  });
}
