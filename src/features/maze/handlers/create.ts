import type { ArgsOf } from '../../../bot/action.ts';
import type { Call } from '../../../bot/call.ts';
import { type Handlers, opensForm } from '../../../bot/command.ts';
import { draftIn, remarkLine, withDraft } from '../../../bot/failure.ts';
import type { Form } from '../../../discord/message.ts';
import { lines } from '../../../discord/text.ts';
import { refuse } from '../../../engine/refusal.ts';
import {
  emptyRoom,
  FORM_SIDE,
  formSizeProblem,
  readMazeForm,
  toFormText,
} from '../../../files/mazes/form.ts';
import { sizeOf } from '../../../games/maze/maze.ts';
import { StoreUnavailable } from '../../../store/errors.ts';
import { type MAZE_ACTIONS, type MAZE_CREATE_ACTIONS, mazeAction } from '../actions.ts';
import { drawChannelMaze, setChannelMaze } from '../channel-maze.ts';
import { gridForm, MAX_GRID_LENGTH } from '../views/panels.ts';
import { postDrawing } from './play.ts';

const USUAL_SIDE = 7;

function warn(
  { reply, text }: Call,
  warning: string,
  grid: string,
  size: ArgsOf<typeof MAZE_ACTIONS, 'maze-create'>,
): Promise<void> {
  return reply.tell(withDraft(text, { content: warning }, grid, mazeAction('maze-retry-form', size)));
}

export async function blankForm(
  call: Call,
  { rows, cols }: { rows: number; cols: number },
): Promise<Form | undefined> {
  const fitting = (side: number): number => Math.min(Math.max(side, FORM_SIDE.min), FORM_SIDE.max);
  const size = { rows: fitting(rows), cols: fitting(cols) };
  const room = emptyRoom(size.rows, size.cols);
  const problem = formSizeProblem(rows, cols);
  if (!problem) return gridForm(call.text, room, size);
  await warn(call, remarkLine(call.text, problem), room, size);
  return undefined;
}

async function submit(
  call: Call,
  { grid: typed, rows, cols }: ArgsOf<typeof MAZE_ACTIONS, 'maze-create'> & { grid: string },
): Promise<void> {
  const grid = typed.slice(0, MAX_GRID_LENGTH);
  const file = readMazeForm(grid, rows && cols ? { rows, cols } : undefined);
  if ('problem' in file) return warn(call, remarkLine(call.text, file.problem), grid, { rows, cols });
  const drawing = await setChannelMaze(call, file.maze).catch(async (error: unknown) => {
    if (!(error instanceof StoreUnavailable)) throw error;
    call.delivery.report(error);
    await warn(call, call.text.faults.store, grid, { rows, cols });
  });
  if (!drawing) return;
  await postDrawing(call, drawing, { withFile: true });
  const warnings = file.warnings.map((warning) => remarkLine(call.text, warning));
  if (warnings.length > 0) await call.reply.tell(lines(`📄 ${call.text.maze.read}`, ...warnings));
}

async function editForm(
  call: Call,
  { fingerprint }: ArgsOf<typeof MAZE_ACTIONS, 'maze-edit'>,
): Promise<Form> {
  const { maze } = await drawChannelMaze(call, fingerprint);
  const { rows, cols } = sizeOf(maze);
  if (formSizeProblem(rows, cols)) refuse({ code: 'mazeNotEditable' });
  return gridForm(call.text, toFormText(maze));
}

export const createActions: Handlers<typeof MAZE_CREATE_ACTIONS> = {
  'maze-create-form': opensForm(({ text }) => gridForm(text, emptyRoom(USUAL_SIDE, USUAL_SIDE))),
  'maze-retry-form': opensForm((call, size) => gridForm(call.text, draftIn(call), size)),
  'maze-edit': opensForm(editForm),
  'maze-create': submit,
};
