import { postBoard } from '../src/discord/boards.ts';
import { type Command, choicesOf, option } from '../src/discord/command.ts';
import { oneOf } from '../src/discord/inputs.ts';
import { DIRECTIONS } from '../src/games/maze/maze.ts';
import { maze } from '../src/play/maze/game.ts';
import { makeMove } from '../src/play/moving.ts';

export const move: Command = {
  name: 'move',
  description: 'move',
  options: [option.text('direction', 'direction', { required: true, ...choicesOf('directions') })],
  async run(call) {
    const direction = oneOf(DIRECTIONS, call.inputs.text('direction'));
    await postBoard(call, await makeMove(call, maze, undefined, { direction, run: false }));
  },
};
