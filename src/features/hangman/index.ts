import { setTimeout } from 'node:timers/promises';
import type { ArgsOf } from '../../bot/action.ts';
import { updateBoard } from '../../bot/boards/showing.ts';
import type { Call } from '../../bot/call.ts';
import { answering, type Handler, type Handlers, opensForm } from '../../bot/command.ts';
import { drawnBy, type Feature } from '../../bot/feature.ts';
import { makeMove, requireTurn } from '../../engine/sessions/moving.ts';
import { firstCharacter } from '../../games/hangman/answer.ts';
import type { HangmanMove } from '../../games/hangman/rules.ts';
import { HANGMAN_ACTIONS, type HANGMAN_BOARD_ACTIONS } from './actions.ts';
import { challengeActions } from './challenge.ts';
import { hangman } from './game.ts';
import { hangmanKinds } from './records.ts';
import { startHangmanGame } from './starting.ts';
import { hangmanViews } from './views/board.ts';
import { letterForm, solveForm } from './views/forms.ts';

function press(
  call: Call,
  { place, id, round }: ArgsOf<typeof HANGMAN_ACTIONS, 'hint'>,
  move: HangmanMove,
  note?: string,
): Promise<void> {
  return updateBoard(call, makeMove(call, hangman, { place, id }, { round, ...move }), note);
}

function moveForm(make: typeof solveForm): Handler<ArgsOf<typeof HANGMAN_ACTIONS, 'solve'>> {
  return opensForm(async (call, args) => {
    // A form cannot wait for a slow store, and its answer is checked anyway.
    const impatience = setTimeout(call.delivery.timing.formPatienceMs, undefined, { ref: false });
    await Promise.race([requireTurn(call, hangman, args), impatience]);
    return make(call.text, args);
  });
}

const boardActions: Handlers<typeof HANGMAN_BOARD_ACTIONS> = {
  letter: (call, args) => press(call, args, { kind: 'letter', text: args.letter }),
  letters: (call, args) => press(call, args, { kind: 'letter', text: args.choice }),
  hint: (call, args) => press(call, args, { kind: 'hint' }),
  'solve-form': moveForm(solveForm),
  solve: (call, args) => press(call, args, { kind: 'answer', text: args.word }),
  'letter-form': moveForm(letterForm),

  'typed-letter'(call, args) {
    const { character, more } = firstCharacter(args.letter);
    return press(
      call,
      args,
      { kind: 'letter', text: character },
      more ? call.serverText.hangman.firstOnly : undefined,
    );
  },
};

export const hangmanFeature = {
  kinds: Object.values(hangmanKinds),
  game: drawnBy(hangman, hangmanViews),
  actions: answering(HANGMAN_ACTIONS, {
    ...boardActions,
    ...challengeActions,
    'hangman-new': startHangmanGame,
  }),
} satisfies Feature;
