import { parseChunk, type WholeList } from '../../games/hangman/word-list.ts';
import { LANGUAGE_FIELD, namesTheList, SUM, WORD_CLASS } from './names.ts';

/** Letters, joined by single spaces, hyphens or apostrophes: nothing that looks like layout. */
const PLAIN = /^[\p{L}\p{M}]+(?:[ '’-][\p{L}\p{M}]+)*$/u;

/** Unquoted, these could be layout, a second header, a row of sums, or a word and its translation. */
const QUOTED = [
  new RegExp(`^(?!\\d+$|${PLAIN.source})`, 'u'),
  /^word$/i,
  SUM,
  WORD_CLASS,
  LANGUAGE_FIELD,
  /^(?=.* )(?=.*\p{sc=Latin}).*[^\P{L}\p{sc=Latin}]/u,
];

/**
 * The plain form, with quotes and a header only where it would otherwise read back differently.
 * `pause` is awaited between chunks, so that a long list holds up no other work.
 */
export async function writeHangmanFile(
  { kind, chunks }: WholeList,
  pause?: () => Promise<void>,
): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  const parts: string[] = [];
  let needsHeader = false;
  for (const [index, chunk] of chunks.entries()) {
    const words = parseChunk(chunk);
    needsHeader ||= words.some(
      ({ word, clue }) => clue !== undefined || (kind === 'words' && !PLAIN.test(word)),
    );
    const records = words.map(({ word, bonus, clue }) =>
      [word, bonus, clue].filter((cell) => cell !== undefined),
    );
    // A phrase that is alone in its file could be words with spaces between.
    const isAlone = index === 0 && words.length === 1 && kind === 'words';
    parts.push(stringify(records, { delimiter: ';', quoted_match: isAlone ? [...QUOTED, / /] : QUOTED }));
    await pause?.();
  }
  needsHeader ||= kind === 'words' && namesTheList(parseChunk(chunks[0] ?? '')[0]?.word ?? '');
  const header = kind === 'words' ? 'word;clue\n' : 'word;bonus;clue\n';
  return (needsHeader ? header : '') + parts.join('');
}
