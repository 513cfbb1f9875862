import type { APIAttachment } from 'discord.js';
import { download } from '../../src/discord/attachments.ts';
import { postDrawing } from '../../src/discord/boards.ts';
import type { Call } from '../../src/discord/call.ts';
import { type Actions, opensForm, option, type Usage } from '../../src/discord/command.ts';
import { bold, lines, plain } from '../../src/discord/text.ts';
import { remarkLine } from '../../src/discord/views/failure.ts';
import {
  libraryMessage,
  loadForm,
  mazeFacts,
  mazeFile,
  saveForm,
} from '../../src/discord/views/maze-panels.ts';
import { MAX_MAZE_FILE_BYTES, readMazeFile } from '../../src/games/maze/file/read.ts';
import { loadFromLibrary, saveChannelMaze, setChannelMaze } from '../../src/play/maze/channel-maze.ts';
import { bundledMazes, deleteMaze, listMazes } from '../../src/play/maze/library.ts';
import { MAX_NAME_LENGTH } from '../../src/play/names.ts';
import { refuse } from '../../src/play/refusal.ts';

async function loadFile(call: Call, attachment: APIAttachment): Promise<void> {
  const { text, reply } = call;
  const file = readMazeFile(await download(call, attachment, MAX_MAZE_FILE_BYTES));
  if ('problem' in file) return reply.tell(remarkLine(text, file.problem));
  const drawing = await setChannelMaze(call, file.maze);
  const warnings = file.warnings.map((warning) => remarkLine(text, warning));
  await reply.tell(lines(`📄 ${text.maze.read} ${mazeFacts(text, file.maze)}`, ...warnings));
  await postDrawing(call, drawing);
}

async function list(call: Call): Promise<void> {
  await call.reply.tell(libraryMessage(call.text, await listMazes(call), 1));
}

async function load(call: Call): Promise<void> {
  const [attachment, name] = [call.inputs.attachment('file'), call.inputs.text('name')];
  if (attachment && name) refuse({ code: 'oneSource' });
  if (attachment) await loadFile(call, attachment);
  else if (name) await postDrawing(call, await loadFromLibrary(call, name));
  else await list(call);
}

async function save(call: Call): Promise<void> {
  const drawing = await saveChannelMaze(call, call.inputs.text('name') ?? '', call.args[0]);
  const content = `💾 ${call.text.maze.saved({ name: bold(plain(drawing.name ?? '')) })}`;
  await call.reply.tell({ content, files: mazeFile(drawing) });
}

async function remove(call: Call): Promise<void> {
  const name = call.inputs.text('name') ?? '';
  await deleteMaze(call, name);
  await call.reply.tell(call.text.maze.deleted({ name: bold(plain(name)) }));
}

export async function mazeNames(call: Call): Promise<string[]> {
  const isDeleting = call.inputs.subcommand === 'delete';
  return (await listMazes(call))
    .filter(
      ({ isBundled, author }) =>
        !isDeleting || (!isBundled && (call.isModerator || author?.id === call.player.id)),
    )
    .map(({ name }) => name);
}

export const librarySubcommands: Record<string, Usage> = {
  load: {
    description: 'mazeLoad',
    options: [option.file('file', 'mazeFile'), option.text('name', 'mazeName', { autocomplete: true })],
    run: load,
  },
  save: {
    description: 'mazeSave',
    options: [option.text('name', 'mazeName', { required: true, max_length: MAX_NAME_LENGTH })],
    run: save,
  },
  list: { description: 'mazeList', run: list },
  delete: {
    description: 'mazeDelete',
    options: [option.text('name', 'mazeName', { required: true, autocomplete: true })],
    run: remove,
  },
};

export const libraryActions: Actions = {
  'maze-load-form': opensForm(({ text }) =>
    loadForm(
      text,
      bundledMazes().map(({ name }) => name),
    ),
  ),
  'maze-load': load,
  'maze-save-form': opensForm(({ text, args }) => saveForm(text, args)),
  'maze-save': save,
  'maze-list': async (call) =>
    call.reply.update(libraryMessage(call.text, await listMazes(call), Number(call.args[0]))),
};
