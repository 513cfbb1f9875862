import { type Columns, guessColumns, namedColumns } from './columns.ts';
import { namesASum } from './names.ts';
import { type Row, type Separator, share } from './rows.ts';
import type { Top } from './top.ts';
import type { Entry } from './types.ts';

/** How a row becomes an entry. */
export type Layout = Columns & {
  /** What to cut from the word's cell. */
  trimming?: RegExp;
  /** Set where the bonus or clue is the last column, and so takes the rest of the line. */
  joint?: string;
  header?: string;
};

const BULLET_OR_NUMBER = /^\s*(?:[-*•–]\s|\d{1,7}(?:[.)]\s?|\s))(?=\s*\S)/;
const HUNSPELL_FLAGS = /\/.*/;
const JOINTS: Partial<Record<Separator, string>> = { semicolon: ';', comma: ',', colon: ':', dash: ' - ' };

export function layoutOf(
  { headings, body, roles, statedCount }: Top,
  separator: Separator,
): Layout | undefined {
  const hasFlags = share(body, ({ cells }) => HUNSPELL_FLAGS.test(cells[0] ?? '')) > 0.2;
  if (hasFlags && statedCount !== undefined) return { word: 0, trimming: HUNSPELL_FLAGS };

  const columns = roles ? namedColumns(roles, body, separator) : guessColumns(body, separator);
  if (!columns) return undefined;
  const width = (columns.bonus ?? columns.clue ?? Infinity) + 1;
  const isLast = roles ? roles.length === width : share(body, ({ cells }) => cells.length > width) <= 0.5;
  const marked = share(
    body,
    ({ cells, quoted }) => !quoted && BULLET_OR_NUMBER.test(cells[columns.word] ?? ''),
  );
  return {
    ...columns,
    trimming: marked > 0.6 ? BULLET_OR_NUMBER : undefined,
    joint: isLast ? (JOINTS[separator] ?? ' ') : undefined,
    header: roles && spelling(headings.at(-1)),
  };
}

/** As in two files pasted together. */
export function repeatsHeader(row: Row, { header }: Layout): boolean {
  return header !== undefined && spelling(row) === header;
}

function spelling(row: Row | undefined): string {
  return `${row?.quoted} ${row?.cells.join()}`;
}

export function entryOf({ cells, line, quoted }: Row, { word, bonus, clue, trimming, joint }: Layout): Entry {
  const written = cells[word] ?? '';
  const trimmed = trimming ? written.replace(trimming, '') : written;
  const start = bonus ?? clue ?? Infinity;
  const end = joint === undefined ? start + 1 : Infinity;
  const beside = cells.slice(start, end).join(joint);
  const isExtra = (cell: string, index: number): boolean =>
    index !== word && (index < start || index >= end) && cell.trim() !== '';
  return {
    line,
    word: trimmed,
    bonus: bonus === undefined ? undefined : beside,
    clue: clue === undefined ? undefined : beside,
    hasExtras: trimmed !== written || cells.some(isExtra),
    mayBeSum: bonus !== undefined && !quoted && namesASum(written),
  };
}
