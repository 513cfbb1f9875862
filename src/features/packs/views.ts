import { TextInputStyle } from 'discord.js';
import { type Actions, arg, form, idsOf } from '../../bot/action.ts';
import { input } from '../../bot/inputs.ts';
import { pageButtons } from '../../bot/lists.ts';
import { type Form, type Message, panel, textField } from '../../discord/message.ts';
import { bold, dotted, lines, plain, small } from '../../discord/text.ts';
import { pageOf } from '../../engine/paging.ts';
import { MEBIBYTE } from '../../engine/rate-limit.ts';
import { bytesIn, PACK_QUOTA } from '../../engine/words/packs.ts';
import type { PackEntry } from '../../engine/words/records.ts';
import type { ListFacts } from '../../games/hangman/word-list.ts';
import type { Catalogue } from '../../locales/catalogue.ts';

/** A slash would end the argument. It travels as a private-use character, which no name holds. */
const SLASH = '\ue000';

function nameArgument(name: string): string {
  return name.replaceAll('/', SLASH);
}

/** `seen` is the start of the revision that the form opened on, or empty for a new pack. */
const onPack = { seen: input.text, name: (value: unknown) => input.text(value).replaceAll(SLASH, '/') };

export const PACK_EDIT_ACTIONS = {
  'pack-save': { args: onPack, fields: { words: input.text }, access: 'admin' },
  'pack-retry': { args: { draft: input.text }, access: 'admin' },
} satisfies Actions;

export const PACK_ACTIONS = {
  ...PACK_EDIT_ACTIONS,
  'pack-list': { args: { page: arg.page }, access: 'admin' },
} satisfies Actions;

export const packAction = idsOf(PACK_ACTIONS);

/** Discord's limit on a form's field. */
export const MAX_FORM_TEXT = 4000;
const MAX_TITLE_LENGTH = 45;
const PACKS_A_PAGE = 15;

/** A pack's text on its way through the form. `seen` is as in `savePack`. */
export interface PackDraft {
  readonly name: string;
  readonly seen: string;
  readonly words: string;
}

export function sizeOfList(text: Catalogue, { kind, count }: ListFacts): string {
  return text.amounts[kind === 'words' ? 'words' : 'rounds']({ n: count });
}

export function packsMessage(
  text: Catalogue,
  packs: readonly PackEntry[],
  removed: readonly string[],
  page: number,
): Message {
  const paging = pageOf(packs, page, PACKS_A_PAGE);
  const entries = paging.rows.map((pack) => dotted(bold(plain(pack.name)), sizeOfList(text, pack)));
  const used = Math.round((bytesIn(packs) / MEBIBYTE) * 10) / 10;
  const quota = text.packs.quota({ n: packs.length, used, ...PACK_QUOTA });
  return panel(
    `📚 ${text.packs.title}`,
    lines(
      ...entries,
      packs.length === 0 && text.packs.empty,
      removed.length > 0 &&
        small(
          `${text.study.removedLately} ${dotted(...removed.slice(0, PACKS_A_PAGE).map((name) => plain(name)))}`,
        ),
      small(dotted(paging.pages > 1 && text.scores.page(paging), quota)),
    ),
    ...pageButtons(text, paging, (other) => packAction('pack-list', { page: other })),
  );
}

export function packForm({ packs }: Catalogue, { name, seen, words }: PackDraft): Form {
  const title = name.slice(0, MAX_TITLE_LENGTH).toWellFormed();
  return form(PACK_ACTIONS, 'pack-save', { seen, name: nameArgument(name) }, title, {
    words: textField(
      { label: packs.wordsLabel, description: packs.wordsHelp },
      {
        style: TextInputStyle.Paragraph,
        max_length: MAX_FORM_TEXT,
        placeholder: packs.wordsExample,
        value: words || undefined,
      },
    ),
  });
}
