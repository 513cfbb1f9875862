import type { APIAttachment } from 'discord.js';
import type { ArgsOf, FieldsOf } from '../../../bot/action.ts';
import { asking } from '../../../bot/asking.ts';
import { appearanceOf } from '../../../bot/boards/drawing.ts';
import type { Call } from '../../../bot/call.ts';
import { type Handlers, opensForm } from '../../../bot/command.ts';
import { remarkLine } from '../../../bot/failure.ts';
import { readMazeAttachment } from '../../../bot/uploads/attachments.ts';
import { verdict } from '../../../discord/message.ts';
import { lines } from '../../../discord/text.ts';
import { openQuestion } from '../../../engine/asking.ts';
import { refuse } from '../../../engine/refusal.ts';
import { opensOuterWall } from '../../../files/mazes/read.ts';
import { word } from '../../../locales/wording.ts';
import type { MAZE_ACTIONS, MAZE_LIBRARY_ACTIONS } from '../actions.ts';
import { loadFromLibrary, setChannelMaze } from '../channel-maze.ts';
import { bundledMazes, deleteMaze, listMazes } from '../library.ts';
import { fingerprintOf, mazeKinds } from '../records.ts';
import { chooseMazeToSave, saveMaze } from '../saving.ts';
import { deletedMessage, repairedMaze, savedMessage } from '../views/drawing.ts';
import { libraryMessage, loadForm, saveForm } from '../views/panels.ts';
import { postDrawing } from './play.ts';

async function loadFile(call: Call, attachment: APIAttachment): Promise<void> {
  const { text, reply } = call;
  const file = await readMazeAttachment(call, attachment);
  if ('problem' in file) return reply.tell(remarkLine(text, file.problem));
  const warnings = file.warnings.map((warning) => remarkLine(text, warning));
  const code = file.maze.goals.length > 0 ? 'undrawnGap' : 'undrawnExit';
  const question = opensOuterWall(file) && openQuestion(call, { code }, fingerprintOf(file.maze));
  if (question) {
    const { content, files } = repairedMaze(appearanceOf(call), file.maze);
    const wording = lines(content, ...warnings, word(text.refusals, question.reason));
    return reply.tell({ ...(await asking(call, question, wording)), files });
  }
  const drawing = await setChannelMaze(call, file.maze);
  const report = lines(`📄 ${text.maze.read}`, ...warnings);
  // After a private answer, a public one looks like a reply to a deleted message. Only a late one has to follow.
  const isLate = reply.isThinking;
  if (isLate) await reply.tell(report);
  await postDrawing(call, drawing);
  if (!isLate && warnings.length > 0) await reply.tell(report);
}

/** The Yes of released versions, which kept the maze under its player's id. */
async function accept(
  call: Call,
  { fingerprint }: ArgsOf<typeof MAZE_ACTIONS, 'maze-accept'>,
): Promise<void> {
  const { maze } = (await call.play.store.read(mazeKinds.inView(call.scope, call.player.id))) ?? {};
  if (!maze || fingerprintOf(maze) !== fingerprint) refuse({ code: 'uploadForgotten' });
  await call.reply.update(verdict(`✅ ${call.text.buttons.yes}`));
  await postDrawing(call, await setChannelMaze(call, maze));
}

export async function showLibrary(call: Call): Promise<void> {
  await call.reply.tell(libraryMessage(call.text, await listMazes(call), 1));
}

export async function loadChosen(
  call: Call,
  { file: attachment, name }: FieldsOf<typeof MAZE_ACTIONS, 'maze-load'>,
): Promise<void> {
  if (attachment && name) refuse({ code: 'oneSource' });
  if (attachment) await loadFile(call, attachment);
  else if (name) await postDrawing(call, await loadFromLibrary(call, name));
  else await showLibrary(call);
}

export async function saveNamed(
  call: Call,
  { name, fingerprint }: { name: string; fingerprint?: string },
): Promise<void> {
  await call.reply.tell(savedMessage(appearanceOf(call), await saveMaze(call, name, fingerprint)));
}

export async function deleteNamed(call: Call, { name }: { name: string }): Promise<void> {
  await call.reply.tell(deletedMessage(call.text, await deleteMaze(call, name)));
}

export async function mazeNames(call: Call): Promise<string[]> {
  return (await listMazes(call)).map(({ name }) => name);
}

export async function deletableNames(call: Call): Promise<string[]> {
  return (await listMazes(call))
    .filter(({ isBundled, author }) => !isBundled && (call.isModerator || author?.id === call.player.id))
    .map(({ name }) => name);
}

export const libraryActions: Handlers<typeof MAZE_LIBRARY_ACTIONS> = {
  'maze-load-form': opensForm(({ text }) =>
    loadForm(
      text,
      bundledMazes().map(({ name }) => name),
    ),
  ),
  'maze-load': loadChosen,
  'maze-accept': accept,
  'maze-save-form': opensForm(async (call, { fingerprint }) =>
    saveForm(call.text, await chooseMazeToSave(call, fingerprint)),
  ),
  'maze-save': saveNamed,
  'maze-list': async (call, { page }) =>
    call.reply.update(libraryMessage(call.text, await listMazes(call), page)),
};
