import { ARTICLE } from '../../games/hangman/entry.ts';
import { isLanguage, isLanguageName, namesTheList, roleOf } from './names.ts';
import { filledCells, fraction, isNumber, mostly, type Row, wordCount } from './sheet.ts';

/** What stands above the first word. */
export type Top = {
  /** How many rows are titles. */
  titles: number;
  header?: Row;
  /** Whether the header cannot be a lost word: someone said that it is a header, or several of its names are known. */
  isHeaderCertain?: boolean;
  statedCount?: number;
  body: Row[];
};

const MOST_TITLES = 6;
const SIDE = /^(?:front|back|kanji|kana|hiragana|katakana|simplified|traditional)$/i;
const USUAL_NAME = /^(?:word|clue|hint|definition|meaning|translation)s?$/i;

/** `hasHeader` is what the sender or the format says; without it, a header is known by its names. */
export function splitTop(rows: Row[], hasHeader: boolean | undefined): Top {
  const named = rows
    .slice(0, MOST_TITLES)
    .findIndex((row, index) => isHeader(row, rows.slice(0, index), rows[index + 1]));
  const isOneColumn = rows.every((row) => filledCells(row).length === 1);
  const titles = named >= 0 ? named : countTitles(rows);
  const withHeader = (at: number): Top => ({
    titles: at,
    header: rows[at],
    isHeaderCertain: hasHeader ?? areSurelyNames(filledCells(rows[at])),
    body: rows.slice(at + 1),
  });

  // Over a single column, a title and a header are the same thing.
  if (isOneColumn && hasHeader === false) return { titles: 0, body: rows };
  if (isOneColumn && hasHeader) return withHeader(Math.max(titles - 1, 0));
  if (hasHeader ?? named >= 0) return withHeader(titles);

  const [first = '', ...others] = filledCells(rows[titles]);
  const isCount = others.length === 0 && /^\d{1,9}$/.test(first);
  if (isCount) return { titles, body: rows.slice(titles + 1), statedCount: Number(first) };
  return { titles, body: rows.slice(titles) };
}

const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);
const isSide = (name: string): boolean => SIDE.test(name) || isLanguage(name);

/** Names that all mean the same may be a word and its translation, as in `question;pregunta`. */
function areSurelyNames(names: string[]): boolean {
  const meanings = names.map((name) => roleOf(name) ?? (isSide(name) ? name : undefined));
  return new Set(meanings.filter((meaning) => meaning !== undefined)).size > 1;
}

function isHeader(row: Row, above: Row[], below: Row | undefined): boolean {
  const names = filledCells(row);
  const isData = (cells: string[]): boolean =>
    cells.length >= names.length || (cells.length > 1 && cells.some(isNumber));
  if (names.length < 2 || names.some(isNumber) || above.map(filledCells).some(isData)) return false;
  const roles = new Set(names.slice(0, 50).flatMap((name) => roleOf(name) ?? []));
  const next = filledCells(below);
  const headsNumbering = next[0] === '1' && next.length > 2 && names.length >= next.length;
  if (headsNumbering || (roles.size > 0 && next.some(isNumber))) return true;
  // With nothing under it, it is a list on one line unless it is all names. Three languages are such a list.
  const mayBeSides = roles.size > 0 || names.length === 2;
  if (!below && !names.every((name) => roleOf(name) ?? (mayBeSides && isSide(name)))) return false;
  if (roles.has('word') && roles.size > 1) return true;
  if (names.some((name) => wordCount(name) > 3)) return false;

  // The sides of a card, unless the list is about languages and so goes on in the same way.
  const sides = next.some(isLanguageName) ? 0 : new Set(names.filter(isSide)).size;
  const known = sides + names.filter((name) => roleOf(name) !== undefined && !isSide(name)).length;
  const namesAColumn = roles.has('word') || roles.has('clue') || (sides > 0 && names.length > 2);
  if (known * 2 >= names.length && areSurelyNames(names)) return namesAColumn || sides > 0;
  // With less to go by it may be a first pair, as `la pista;the track` is. A header differs from what is under it.
  const standsOut = (name: string, at: number): boolean =>
    (isCapitalised(name) && (/^\p{Ll}/u.test(next[at] ?? '') || wordCount(next[at]) > 2)) ||
    (known === 1 && USUAL_NAME.test(name));
  const isShort = names.every((name) => wordCount(name) <= 2 && !ARTICLE.test(name));
  return namesAColumn && isShort && (names.some(standsOut) || (names.length > 2 && known > 1));
}

/** A title is set apart from what follows, and differs from it in form. One sign alone is not enough. */
function countTitles(rows: Row[]): number {
  const isFollowedByGap = (row: Row, index: number): boolean => (rows[index + 1]?.line ?? 0) > row.line + 1;
  const gap = rows.slice(0, MOST_TITLES).findIndex(isFollowedByGap);
  const body = rows.slice(gap + 1);
  const isDoubleSpaced = body[0] && isFollowedByGap(body[0], gap + 1);
  if (gap >= 0 && !isDoubleSpaced && rows.slice(0, gap + 1).every((row) => differs(row, body)))
    return gap + 1;

  const [title = '', ...others] = filledCells(rows[0]);
  if (others.length > 0 || rows.length < 2) return 0;
  const below = rows.slice(1).map(filledCells);
  const headsNumbers = wordCount(title) > 1 && below.every((cells) => cells.some(isNumber));
  // In small letters, it is a word that lacks its clue.
  const headsClues =
    isCapitalised(title) &&
    below.length > 2 &&
    below.every((cells) => cells.length > 1 && !isNumber(cells[1] ?? ''));
  return namesTheList(title) || headsNumbers || headsClues ? 1 : 0;
}

function differs(row: Row, body: Row[]): boolean {
  const cells = filledCells(row);
  const [title = ''] = cells;
  const below = body.map(filledCells);
  if (cells.some(isNumber)) return false;
  if (cells.length > 1) return wordCount(title) > 1 && mostly(below, (other) => other.some(isNumber));
  return (
    namesTheList(title) ||
    mostly(below, (other) => other.length > 1) ||
    (wordCount(title) > 1 && mostly(below, ([word]) => wordCount(word) === 1)) ||
    (isCapitalised(title) && fraction(below, ([word = '']) => isCapitalised(word)) < 0.1)
  );
}
