import { type Actions, arg, idsOf, onBoard } from '../../bot/action.ts';
import { input, optional } from '../../bot/inputs.ts';
import { DIRECTIONS, PUZZLE_KINDS } from '../../games/maze/maze.ts';
import { PUZZLE_ACTIONS } from '../../games/maze/state.ts';

const arrow = { args: { ...onBoard, direction: input.oneOf(DIRECTIONS) } };
/** A button on a drawing carries that maze's fingerprint. */
const onDrawing = { fingerprint: optional(input.text) };
/** The rows and columns, if they were asked for. */
const size = { rows: optional(input.integer()), cols: optional(input.integer()) };

export const MAZE_PLAY_ACTIONS = {
  step: arrow,
  run: arrow,
  puzzle: { args: { ...onBoard, action: input.oneOf(PUZZLE_ACTIONS) } },
  'maze-new': { args: { kind: optional(input.oneOf(PUZZLE_KINDS)), solo: optional(input.flag) } },
  'maze-play': { args: { ...onDrawing, solo: optional(input.flag) } },
  'maze-draw': {},
} satisfies Actions;

export const MAZE_CREATE_ACTIONS = {
  'maze-create-form': {},
  'maze-retry-form': { args: size },
  'maze-edit': { args: onDrawing },
  'maze-create': { args: size, fields: { grid: input.text } },
} satisfies Actions;

export const MAZE_LIBRARY_ACTIONS = {
  'maze-load-form': {},
  'maze-load': { fields: { name: optional(input.text), file: optional(input.file) } },
  'maze-accept': { args: { fingerprint: input.text } },
  'maze-save-form': { args: onDrawing },
  'maze-save': { args: onDrawing, fields: { name: input.text } },
  'maze-list': { args: { page: arg.page } },
} satisfies Actions;

export const MAZE_ACTIONS = {
  ...MAZE_PLAY_ACTIONS,
  ...MAZE_CREATE_ACTIONS,
  ...MAZE_LIBRARY_ACTIONS,
  'maze-menu': {},
  'maze-close': {},
} satisfies Actions;

export const mazeAction = idsOf(MAZE_ACTIONS);
