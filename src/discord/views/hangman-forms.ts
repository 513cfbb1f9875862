import { MAX_ANSWER_LENGTH, MIN_ANSWER_LENGTH } from '../../games/hangman/answer.ts';
import { MAX_CLUE_LENGTH } from '../../games/hangman/file/types.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import type { HangmanSetup } from '../../store/records.ts';
import { customId } from '../custom-id.ts';
import { type Form, form, textField } from '../message.ts';

/** What is left out follows the server's settings, which opening a form does not wait for. */
export function challengeId(
  action: 'challenge' | 'challenge-form',
  { difficulty, language, lives }: Partial<HangmanSetup>,
): string {
  return customId(action, difficulty, language, lives);
}

export function challengeForm({ forms }: Catalogue, setup: Partial<HangmanSetup>): Form {
  return form(
    challengeId('challenge', setup),
    forms.challenge,
    textField(
      'word',
      { label: forms.word, description: forms.wordHelp },
      { min_length: MIN_ANSWER_LENGTH, max_length: MAX_ANSWER_LENGTH },
    ),
    textField(
      'clue',
      { label: forms.clue, description: forms.clueHelp },
      { required: false, max_length: MAX_CLUE_LENGTH },
    ),
  );
}

export function solveForm({ forms }: Catalogue, args: readonly string[]): Form {
  const field = textField(
    'word',
    { label: forms.answer, description: forms.answerHelp },
    { max_length: 2 * MAX_ANSWER_LENGTH },
  );
  return form(customId('solve', ...args), forms.solve, field);
}

export function letterForm({ forms }: Catalogue, args: readonly string[]): Form {
  return form(
    customId('typed-letter', ...args),
    forms.letter,
    textField('letter', { label: forms.letter }, { max_length: 20 }),
  );
}
