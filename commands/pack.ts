import type { Call } from '../src/discord/call.ts';
import { type Command, choicesOf, option } from '../src/discord/command.ts';
import { bold, fileName, lines, plain } from '../src/discord/text.ts';
import { packsMessage } from '../src/discord/views/admin.ts';
import { writeHangmanFile } from '../src/games/hangman/file/write.ts';
import { LANGUAGES } from '../src/games/language.ts';
import { addPack, listPacks, readPack, removePack } from '../src/play/hangman/packs.ts';
import { acceptName, MAX_NAME_LENGTH } from '../src/play/names.ts';
import { refuse } from '../src/play/refusal.ts';
import type { WordSource } from '../src/store/records.ts';
import { packNames, readAttachedWords } from './shared/word-files.ts';

function fileText(source: WordSource): string {
  if (source.kind === 'campaign') return writeHangmanFile(source);
  const clues = source.clues.flatMap((clue, index) =>
    clue ? [[source.words[index] ?? '', clue] as const] : [],
  );
  return writeHangmanFile({ ...source, clues: new Map(clues) });
}

async function add(call: Call): Promise<void> {
  const { inputs, text, settings } = call;
  const name = acceptName(inputs.text('name') ?? '');
  const attachment = inputs.attachment('file') ?? refuse({ code: 'unknownAction' });
  const file = await readAttachedWords(
    call,
    attachment,
    inputs.choice('language', LANGUAGES) ?? settings.language,
  );
  if (!file) return;
  const outcome = await addPack(call, name, file.source);
  await call.reply.tell(lines(text.packs[outcome]({ name: bold(plain(name)) }), file.report));
}

async function exportPack(call: Call): Promise<void> {
  const { play, player, inputs, text } = call;
  const { entry, source } = await readPack(play.store, call, inputs.text('name') ?? '');
  play.rateLimit.spend(player.id, entry.bytes);
  await call.reply.think();
  const files = [{ name: fileName(entry.name, 'pack'), text: fileText(source) }];
  await call.reply.tell({ content: text.packs.exported({ name: bold(plain(entry.name)) }), files });
}

async function remove(call: Call): Promise<void> {
  const name = call.inputs.text('name') ?? '';
  await removePack(call, name);
  await call.reply.tell(call.text.packs.removed({ name: bold(plain(name)) }));
}

const existingName = option.text('name', 'packName', { required: true, autocomplete: true });

export const pack: Command = {
  name: 'pack',
  description: 'packs',
  access: 'admin',
  subcommands: {
    add: {
      description: 'packAdd',
      options: [
        option.text('name', 'packName', { required: true, max_length: MAX_NAME_LENGTH }),
        option.file('file', 'config', { required: true }),
        option.text('language', 'language', choicesOf('languages')),
      ],
      run: add,
    },
    list: {
      description: 'packList',
      run: async ({ play, scope, reply, text }) =>
        reply.tell(packsMessage(text, await listPacks(play.store, scope))),
    },
    export: { description: 'packExport', options: [existingName], run: exportPack },
    remove: { description: 'packRemove', options: [existingName], run: remove },
  },
  suggest: packNames,
};
