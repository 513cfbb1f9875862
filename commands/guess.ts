import { postBoard } from '../src/discord/boards.ts';
import { type Command, option } from '../src/discord/command.ts';
import { firstCharacter } from '../src/games/hangman/answer.ts';
import { hangman } from '../src/play/hangman/game.ts';
import { makeMove } from '../src/play/moving.ts';

export const guess: Command = {
  name: 'guess',
  description: 'guess',
  options: [option.text('letter', 'letter', { required: true })],
  async run(call) {
    const { character, more } = firstCharacter(call.inputs.text('letter') ?? '');
    const board = await makeMove(call, hangman, undefined, { kind: 'letter', text: character });
    await postBoard(call, board, { note: more ? call.serverText.hangman.firstOnly : undefined });
  },
};
