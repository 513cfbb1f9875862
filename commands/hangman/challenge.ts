import { postBoard } from '../../src/discord/boards.ts';
import type { Call } from '../../src/discord/call.ts';
import { type Actions, opensForm, type Usage } from '../../src/discord/command.ts';
import { primary, row } from '../../src/discord/message.ts';
import { oneLine } from '../../src/discord/text.ts';
import { remarkLine } from '../../src/discord/views/failure.ts';
import { challengeForm, challengeId } from '../../src/discord/views/hangman-forms.ts';
import { cleanAnswer } from '../../src/games/hangman/answer.ts';
import { DIFFICULTIES } from '../../src/games/hangman/state.ts';
import { LANGUAGES } from '../../src/games/language.ts';
import { startChallenge } from '../../src/play/hangman/game.ts';
import { refuse } from '../../src/play/refusal.ts';
import type { HangmanSetup } from '../../src/store/records.ts';
import { askedSetup, setupOptions, withDefaults } from './setup.ts';

function carriedSetup({ args: [difficulty, language, lives] }: Call): Partial<HangmanSetup> {
  return {
    difficulty: DIFFICULTIES.find((known) => known === difficulty),
    language: LANGUAGES.find((known) => known === language),
    lives: Number(lives) || undefined,
  };
}

export const challenge: Usage = {
  description: 'hangmanChallenge',
  options: setupOptions,
  // In a DM there is nobody to guess.
  run: opensForm((call) =>
    call.inServer ? challengeForm(call.text, askedSetup(call)) : refuse({ code: 'serverOnly' }),
  ),
};

export const challengeActions: Actions = {
  'challenge-form': opensForm((call) => challengeForm(call.text, carriedSetup(call))),

  async challenge(call) {
    const { inputs, text } = call;
    const setup = carriedSetup(call);
    const cleaned = cleanAnswer(inputs.text('word') ?? '');
    if ('problem' in cleaned) {
      const retry = primary(challengeId('challenge-form', setup), text.buttons.tryAgain);
      return call.reply.tell({ content: remarkLine(text, cleaned.problem), components: [row(retry)] });
    }
    const clue = oneLine(inputs.text('clue') ?? '');
    await postBoard(
      call,
      await startChallenge(call, withDefaults(call, setup), { word: cleaned.answer, clue }),
    );
  },
};
