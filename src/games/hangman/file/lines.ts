import { entryOf, type Layout, layoutOf, repeatsHeader } from './layout.ts';
import type { Report } from './report.ts';
import { type Row, rowsOf } from './rows.ts';
import { isCertain, isRunOnList, isSpacedList, sampleRows, separatorOf } from './separator.ts';
import { splitTop } from './top.ts';
import type { Entry, Refusal, Source } from './types.ts';

const SAMPLE_LENGTH = 32_768;
/** Excel's way to state the separator. */
const SEPARATOR_LINE = /^"?sep=.?"?[,;\t]*(?=\n)/i;
/** `[` or `words = [`, as a list opens in a program. */
const LIST_OPENING = /^(?:[\w :.<>[\]]{1,80}= *[[({]|\[)(?=[^[\]]*\]?[\s;]*$)/m;

/** Reads text as lines. The layout is decided once, from the top of the file, and holds for all of it. */
export function readLines(whole: string, report: Report): Source | Refusal {
  const listed = unwrapList(whole);
  if (listed !== undefined) return { kind: 'words', entries: everyCell(rowsOf(listed, 'comma'), report) };

  const text = whole.replace(SEPARATOR_LINE, '');
  const sample = text.slice(0, SAMPLE_LENGTH);
  const separator = separatorOf(sample);
  const top = splitTop(sampleRows(sample, separator));
  const { headings, body, roles, statedCount } = top;
  for (const heading of headings) report.tally('skippedHeadings', heading);
  const line = body[0]?.line ?? (headings.at(-1)?.line ?? 0) + 1;

  const isSpaced = !roles && isSpacedList(body);
  const rows = from(line, rowsOf(text, isSpaced ? 'space' : separator));
  if (isSpaced) report.warnings.push({ code: 'splitAtSpaces' });
  if (isSpaced || (!roles && isRunOnList(body, separator))) {
    return { kind: 'words', statedCount, entries: everyCell(rows, report) };
  }

  const layout = layoutOf(top, separator);
  if (!layout) return { problem: { code: 'fileUnclearColumns', line } };
  const hasClues = body.some(({ cells }) => cells.length > (layout.clue ?? Infinity));
  if (hasClues && !roles && !isCertain(separator)) report.warnings.push({ code: 'splitIntoClues' });
  const kind = layout.bonus === undefined ? 'words' : 'campaign';
  return { kind, statedCount, entries: byColumns(rows, layout, report) };
}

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
  for (const row of rows) {
    const isHeading = row.remark || repeatsHeader(row, layout);
    if (isHeading) report.tally('skippedHeadings', row);
    yield isHeading || row.cells.length === 0 ? null : entryOf(row, layout);
  }
}
