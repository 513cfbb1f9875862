import type { Language } from '../../../games/language.ts';
import { decodeText } from '../../text.ts';
import type { Sheet } from '../sheet.ts';
import type { Unreadable } from '../types.ts';
import { ankiSheet } from './anki.ts';
import { markdownSheet } from './markdown.ts';
import { programSheet } from './program.ts';
import { textSheet } from './text.ts';
import { xlsxSheet } from './xlsx.ts';
import { yamlSheet } from './yaml.ts';

/** Left round a list that was copied from a chat. */
const CODE_FENCE = /^```\w*$/gm;

type Opened = { sheet: Sheet; text: string; guessedEncoding?: string };

/** A file's table of cells. The format is known by the content, as a pasted list has no file name. */
export async function openSheet(bytes: Uint8Array, language?: Language): Promise<Opened | Unreadable> {
  const workbook = await xlsxSheet(bytes);
  if (workbook) return 'problem' in workbook ? workbook : { sheet: workbook, text: '' };

  const decoded = decodeText(bytes, language);
  if ('problem' in decoded) return decoded;
  const written = decoded.text.replace(CODE_FENCE, '').replaceAll('\u00a0', ' ');
  // Only YAML and nested lists count their indents. Elsewhere a long gap would only cost time.
  const text = written.replace(/(?<=\S)(?<!^ *-) {3,}/gm, '  ').replace(/ {41,}/g, ' '.repeat(40));
  const sheet =
    (await programSheet(text)) ??
    ankiSheet(text) ??
    (await yamlSheet(text)) ??
    markdownSheet(text) ??
    textSheet(text);
  return 'problem' in sheet ? sheet : { ...decoded, sheet, text };
}
