import type { Call } from '../../src/discord/call.ts';
import { choicesOf, option } from '../../src/discord/command.ts';
import { DIFFICULTIES, MAX_LIVES } from '../../src/games/hangman/state.ts';
import { LANGUAGES } from '../../src/games/language.ts';
import type { HangmanSetup } from '../../src/store/records.ts';

export const setupOptions = [
  option.text('difficulty', 'difficulty', choicesOf('difficulties')),
  option.integer('lives', 'lives', { min_value: 1, max_value: MAX_LIVES }),
  option.text('language', 'language', choicesOf('languages')),
];

export function askedSetup({ inputs }: Call): Partial<HangmanSetup> {
  return {
    difficulty: inputs.choice('difficulty', DIFFICULTIES),
    lives: inputs.integer('lives', { min: 1, max: MAX_LIVES }),
    language: inputs.choice('language', LANGUAGES),
  };
}

export function withDefaults({ settings }: Call, asked: Partial<HangmanSetup>): HangmanSetup {
  return {
    ...asked,
    difficulty: asked.difficulty ?? settings.difficulty,
    language: asked.language ?? settings.language,
  };
}
