import { MAX_ANSWER_LENGTH } from '../answer.ts';
import { isNumber, type Row, rowsOf, type Separator, share, wordCount } from './rows.ts';

/** No answer holds these, so one is enough. The others also occur in phrases and titles. */
const CERTAIN: Separator[] = ['tab', 'semicolon', 'bar'];
const LIKELY: Separator[] = ['colon', 'equals', 'dash', 'spaceBeforeNumber', 'comma'];
const SAMPLE_ROWS = 300;

/** The first rows that hold anything. */
export function sampleRows(sample: string, separator: Separator): Row[] {
  const rows: Row[] = [];
  for (const row of rowsOf(sample, separator)) {
    if (row.cells.length > 0 && rows.push(row) === SAMPLE_ROWS) break;
  }
  return rows;
}

export function isCertain(separator: Separator): boolean {
  return CERTAIN.includes(separator);
}

/** The separator that splits most lines. */
export function separatorOf(sample: string): Separator {
  // A separator inside quotes says nothing, while one that ends a line counts.
  const bare = sample.replace(/"[^"]{0,2000}"/g, 'x').replace(/[,;](?= *$)/gm, '$&x');
  const splits = (separator: Separator): number =>
    share(sampleRows(bare, separator), ({ cells }) => cells.length > 1);
  const [best] = [...CERTAIN, ...LIKELY]
    .map((separator) => ({ separator, splits: splits(separator) }))
    .filter(({ separator, splits }) => splits > (isCertain(separator) ? 0 : 0.49))
    .sort((a, b) => b.splits - a.splits);
  return best?.separator ?? 'semicolon';
}

/** Whether lines hold words with only spaces between: too many for a phrase, and not sentences. */
export function isSpacedList(rows: Row[]): boolean {
  if (rows.some(({ cells, quoted }) => quoted || cells.length > 1)) return false;
  const lines = rows.map(({ cells }) => cells[0] ?? '');
  if (share(lines.join(' ').split(' '), (word) => /[.,!?]$/.test(word)) > 0.02) return false;
  if (lines.length === 1) return wordCount(lines[0]) >= 3;
  return share(lines, (line) => [...line].length > MAX_ANSWER_LENGTH && wordCount(line) > 3) >= 0.5;
}

/** Whether cells are simply words that run on from line to line, and not columns. */
export function isRunOnList(rows: Row[], separator: Separator): boolean {
  const lines = rows.map(({ cells }) => cells.filter((cell) => cell.trim() !== ''));
  const cells = lines.flat();
  if (share(cells, isNumber) > 0.1) return false;
  if (rows[0]?.line === rows.at(-1)?.line)
    return cells.length > 2 || (separator === 'comma' && wordCount(cells[1]) <= 3);
  const widths = lines.map((line) => line.length);
  const isRagged = new Set(widths).size > 1 && share(widths, (width) => width > 2) >= 0.5;
  const isWide = share(widths, (width) => width > 4) >= 0.5;
  const isVaried = new Set(cells.map((cell) => cell.trim())).size > cells.length * 0.85;
  return (isRagged || isWide) && isVaried && share(cells, (cell) => wordCount(cell) === 1) > 0.7;
}
