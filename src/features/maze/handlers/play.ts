import type { ArgsOf } from '../../../bot/action.ts';
import { appearanceOf } from '../../../bot/boards/drawing.ts';
import { postBoard, updateBoard } from '../../../bot/boards/showing.ts';
import type { Call } from '../../../bot/call.ts';
import type { Handlers } from '../../../bot/command.ts';
import type { Board } from '../../../engine/sessions/board.ts';
import { hasLiveGame, showGame } from '../../../engine/sessions/finding.ts';
import { makeMove } from '../../../engine/sessions/moving.ts';
import { placeOf } from '../../../engine/sessions/place.ts';
import type { MAZE_ACTIONS, MAZE_PLAY_ACTIONS } from '../actions.ts';
import { type Drawing, drawChannelMaze, playChannelMaze } from '../channel-maze.ts';
import { maze, startNewMaze } from '../game.ts';
import type { MazeOrder } from '../openings.ts';
import type { MazeGame } from '../records.ts';
import { drawingMessage } from '../views/drawing.ts';

function postFirstBoard(call: Call, board: Board<MazeGame>, wantedFog: boolean | undefined): Promise<void> {
  return postBoard(call, board, wantedFog && !board.view.fog ? call.text.maze.neverInFog : undefined);
}

export async function playNew(
  call: Call,
  { solo, seed, ...order }: MazeOrder & { solo?: boolean },
): Promise<void> {
  const board = await startNewMaze(call, placeOf(solo), { ...order, seed: seed?.normalize('NFC') });
  await postFirstBoard(call, board, order.fog);
}

export async function playCurrent(
  call: Call,
  { solo, ...how }: { solo?: boolean; fog?: boolean; fingerprint?: string },
): Promise<void> {
  await postFirstBoard(call, await playChannelMaze(call, placeOf(solo), how), how.fog);
}

export async function showCurrent(call: Call): Promise<void> {
  if (await hasLiveGame(call, maze)) await postBoard(call, await showGame(call, maze));
  else await postDrawing(call, await drawChannelMaze(call));
}

function pressArrow(
  call: Call,
  { place, id, direction }: ArgsOf<typeof MAZE_ACTIONS, 'step'>,
  run: boolean,
): Promise<void> {
  return updateBoard(call, makeMove(call, maze, { place, id }, { direction, run }));
}

export const playActions: Handlers<typeof MAZE_PLAY_ACTIONS> = {
  step: (call, args) => pressArrow(call, args, false),
  run: (call, args) => pressArrow(call, args, true),
  puzzle: (call, { place, id, action }) => updateBoard(call, makeMove(call, maze, { place, id }, { action })),
  // The buttons for puzzles are how newcomers meet them, so they deal the easiest.
  'maze-new': (call, { kind, solo }) => playNew(call, { kind, solo, size: kind && 'small' }),
  'maze-play': playCurrent,
  'maze-draw': showCurrent,
};

export async function postDrawing(call: Call, drawing: Drawing, { withFile = false } = {}): Promise<void> {
  await call.reply.post(drawingMessage(appearanceOf(call), drawing, withFile));
}
