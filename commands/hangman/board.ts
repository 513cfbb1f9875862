import { updateBoard } from '../../src/discord/boards.ts';
import type { Call } from '../../src/discord/call.ts';
import { type Actions, opensForm } from '../../src/discord/command.ts';
import { letterForm, solveForm } from '../../src/discord/views/hangman-forms.ts';
import { firstCharacter } from '../../src/games/hangman/answer.ts';
import type { HangmanMove } from '../../src/games/hangman/rules.ts';
import { hangman } from '../../src/play/hangman/game.ts';
import { makeMove } from '../../src/play/moving.ts';

function press(call: Call, move: HangmanMove, note?: string): Promise<void> {
  const [place = '', id, round] = call.args;
  return updateBoard(call, makeMove(call, hangman, { place, id }, { ...move, round: Number(round) }), note);
}

export const boardActions: Actions = {
  letter: (call) => press(call, { kind: 'letter', text: call.args[3] ?? '' }),
  letters: (call) => press(call, { kind: 'letter', text: call.inputs.text('choice') ?? '' }),
  hint: (call) => press(call, { kind: 'hint' }),
  'solve-form': opensForm(({ text, args }) => solveForm(text, args)),
  solve: (call) => press(call, { kind: 'answer', text: call.inputs.text('word') ?? '' }),
  'letter-form': opensForm(({ text, args }) => letterForm(text, args)),

  'typed-letter'(call) {
    const { character, more } = firstCharacter(call.inputs.text('letter') ?? '');
    return press(
      call,
      { kind: 'letter', text: character },
      more ? call.serverText.hangman.firstOnly : undefined,
    );
  },
};
