import { type Columns, guessColumns, namedColumns } from './columns.ts';
import type { Report } from './report.ts';
import { type Row, rowsOf, type Separator, share } from './rows.ts';
import { isCertain, isRunOnList, isSpacedList, sampleRows, separatorOf } from './separator.ts';
import { splitTop } from './top.ts';
import type { Entry, Refusal, Source } from './types.ts';

const SAMPLE_LENGTH = 32_768;
/** Excel's way to state the separator. */
const SEPARATOR_LINE = /^"?sep=.?"?[,;\t]*(?=\n)/i;
const BULLET_OR_NUMBER = /^\s*(?:[-*•–]\s|\d{1,7}(?:[.)]\s?|\s))(?=\s*\S)/;
const HUNSPELL_FLAGS = /\/.*/;
/** `[` or `words = [`, as a list opens in a program. */
const LIST_OPENING = /^(?:[\w :.<>[\]]{1,80}= *[[({]|\[)(?=[^[\]]*\]?[\s;]*$)/m;

/** Reads text as lines. The layout is decided once, from the top of the file, and holds for all of it. */
export function readLines(whole: string, report: Report): Source | Refusal {
  const listed = unwrapList(whole);
  if (listed !== undefined) return { kind: 'words', entries: everyCell(rowsOf(listed, 'comma'), report) };

  const text = whole.replace(SEPARATOR_LINE, '');
  const sample = text.slice(0, SAMPLE_LENGTH);
  const separator = separatorOf(sample);
  const { headings, body, roles, statedCount } = splitTop(sampleRows(sample, separator));
  for (const heading of headings) report.tally('skippedHeadings', heading);
  const [first] = body;
  const line = first?.line ?? (headings.at(-1)?.line ?? 0) + 1;
  const rows = (by: Separator): Iterable<Row> => from(line, rowsOf(text, by));

  if (!roles && isSpacedList(body)) {
    report.warnings.push({ code: 'splitAtSpaces' });
    return { kind: 'words', statedCount, entries: everyCell(rows('space'), report) };
  }
  if (!roles && isRunOnList(body, separator)) {
    return { kind: 'words', statedCount, entries: everyCell(rows(separator), report) };
  }

  const isHunspell =
    statedCount !== undefined && share(body, ({ cells }) => HUNSPELL_FLAGS.test(cells[0] ?? '')) > 0.2;
  const columns = roles
    ? namedColumns(roles, body, separator)
    : isHunspell
      ? { word: 0 }
      : guessColumns(body, separator);
  if (!columns) return { problem: { code: 'fileUnclearColumns', line } };
  const hasClues = body.some(({ cells }) => columns.clue !== undefined && cells.length > columns.clue);
  if (hasClues && !roles && !isCertain(separator)) report.warnings.push({ code: 'splitIntoClues' });

  const isMarked =
    share(body, ({ cells, quoted }) => !quoted && BULLET_OR_NUMBER.test(cells[columns.word] ?? '')) > 0.6;
  const trimming = isHunspell ? HUNSPELL_FLAGS : isMarked ? BULLET_OR_NUMBER : undefined;
  // Where the clue is the last column, a separator after it is part of the clue.
  const isClueLast =
    columns.clue !== undefined &&
    (roles
      ? roles.length - 1 === columns.clue
      : share(body, ({ cells }) => cells.length > (columns.clue ?? 0) + 1) <= 0.5);
  const layout = {
    ...columns,
    trimming,
    joint: isClueLast ? JOINTS[separator] : undefined,
    header: roles && headings.at(-1),
  };
  const kind = columns.bonus === undefined ? 'words' : 'campaign';
  return { kind, statedCount, entries: byColumns(rows(separator), layout, report) };
}

const JOINTS: Partial<Record<Separator, string>> = {
  semicolon: ';',
  comma: ',',
  colon: ':',
  dash: ' - ',
  equals: '=',
};

type Layout = Columns & { trimming?: RegExp; joint?: string; header?: Row };

/** The inside of a list written as in a program, on the lines where it stood. */
function unwrapList(text: string): string | undefined {
  const opening = LIST_OPENING.exec(text.slice(0, 1000));
  const inside = text
    .slice((opening?.index ?? 0) + (opening?.[0].length ?? 0))
    .trimEnd()
    .replace(/;$/, '');
  if (!opening || !/[\])}]/.test(inside.slice(-1)) || /[[\]]/.test(inside.slice(0, -1))) return undefined;
  // What comes before the list is made a comment, so that it is reported as skipped.
  return text.slice(0, opening.index).replace(/^(?=.)/gm, '#') + inside.slice(0, -1);
}

function* from(line: number, rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) yield row.line < line ? { ...row, cells: [] } : row;
}

function* everyCell(rows: Iterable<Row>, report: Report): Generator<Entry | null> {
  for (const row of rows) {
    if (row.remark) report.tally('skippedHeadings', row);
    yield null;
    for (const word of row.cells) if (word.trim() !== '') yield { word, line: row.line };
  }
}

function* byColumns(rows: Iterable<Row>, layout: Layout, report: Report): Generator<Entry | null> {
  const header = layout.header?.cells.join();
  for (const row of rows) {
    const isHeading = row.remark || (header !== undefined && !row.quoted && row.cells.join() === header);
    if (isHeading) report.tally('skippedHeadings', row);
    yield isHeading || row.cells.length === 0 ? null : entryOf(row, layout);
  }
}

function entryOf({ cells, line }: Row, { word, bonus, clue, trimming, joint }: Layout): Entry {
  const written = cells[word] ?? '';
  const trimmed = trimming ? written.replace(trimming, '') : written;
  const isRead = (index: number): boolean =>
    index === word || index === bonus || index === clue || (joint !== undefined && index > (clue ?? 0));
  return {
    line,
    word: trimmed,
    bonus: bonus === undefined ? undefined : cells[bonus],
    clue: clue === undefined ? undefined : joint ? cells.slice(clue).join(joint) : cells[clue],
    hasExtras: trimmed !== written || cells.some((cell, index) => !isRead(index) && cell.trim() !== ''),
  };
}
