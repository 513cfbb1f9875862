import { namesTheList, type Role, roleOf } from './names.ts';
import { isNumber, type Row, share, wordCount } from './rows.ts';

/** What stands above the first word. */
export type Top = { headings: Row[]; body: Row[]; roles?: (Role | undefined)[]; statedCount?: number };

const MOST_HEADINGS = 6;

export function splitTop(rows: Row[]): Top {
  const header = rows
    .slice(0, MOST_HEADINGS)
    .findIndex((row, index) => isHeader(row, rows.slice(0, index), rows[index + 1]));
  if (header >= 0) {
    return {
      headings: rows.slice(0, header + 1),
      body: rows.slice(header + 1),
      roles: rows[header]?.cells.map(roleOf),
    };
  }
  const titles = countTitles(rows);
  const [first = '', ...others] = filled(rows[titles]);
  const isCount = others.length === 0 && /^\d{1,9}$/.test(first);
  return {
    headings: rows.slice(0, titles),
    body: rows.slice(isCount ? titles + 1 : titles),
    ...(isCount && { statedCount: Number(first) }),
  };
}

function filled(row: Row | undefined): string[] {
  return row?.cells.map((cell) => cell.trim()).filter((cell) => cell !== '') ?? [];
}

function isHeader(row: Row, above: Row[], below: Row | undefined): boolean {
  const names = filled(row);
  const isData = (cells: string[]): boolean =>
    cells.length >= names.length || (cells.length > 1 && cells.some(isNumber));
  if (names.length < 2 || below?.line === row.line || names.some(isNumber) || above.map(filled).some(isData))
    return false;
  const roles = new Set(names.map(roleOf).filter((role) => role !== undefined));
  if (roles.size > 0 && filled(below).some(isNumber)) return true;
  // Without numbers below to set it apart, half of the names must be known, and none a sentence.
  if (roles.size * 2 < names.length || !(roles.has('word') || roles.has('clue'))) return false;
  return roles.size > 1 || (below !== undefined && names.every((name) => wordCount(name) <= 2));
}

/** A title is set apart from what follows, and differs from it in form. One sign alone is not enough. */
function countTitles(rows: Row[]): number {
  const gap = rows
    .slice(0, MOST_HEADINGS)
    .findIndex((row, index) => (rows[index + 1]?.line ?? 0) > row.line + 1);
  const [first, second] = rows.slice(gap + 1);
  const isDoubleSpaced = first && second && second.line > first.line + 1;
  if (
    gap >= 0 &&
    !isDoubleSpaced &&
    rows.slice(0, gap + 1).every((row) => differs(row, rows.slice(gap + 1)))
  ) {
    return gap + 1;
  }
  const [title = '', ...others] = filled(rows[0]);
  if (others.length > 0 || rows.length < 2) return 0;
  const below = rows.slice(1).map(filled);
  const headsNumbers = wordCount(title) > 1 && below.every((cells) => cells.some(isNumber));
  const headsClues =
    !isNumber(title) &&
    below.length > 2 &&
    below.every((cells) => cells.length === 2 && wordCount(cells[1]) > 1);
  return namesTheList(title) || headsNumbers || headsClues || title.endsWith(':') ? 1 : 0;
}

function differs(row: Row, body: Row[]): boolean {
  const cells = filled(row);
  const [title = ''] = cells;
  const isUsual = (test: (cells: string[]) => boolean): boolean => share(body.map(filled), test) > 0.5;
  if (cells.length > 1)
    return wordCount(title) > 1 && !cells.some(isNumber) && isUsual((other) => other.some(isNumber));
  if (isNumber(title)) return false;
  return (
    namesTheList(title) ||
    isUsual((other) => other.length > 1) ||
    (wordCount(title) > 1 && isUsual(([word]) => wordCount(word) === 1)) ||
    (/^\p{Lu}/u.test(title) && share(body.map(filled), ([word = '']) => /^\p{Lu}/u.test(word)) < 0.1)
  );
}
