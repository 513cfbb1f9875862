import type { APIAttachment } from 'discord.js';
import type { Call } from '../../bot/call.ts';
import { answering } from '../../bot/command.ts';
import type { Feature } from '../../bot/feature.ts';
import { receiveWords } from '../../bot/uploads/receiving.ts';
import type { Message } from '../../discord/message.ts';
import { bold, lines, plain } from '../../discord/text.ts';
import { acceptName } from '../../engine/names.ts';
import { charge, costOfFile } from '../../engine/rate-limit.ts';
import { refuseUnwelcomeName } from '../../engine/settings/blocked-words.ts';
import {
  listPacks,
  releaseRemoved,
  removedPack,
  removePack,
  requirePack,
  withWords,
} from '../../engine/words/packs.ts';
import { packKinds } from '../../engine/words/records.ts';
import { readWhole } from '../../engine/words/word-lists.ts';
import type { Language } from '../../games/language.ts';
import { editActions } from './edit.ts';
import { handBack, packFile, savingAs } from './saving.ts';
import { PACK_ACTIONS, packsMessage } from './views.ts';

export async function addPack(
  call: Call,
  {
    file,
    language = call.settings.language,
    ...values
  }: { name: string; file: APIAttachment; language?: Language },
): Promise<void> {
  const name = acceptName(values.name);
  refuseUnwelcomeName(call.settings, name);
  await receiveWords(call, { file, request: { language }, use: savingAs(name) });
}

export async function packListing({ play, scope, text }: Call, page: number): Promise<Message> {
  const removed = [];
  for await (const [, pack] of play.store.scan(packKinds.removedPack(scope))) removed.push(pack);
  const lately = removed.sort((a, b) => b.removedAt - a.removedAt).map(({ name }) => name);
  return packsMessage(text, await listPacks(play.store, scope), lately, page);
}

export async function exportPack(call: Call, { name }: { name: string }): Promise<void> {
  const { play, scope, text } = call;
  const entry = (await removedPack(call, name)) ?? (await requirePack(play.store, scope, name));
  charge(call, costOfFile(entry.bytes));
  // Sending a large file can outlast the time for a first answer.
  await call.reply.think();
  const files = await packFile(entry.name, await readWhole(play.store, scope, entry));
  await call.reply.tell({ content: text.packs.exported({ name: bold(plain(entry.name)) }), files });
}

/** Asked again, as after an answer that never came, it hands the file back again. */
export async function removeNamedPack(call: Call, { name }: { name: string }): Promise<void> {
  await call.reply.think();
  const removed = await removedPack(call, name);
  const former = removed ? await withWords(call, removed) : await removePack(call, name);
  const { note, files } = await handBack(call, 'removed', former);
  await call.reply.tell({ content: lines(note, call.text.study.keptAfterRemoval), files });
  await releaseRemoved(call, former.entry);
}

export const packs = {
  actions: answering(PACK_ACTIONS, {
    ...editActions,
    'pack-list': async (call, { page }) => call.reply.update(await packListing(call, page)),
  }),
  library: ({ play, scope }) => listPacks(play.store, scope),
} satisfies Feature;
