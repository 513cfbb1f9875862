import { postDrawing } from '../../src/discord/boards.ts';
import type { Call } from '../../src/discord/call.ts';
import { type Actions, opensForm, option, type Usage } from '../../src/discord/command.ts';
import { customId } from '../../src/discord/custom-id.ts';
import { type Form, primary, row } from '../../src/discord/message.ts';
import { lines, quote, unquote } from '../../src/discord/text.ts';
import { remarkLine } from '../../src/discord/views/failure.ts';
import { gridForm, MAX_GRID_LENGTH } from '../../src/discord/views/maze-panels.ts';
import {
  emptyRoom,
  FORM_SIDE,
  formSizeProblem,
  readMazeForm,
  toFormText,
} from '../../src/games/maze/file/form.ts';
import { sizeOf } from '../../src/games/maze/maze.ts';
import { drawChannelMaze, setChannelMaze } from '../../src/play/maze/channel-maze.ts';
import { refuse } from '../../src/play/refusal.ts';
import { StoreUnavailable } from '../../src/store/errors.ts';

const USUAL_SIDE = 7;

/** The warning quotes the text, which is where its button finds it again, even after a restart. */
function warn(
  { reply, text }: Call,
  warning: string,
  grid: string,
  size: readonly (string | number)[],
): Promise<void> {
  const retry = primary(customId('maze-retry-form', ...size), text.buttons.tryAgain);
  return reply.tell({ content: lines(warning, quote(grid)), components: [row(retry)] });
}

async function begin(call: Call): Promise<void> {
  const [rows = 0, cols = 0] = [call.inputs.integer('rows'), call.inputs.integer('cols')];
  const fitting = (side: number): number => Math.min(Math.max(side, FORM_SIDE.min), FORM_SIDE.max);
  const size = [fitting(rows), fitting(cols)] as const;
  const problem = formSizeProblem(rows, cols);
  if (problem) await warn(call, remarkLine(call.text, problem), emptyRoom(...size), size);
  else await call.reply.showForm(gridForm(call.text, emptyRoom(...size), size));
}

async function submit(call: Call): Promise<void> {
  const grid = call.inputs.text('grid')?.slice(0, MAX_GRID_LENGTH) ?? '';
  const [rows, cols] = call.args.map(Number);
  const file = readMazeForm(grid, rows && cols ? { rows, cols } : undefined);
  if ('problem' in file) return warn(call, remarkLine(call.text, file.problem), grid, call.args);
  const drawing = await setChannelMaze(call, file.maze).catch(async (error: unknown) => {
    if (!(error instanceof StoreUnavailable)) throw error;
    call.link.report(error);
    await warn(call, call.text.faults.store, grid, call.args);
  });
  if (drawing) await postDrawing(call, drawing, { withFile: true });
}

async function editForm(call: Call): Promise<Form> {
  const { maze } = await drawChannelMaze(call, call.args[0]);
  const { rows, cols } = sizeOf(maze);
  if (formSizeProblem(rows, cols)) refuse({ code: 'mazeNotEditable' });
  return gridForm(call.text, toFormText(maze));
}

// The options have no range of their own, so that a wrong size gets our warning and its button.
export const create: Usage = {
  description: 'mazeCreate',
  options: [
    option.integer('rows', 'rows', { required: true }),
    option.integer('cols', 'cols', { required: true }),
  ],
  run: Object.assign(begin, { opensForm: true as const }),
};

export const createActions: Actions = {
  'maze-create-form': opensForm(({ text }) => gridForm(text, emptyRoom(USUAL_SIDE, USUAL_SIDE))),
  'maze-retry-form': opensForm(({ text, message, args }) =>
    gridForm(text, unquote(message?.content ?? '') ?? '', args),
  ),
  'maze-edit': opensForm(editForm),
  'maze-create': submit,
};
