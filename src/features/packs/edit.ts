import type { Call } from '../../bot/call.ts';
import { type Handlers, opensForm } from '../../bot/command.ts';
import { failureMessage } from '../../bot/failure.ts';
import { receiveWords } from '../../bot/uploads/receiving.ts';
import { type Form, type Message, primary, row } from '../../discord/message.ts';
import { fileName, lines } from '../../discord/text.ts';
import { findRequest, keepRequest } from '../../engine/asking.ts';
import { acceptName } from '../../engine/names.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import { refuseUnwelcomeName } from '../../engine/settings/blocked-words.ts';
import { findPack } from '../../engine/words/packs.ts';
import type { PackEntry } from '../../engine/words/records.ts';
import { readWhole } from '../../engine/words/word-lists.ts';
import { writeHangmanFile } from '../../files/words/write.ts';
import { LANGUAGES } from '../../games/language.ts';
import { savingAs } from './saving.ts';
import { MAX_FORM_TEXT, type PACK_EDIT_ACTIONS, type PackDraft, packAction, packForm } from './views.ts';

/** No character of a form's text takes more in UTF-8. */
const MOST_BYTES_A_CHARACTER = 3;

/** Enough of the revision to tell it from any other, and short enough for a custom id. */
function seenOf(pack: PackEntry | undefined): string {
  return pack?.revision.slice(0, 8) ?? '';
}

export async function editForm(
  { play, scope, settings, text }: Call,
  values: { name: string },
): Promise<Form> {
  const name = acceptName(values.name);
  const pack = await findPack(play.store, scope, name);
  if (!pack) {
    refuseUnwelcomeName(settings, name);
    return packForm(text, { name, seen: '', words: '' });
  }
  const mayFit = pack.bytes <= MAX_FORM_TEXT * MOST_BYTES_A_CHARACTER;
  const words = mayFit
    ? (await writeHangmanFile(await readWhole(play.store, scope, pack))).trimEnd()
    : undefined;
  if (words === undefined || words.length > MAX_FORM_TEXT)
    refuse({ code: 'packTooLargeToEdit', name: pack.name });
  return packForm(text, { name: pack.name, seen: seenOf(pack), words });
}

/** The button opens the form on the same text. The file keeps that text when the button no longer can. */
async function keepingText(call: Call, draft: PackDraft, answer: Message): Promise<Message> {
  const { text } = call;
  const id = await keepRequest(call, { notes: draft }).catch(call.delivery.report);
  const retry = id ? [row(primary(packAction('pack-retry', { draft: id }), text.buttons.tryAgain))] : [];
  return {
    ...answer,
    content: lines(answer.content, text.packs.textKept),
    components: [...retry, ...(answer.components ?? [])],
    files: [{ name: fileName(draft.name, 'pack'), text: draft.words }],
  };
}

async function save(call: Call, draft: PackDraft): Promise<void> {
  const { play, scope, settings, text, reply } = call;
  try {
    const pack = await findPack(play.store, scope, draft.name);
    await receiveWords(call, {
      file: draft.words,
      request: { language: LANGUAGES.find((language) => language === pack?.alphabet) ?? settings.language },
      use: savingAs(acceptName(draft.name), draft.seen),
      refused: (answer) => keepingText(call, draft, answer),
    });
  } catch (error) {
    if (!(error instanceof Refusal)) call.delivery.report(error);
    const answer = await failureMessage(call, error);
    const code = error instanceof Refusal && error.reason.code;
    if (code === 'packRemoved') return reply.tell(await keepingText(call, { ...draft, seen: '' }, answer));
    if (code !== 'packChanged') return reply.tell(await keepingText(call, draft, answer));
    // Now that they have been told, the next save may replace it.
    const seen = seenOf(await findPack(play.store, scope, draft.name));
    await reply.tell(
      await keepingText(
        call,
        { ...draft, seen },
        { content: lines(answer.content, text.packs.overwriteWarning) },
      ),
    );
  }
}

export const editActions: Handlers<typeof PACK_EDIT_ACTIONS> = {
  'pack-save': save,
  'pack-retry': opensForm(async (call, { draft }) =>
    packForm(call.text, (await findRequest(call, draft)).notes as PackDraft),
  ),
};
