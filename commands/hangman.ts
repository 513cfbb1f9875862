import { postBoard } from '../src/bot/boards/showing.ts';
import { type Command, runnable } from '../src/bot/command.ts';
import { option, required } from '../src/bot/option.ts';
import { showGame } from '../src/engine/sessions/finding.ts';
import { makeMove } from '../src/engine/sessions/moving.ts';
import { askForChallenge } from '../src/features/hangman/challenge.ts';
import { hangman as game } from '../src/features/hangman/game.ts';
import { startHangmanGame } from '../src/features/hangman/starting.ts';
import { playRun } from '../src/features/run/index.ts';
import { firstCharacter, MAX_ANSWER_LENGTH } from '../src/games/hangman/answer.ts';
import { MAX_LIVES } from '../src/games/hangman/state.ts';
import { commonSubcommands, packNames, soloOption } from './shared.ts';

const setupOptions = {
  difficulty: option.choice('difficulty', 'difficulties'),
  lives: option.integer('lives', { min: 1, max: MAX_LIVES }),
  language: option.choice('language', 'languages'),
};

export const hangman: Command = {
  name: 'hangman',
  description: 'hangman',
  subcommands: {
    start: runnable({
      description: 'hangmanStart',
      options: {
        config: option.file('config'),
        ...setupOptions,
        category: option.choice('category', 'categories'),
        pack: option.text('pack', { suggest: packNames }),
        solo: soloOption,
      },
      run: startHangmanGame,
    }),
    run: runnable({ description: 'hangmanRun', options: { solo: soloOption }, run: playRun }),
    challenge: runnable({ description: 'hangmanChallenge', options: setupOptions, run: askForChallenge }),
    solve: runnable({
      description: 'hangmanSolve',
      options: { word: required(option.text('answer', { maxLength: 2 * MAX_ANSWER_LENGTH })) },
      run: async (call, { word }) =>
        postBoard(call, await makeMove(call, game, undefined, { kind: 'answer', text: word })),
    }),
    show: { description: 'hangmanShow', run: async (call) => postBoard(call, await showGame(call, game)) },
    ...commonSubcommands(game, {
      pack: option.text('pack', { suggest: packNames }),
      difficulty: setupOptions.difficulty,
      language: setupOptions.language,
      category: option.choice('category', 'categories'),
    }),
  },
};

export const guess: Command = {
  name: 'guess',
  ...runnable({
    description: 'guess',
    options: { letter: required(option.text('letter')) },
    async run(call, { letter }) {
      const { character, more } = firstCharacter(letter);
      const board = await makeMove(call, game, undefined, { kind: 'letter', text: character });
      await postBoard(call, board, more ? call.serverText.hangman.firstOnly : undefined);
    },
  }),
};
