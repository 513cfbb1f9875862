import { type APISelectMenuOption, ComponentType } from 'discord.js';
import { button, type Message, panel, type Row, row } from '../../discord/message.ts';
import { bold, dotted, lines, oneLine, plain } from '../../discord/text.ts';
import type { WordsReading } from '../../files/file-kinds.ts';
import type { Preview } from '../../files/words/types.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import { type Actions, idsOf } from '../action.ts';
import { remarkLine } from '../failure.ts';
import { input } from '../inputs.ts';

const onUpload = { upload: input.text };

export const UPLOAD_ACTIONS = {
  'upload-check': { args: onUpload },
  'upload-words': { args: onUpload, fields: { choice: input.integer({ min: 1 }) } },
  'upload-clues': { args: onUpload, fields: { choice: input.integer({ min: 0 }) } },
  'upload-header': { args: onUpload, fields: { choice: input.flag } },
} satisfies Actions;

const uploadAction = idsOf(UPLOAD_ACTIONS);

const SKIPPED_SHOWN = 6;

/** What was read, without giving any answer away. */
export function readingLines(text: Catalogue, { list, found, warnings }: WordsReading): string {
  const { packs } = text;
  const read = (list.kind === 'campaign' ? packs.readCampaign : packs.readWords)({ n: found.words });
  return lines(
    `📄 ${read}${found.clues > 0 ? ` ${packs.withClues({ n: found.clues })}` : ''}`,
    ...warnings.map((warning) => remarkLine(text, warning)),
    found.blocked > 0 && packs.blocked({ n: found.blocked }),
  );
}

export function checkButton(text: Catalogue, upload: string): ReturnType<typeof button> {
  return button(uploadAction('upload-check', { upload }), { label: text.buttons.check });
}

function menu(
  id: string,
  placeholder: string,
  options: APISelectMenuOption[],
  chosen: number | boolean | undefined,
): Row {
  return row({
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder,
    options: options.map((option) => ({ ...option, default: option.value === String(chosen) })),
  });
}

function menus({ uploadCheck: words }: Catalogue, upload: string, { columns, chosen }: Preview): Row[] {
  const optionsFor = (label: (fields: { column: number }) => string): APISelectMenuOption[] =>
    columns.map((top, index) => ({
      label: label({ column: index + 1 }),
      value: String(index + 1),
      description: oneLine(top) || undefined,
    }));
  const clues = [...optionsFor(words.cluesIn), { label: words.noClues, value: '0' }];
  const headers = [
    { label: words.withHeader, value: 'true' },
    { label: words.withoutHeader, value: 'false' },
  ];
  const header = menu(uploadAction('upload-header', { upload }), words.header, headers, chosen.header);
  if (columns.length < 2) return [header];
  return [
    menu(
      uploadAction('upload-words', { upload }),
      words.wordColumn,
      optionsFor(words.wordsIn),
      chosen.wordColumn,
    ),
    menu(uploadAction('upload-clues', { upload }), words.clueColumn, clues, chosen.clueColumn),
    header,
  ];
}

/** The first rows as read and the lines that were skipped, over the menus that correct the reading. */
export function checkMessage(text: Catalogue, upload: string, status: string, preview: Preview): Message {
  const { uploadCheck: words } = text;
  const rows = preview.rows.map(({ word, clue, bonus }) =>
    dotted(bold(plain(word, 64)), bonus !== undefined && `+${bonus}`, clue && plain(clue, 60)),
  );
  const skipped = preview.skipped
    .toSorted((a, b) => a.line - b.line)
    .slice(0, SKIPPED_SHOWN)
    .map(({ line, reason, text: excerpt }) =>
      dotted(words.skippedLine({ line, reason: words.reasons[reason] }), plain(excerpt, 40)),
    );
  const sections = [
    rows.length > 0 && lines(`### ${words.firstRows}`, ...rows),
    skipped.length > 0 && lines(`### ${words.skipped}`, ...skipped),
    rows.length === 0 && words.chooseColumns,
  ];
  return { content: status, ...panel(undefined, lines(...sections), ...menus(text, upload, preview)) };
}
