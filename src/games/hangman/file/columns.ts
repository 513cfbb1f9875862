import type { Role } from './names.ts';
import { isNumber, type Row, type Separator, share, wordCount } from './rows.ts';
import { MAX_BONUS } from './types.ts';

/** Which column holds what, counted from 0. */
export type Columns = { word: number; bonus?: number; clue?: number };

/** The columns that a header names. Undefined if it leaves them in doubt. */
export function namedColumns(
  roles: (Role | undefined)[],
  rows: Row[],
  separator: Separator,
): Columns | undefined {
  if (roles.indexOf('word') !== roles.lastIndexOf('word')) return undefined;
  const unnamed = usedColumns(rows).filter((column) => roles[column] === undefined);
  const word = roles.includes('word')
    ? roles.indexOf('word')
    : unnamed.find((column) => !holdsNumbers(rows, column));
  if (word === undefined) return undefined;
  if (roles.includes('bonus')) return { word, bonus: roles.indexOf('bonus') };
  if (roles.includes('clue')) return { word, clue: roles.indexOf('clue') };
  const next = unnamed.find((column) => column > word);
  return next === undefined ? { word } : besideWords(word, next, rows, separator);
}

/** The columns, going by what they hold. Undefined if the words could as well be in another one. */
export function guessColumns(rows: Row[], separator: Separator): Columns | undefined {
  const used = usedColumns(rows);
  const [first = 0] = used;
  const isNumbered = used.length > 1 && share(column(rows, first), isNumber) > 0.9;
  if (isNumbered && !isSorted(column(rows, first).filter(isNumber).map(Number))) return undefined;
  const [word = 0, next = word + 1, ...further] = isNumbered ? used.slice(1) : used;
  const columns = besideWords(word, next, rows, separator);
  if (columns.clue === undefined) {
    const hasFurther = further.some((index) => share(column(rows, index), (cell) => cell !== '') > 0.5);
    return columns.bonus !== undefined && hasFurther ? undefined : columns;
  }
  const [words, clues] = [column(rows, word), column(rows, next)];
  const isTable = further.some((index) => share(column(rows, index), (cell) => wordCount(cell) === 1) > 0.5);
  const couldBeWords = share(clues, (clue) => wordCount(clue) === 1) > 0.6;
  const areCategories =
    words.length > 3 && new Set(words).size <= words.length / 2 && new Set(clues).size > new Set(words).size;
  const areQuestions = couldBeWords && share(words, (cell) => wordCount(cell) > 2) > 0.5;
  const areLists = share(clues, (clue) => /^[^\s,]+(?:, ?[^\s,]+(?: [^\s,]+)?){2}/.test(clue)) > 0.5;
  return areCategories || areQuestions || areLists || (isTable && couldBeWords) ? undefined : columns;
}

function besideWords(word: number, next: number, rows: Row[], separator: Separator): Columns {
  if (!holdsNumbers(rows, next)) return { word, clue: next };
  // A frequency list opens with numbers that no bonus could be. With a semicolon, a slip is likelier.
  const opening = column(rows.slice(0, 20), next).map(Number);
  const counts = opening.filter((number) => number > MAX_BONUS || number % 1 > 0).length;
  const isFrequencyList = counts >= Math.max(opening.length / 2, separator === 'semicolon' ? 10 : 3);
  return isFrequencyList ? { word } : { word, bonus: next };
}

/** A few numbers suffice, so that a campaign with mistakes is refused, not taken for words with clues. */
function holdsNumbers(rows: Row[], index: number): boolean {
  return share(column(rows, index), (cell) => isNumber(cell) || /^[+-]?\d+ ?\S{0,6}$/.test(cell)) >= 0.25;
}

function column(rows: Row[], index: number): string[] {
  return rows.map(({ cells }) => cells[index]?.trim() ?? '');
}

function usedColumns(rows: Row[]): number[] {
  const used = rows.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell.trim() === '' ? [] : index)));
  return [...new Set(used)].sort((a, b) => a - b);
}

/** Line numbers rise and counts fall. Numbers in no order may be bonuses on the wrong side. */
function isSorted(numbers: number[]): boolean {
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? 0));
  const [first = 0] = numbers;
  return steps.every((step) => step > 0) || (first > MAX_BONUS && steps.every((step) => step <= 0));
}
