export type Row = {
  line: number;
  /** Without their quotes, and without the empty cells that end the line. */
  cells: string[];
  quoted: boolean;
  /** A comment, a section's name or a ruled line. */
  remark: boolean;
};

/** Patterns, in the order in which they win a tie. */
export const SEPARATORS = {
  tab: '\\t',
  semicolon: '[;؛]',
  bar: '\\|',
  colon: ':',
  equals: '=',
  dash: '(?<=\\S) [-–—] ',
  spaceBeforeNumber: ' (?=[+-]?\\d[\\d.]* *$)',
  comma: '[,،，、]',
  space: ' ',
};
export type Separator = keyof typeof SEPARATORS;

const REMARK = / *(?:#|\/\/|\[[^\]\n]*\] *$|[-=_*~|:+]{3}[-=_*~|:+ ]*$|\| *:?---).*/my;
const QUOTED = ` *(?:"((?:[^"]|""){0,2000})"|'((?:[^'\\n]|'(?=\\p{L})){1,200})'|[“„«‘]([^“”»\\n]{1,200}?)[”“»’])`;
/** A longer line comes in several rows, so that a list on one line can be read with pauses too. */
const MOST_CELLS = 256;

/** Every line as a row, blank ones too. As in CSV, a cell in double quotes may hold anything. */
export function* rowsOf(text: string, separator: Separator): Generator<Row> {
  const ending = `(?:(${SEPARATORS[separator]})|\\n|$)`;
  const quotedCell = new RegExp(`${QUOTED} *?${ending}`, 'muy');
  const cellEnd = new RegExp(ending, 'gm');
  let line = 1;
  let at = 0;
  while (at < text.length) {
    REMARK.lastIndex = at;
    const row: Row = { line, cells: [], quoted: false, remark: REMARK.test(text) };
    let ended = row.remark;
    if (row.remark) at = REMARK.lastIndex + 1;
    while (!ended && row.cells.length < MOST_CELLS) {
      quotedCell.lastIndex = cellEnd.lastIndex = at;
      const quoted = quotedCell.exec(text);
      const end = quoted ? null : cellEnd.exec(text);
      const cell = quoted
        ? (quoted[1]?.replaceAll('""', '"') ?? quoted[2] ?? quoted[3] ?? '')
        : text.slice(at, end?.index);
      row.cells.push(cell);
      at = (quoted ? quotedCell : cellEnd).lastIndex;
      ended = (quoted?.[4] ?? end?.[1]) === undefined;
      if (quoted) {
        row.quoted = true;
        line += cell.split('\n').length - 1;
      }
    }
    if (ended) line += 1;
    row.cells.length = row.cells.findLastIndex((cell) => cell.trim() !== '') + 1;
    yield row;
  }
}

export function isNumber(cell: string | undefined): boolean {
  return cell !== undefined && /^[+-]?\p{Nd}+(?:[.,]\p{Nd}+)*$/u.test(cell.trim().slice(0, 40));
}

/** The part of the items, from 0 to 1, that pass a test. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function wordCount(cell: string | undefined): number {
  return cell?.match(/\S+/g)?.length ?? 0;
}
