import { postBoard } from '../../src/discord/boards.ts';
import { type Command, option } from '../../src/discord/command.ts';
import { MAX_ANSWER_LENGTH } from '../../src/games/hangman/answer.ts';
import { hangman as game } from '../../src/play/hangman/game.ts';
import { makeMove, showGame } from '../../src/play/moving.ts';
import { commonSubcommands } from '../shared/subcommands.ts';
import { packNames } from '../shared/word-files.ts';
import { boardActions } from './board.ts';
import { challenge, challengeActions } from './challenge.ts';
import { start } from './start.ts';

export const hangman: Command = {
  name: 'hangman',
  description: 'hangman',
  subcommands: {
    start,
    challenge,
    solve: {
      description: 'hangmanSolve',
      options: [option.text('word', 'answer', { required: true, max_length: 2 * MAX_ANSWER_LENGTH })],
      async run(call) {
        const text = call.inputs.text('word') ?? '';
        await postBoard(call, await makeMove(call, game, undefined, { kind: 'answer', text }));
      },
    },
    show: { description: 'hangmanShow', run: async (call) => postBoard(call, await showGame(call, game)) },
    ...commonSubcommands(game),
  },
  suggest: packNames,
  actions: { ...boardActions, ...challengeActions, 'hangman-new': start.run },
};
