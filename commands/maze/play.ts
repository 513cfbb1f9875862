import { postBoard, postDrawing, updateBoard } from '../../src/discord/boards.ts';
import type { Call } from '../../src/discord/call.ts';
import { type Actions, choicesOf, option, type Usage } from '../../src/discord/command.ts';
import { oneOf } from '../../src/discord/inputs.ts';
import { MAZE_SIZES, type MazeSize } from '../../src/games/maze/generate.ts';
import { DIRECTIONS } from '../../src/games/maze/maze.ts';
import { drawChannelMaze, playChannelMaze } from '../../src/play/maze/channel-maze.ts';
import { maze, startNewMaze } from '../../src/play/maze/game.ts';
import { hasLiveGame, makeMove, showGame } from '../../src/play/moving.ts';
import { placeOf, soloOption } from '../shared/subcommands.ts';

async function playNew(call: Call): Promise<void> {
  const { inputs } = call;
  const size = inputs.choice('size', Object.keys(MAZE_SIZES) as MazeSize[]) ?? 'medium';
  const wish = { size, fog: inputs.flag('fog'), seed: inputs.text('seed')?.normalize('NFC') };
  await postBoard(call, await startNewMaze(call, placeOf(call), wish));
}

async function play(call: Call): Promise<void> {
  await postBoard(call, await playChannelMaze(call, placeOf(call), call.args[0]));
}

async function show(call: Call): Promise<void> {
  if (await hasLiveGame(call, maze)) await postBoard(call, await showGame(call, maze));
  else await postDrawing(call, await drawChannelMaze(call));
}

function pressArrow(call: Call, run: boolean): Promise<void> {
  const [place = '', id, direction] = call.args;
  return updateBoard(
    call,
    makeMove(call, maze, { place, id }, { direction: oneOf(DIRECTIONS, direction), run }),
  );
}

export const playSubcommands: Record<string, Usage> = {
  new: {
    description: 'mazeNew',
    options: [
      option.text('size', 'size', choicesOf('sizes')),
      option.flag('fog', 'fog'),
      option.text('seed', 'seed'),
      soloOption,
    ],
    run: playNew,
  },
  play: { description: 'mazePlay', options: [soloOption], run: play },
  show: { description: 'mazeShow', run: show },
};

export const playActions: Actions = {
  step: (call) => pressArrow(call, false),
  run: (call) => pressArrow(call, true),
  'maze-new': playNew,
  'maze-play': play,
  'maze-draw': show,
};
