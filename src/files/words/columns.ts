import { MAX_ANSWER_LENGTH } from '../../games/hangman/answer.ts';
import { ARTICLE } from '../../games/hangman/entry.ts';
import { bareWords } from '../../games/hangman/phrases.ts';
import { isLanguage, LANGUAGE_FIELD, PART_OF_SPEECH, type Role, roleOf } from './names.ts';
import { fraction, isNumber, MOST_COLUMNS, mostly, type Row, type Sheet, wordCount } from './sheet.ts';
import { type ColumnChoices, MAX_BONUS } from './types.ts';

/** Which column holds what, counted from 0. Words that run on from cell to cell are in `every` column. */
export type Columns = { word: number | 'every'; bonus?: number; clue?: number; reading?: number };

/** `labels` are categories, parts of speech and ids. `asides` are never a clue: pronunciations, endings and links. */
type Content = 'numbers' | 'asides' | 'labels' | 'text';
type Column = { index: number; name: string; role: Role | undefined; cells: string[]; content: Content };

type Guess = { word: Column; others: Column[]; bonus?: Column; reading?: Column };

const ASIDE = /^\/.*\/$|^\[.*\]$|^\S*[ˈˌːɪʊ]\S*$|^[¨"]?[-–¨]\S{0,5}$|^https?:|\.(?:png|jpe?g|gif|mp3)$/i;
const PHONETIC = /^\/|[æðŋθ\u0250-\u02d0]/;
/** A card's id, such as `A1.02.003`. */
const SERIAL = /^\S{1,40}\d\d$/;
/** Pinyin's tones, or a reading in kana or bopomofo. */
const READING = /[āáǎàēéěèīíǐìōóǒòūúǔùǘǚǜ]|[a-z][1-4]\b|^[\u3041-\u312fˊˇˋ˙ ]+$/;
/** A frequency list is known by its top, where the counts are too large for bonuses. */
const TOP_COUNTS = 20;
const isLatin = (cell: string): boolean => /^\P{L}*\p{sc=Latin}/u.test(cell);

/** Picks by the sender's choices, then by the header, then by what the columns hold. Undefined if that is unclear. */
export function pickColumns(
  sheet: Sheet,
  names: string[] | undefined,
  rows: Row[],
  choices: ColumnChoices,
): Columns | undefined {
  const isChosen = choices.wordColumn !== undefined || Boolean(choices.clueColumn);
  if (!isChosen && (sheet.runsOn || (!names && runsOn(rows, sheet)))) return { word: 'every' };

  const columns = columnsOf(rows, names ?? []);
  const chosenClue = choices.clueColumn ? choices.clueColumn - 1 : undefined;
  const free = columns.filter(({ index }) => index !== chosenClue);
  const word = choices.wordColumn
    ? columns.find(({ index }) => index + 1 === choices.wordColumn)
    : wordColumn(free, sheet);
  if (!word)
    return choices.wordColumn || columns.length === 0 ? { word: (choices.wordColumn ?? 1) - 1 } : undefined;

  const others = free.filter((column) => column !== word);
  const bonus =
    others.find(({ role, cells }) => role === 'bonus' && cells.length > 0) ??
    (sheet.names ? undefined : unnamedBonus(word, others, sheet));
  const reading = readingColumn(word, others);
  const guess = { word, others, bonus, reading };
  const clue = clueColumn(guess, rows, isChosen) ?? plainClue(guess, sheet);
  if (!isChosen && word.role !== 'word' && isInDoubt(guess, clue, sheet, names !== undefined))
    return undefined;
  const clueAt = choices.clueColumn === undefined ? clue?.index : chosenClue;
  const readingAt = bonus || reading?.index === clueAt ? undefined : reading?.index;
  return { word: word.index, bonus: bonus?.index, clue: clueAt, reading: readingAt };
}

function columnsOf(rows: Row[], names: string[]): Column[] {
  const width = Math.min(MOST_COLUMNS, Math.max(names.length, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, index) => {
    const cells = rows.map((row) => row.cells[index]?.trim() ?? '').filter((cell) => cell !== '');
    const name = names[index]?.trim() ?? '';
    const role = LANGUAGE_FIELD.test(name) && new Set(cells).size === 1 ? 'other' : roleOf(name);
    return { index, name, role, cells, content: contentOf(cells, rows.length, width) };
  }).filter(({ cells, role }) => cells.length > 0 || role !== undefined);
}

/** A number, or one that is badly written for a bonus: `3e0`, `2 lives`. */
function isMeantAsNumber(cell: string): boolean {
  if (!/^[+-]?\p{Nd}/u.test(cell)) return false;
  return isNumber(cell.replace(/e[+-]?\d+$/i, '')) || roleOf(cell) === 'bonus';
}

function contentOf(cells: string[], rows: number, width: number): Content {
  // Half suffice, so that a campaign with slips is refused, and not taken for words with clues.
  if (cells.filter(isMeantAsNumber).length >= Math.max(cells.length / 2, rows / 4)) return 'numbers';
  if (mostly(cells, (cell) => cell.length < 200 && ASIDE.test(cell))) return 'asides';
  const repeats =
    cells.length > 3 && new Set(cells).size <= cells.length / 2 && !ARTICLE.test(cells[0] ?? '');
  // In two columns they may be the lesson: `noun;Names a thing`.
  const areMarks = width > 2 && mostly(cells, (cell) => PART_OF_SPEECH.test(cell) || SERIAL.test(cell));
  return repeats || areMarks ? 'labels' : 'text';
}

function wordColumn(columns: Column[], { separator }: Sheet): Column | undefined {
  const unnamed = columns.filter(({ role, content }) => role === undefined && content !== 'numbers');
  const fullest = Math.max(...unnamed.map(({ cells }) => cells.length));
  // A column that is mostly empty holds the headings of sections.
  const full = unnamed.filter(({ cells }) => cells.length > fullest / 2);
  // In our own `word;clue`, words that repeat have several meanings, and are no labels.
  const text =
    separator?.text === ';' && columns.length === 2 && !full[0]?.index
      ? full[0]
      : full.find(({ content }) => content === 'text');
  // Beside only a language that it is not the reading of, as in `pinyin,english`, a reading is the word.
  const isAlone = unnamed.every(({ cells }) => mostly(cells, isLatin));
  const reading = columns.find(
    ({ role, index }) => role === 'reading' && isAlone && index < (text?.index ?? Infinity),
  );
  return (
    columns.find(({ role }) => role === 'word') ??
    reading ??
    text ??
    full[0] ??
    (columns[1] ? undefined : columns[0])
  );
}

/** Small numbers right after the words. */
function unnamedBonus(word: Column, others: Column[], { separator }: Sheet): Column | undefined {
  const next = others.find(({ index }) => index > word.index);
  if (next?.content !== 'numbers' || next.role !== undefined) return undefined;
  const top = next.cells.slice(0, TOP_COUNTS).map(Number);
  const counts = top.filter((number) => number > MAX_BONUS || number % 1 > 0).length;
  // After a semicolon, as in our own form, a slip is likelier than a count.
  return counts >= Math.max(top.length / 2, separator?.text === ';' ? 10 : 3) ? undefined : next;
}

function readingColumn(word: Column, others: Column[]): Column | undefined {
  // In `English,Pinyin` it is the reading of the translation.
  if (mostly(word.cells, isLatin)) return undefined;
  const hasIdeographs = mostly(word.cells, (cell) => /\p{sc=Han}/u.test(cell));
  const isReading = ({ role, cells }: Column): boolean =>
    !role && hasIdeographs && mostly(cells, (cell) => READING.test(cell));
  return others.find((column) => column.role === 'reading' || isReading(column));
}

/** Whether a cell is a form of the word (`nahm` for `nehmen`), or a sentence that uses it. */
function echoes(word = '', cell = ''): boolean {
  const [own = [], used = []] = [word, cell].map((text) => bareWords(text.slice(0, 200)));
  const stem = own.reduce((longest, each) => (each.length >= longest.length ? each : longest), '');
  if (/\p{sc=Han}/u.test(stem)) return cell.includes(stem.charAt(0));
  const [start, forms] = used.length > 2 ? [stem.slice(0, 3), used] : [stem.charAt(0), used.slice(-1)];
  return forms.some((form) => form.startsWith(start) || form.startsWith(`GE${start}`));
}

function clueColumn({ word, others, reading }: Guess, rows: Row[], isChosen: boolean): Column | undefined {
  const next = others.find(({ index }) => index > word.index);
  const usable = others.filter(
    (column) =>
      (column.role === undefined || column.role === 'word') &&
      (column.content === 'text' || column.content === 'labels') &&
      (column.index > word.index || (isChosen && column.content === 'text')) &&
      // Further right, a few cells are only the rest of a line that holds the separator.
      (column === next || column.cells.length > rows.length / 2),
  );
  const texts = usable.filter((column) => column.content === 'text' && column !== reading);
  // Between related languages a meaning echoes its word too, but less often than the word's forms do.
  const echoOf = ({ index }: Column): number =>
    Math.max(
      0.5,
      fraction(rows, ({ cells }) => echoes(cells[word.index], cells[index])),
    );
  const isInALanguage = (each: Column): boolean =>
    !each.role && each.content === 'text' && isLanguage(each.name);
  const clues = others.filter(({ role }) => role === 'clue');
  const named =
    clues.find(({ content }) => content !== 'labels') ??
    clues[0] ??
    [...texts, ...others].find((column) => column !== reading && isInALanguage(column));
  const spoken = others.find(({ role, content }) => !reading && role === 'reading' && content === 'text');
  return named ?? texts.toSorted((a, b) => echoOf(a) - echoOf(b))[0] ?? spoken ?? usable[0];
}

/** In our own `word;clue`, a link or a note in brackets is a clue too. Only a pronunciation is not. */
function plainClue({ word, others }: Guess, { separator }: Sheet): Column | undefined {
  const [other, more] = others;
  if (separator?.text !== ';' || more || other?.content !== 'asides') return undefined;
  const isClue = other.index > word.index && !other.role && !other.cells.some((cell) => PHONETIC.test(cell));
  return isClue ? other : undefined;
}

/** Whether the words could as well be in another column. */
function isInDoubt(
  guess: Guess,
  clue: Column | undefined,
  { separator }: Sheet,
  hasHeader: boolean,
): boolean {
  const { word, bonus, others } = guess;
  const numbers = others.filter(({ content, role }) => content === 'numbers' && role === undefined);
  if (numbers.some(({ index, cells }) => index < word.index && !isSorted(cells.filter(isNumber).map(Number))))
    return true;
  if (bonus) return numbers.some(({ index }) => index > bonus.index && word.cells.length === 1);
  if (!clue || clue.role === 'clue') return false;

  const areSingleWords = ({ cells }: Column): boolean => mostly(cells, (cell) => wordCount(cell) === 1);
  const isQuestion = (cell: string): boolean => cell.endsWith('?') || cell.length > MAX_ANSWER_LENGTH;
  if (mostly(word.cells, isQuestion) && !mostly(clue.cells, isQuestion)) return true;
  // `word;clue` is our own form, and is taken as it stands.
  if (separator?.text === ';' && others.length === 1) return false;
  const areSentences = mostly(word.cells, (cell) => wordCount(cell) > 3);
  if (areSentences && areSingleWords(clue) && !separator?.isGuessed) return true;
  const isList = (cell: string): boolean => /^[^\s,]+(?:, ?[^\s,]+(?: [^\s,]+)?){2}/.test(cell);
  if (separator?.text === ':' && mostly(clue.cells, isList)) return true;
  const later = others.filter(({ index, content }) => index > clue.index && content === 'text');
  const isRival = (column: Column): boolean =>
    column.cells.length > word.cells.length / 2 && areSingleWords(column);
  return !hasHeader && separator?.text !== '\t' && areSingleWords(clue) && later.some(isRival);
}

/** Line numbers rise and counts fall. Numbers in no order may be bonuses on the wrong side. */
function isSorted(numbers: number[]): boolean {
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? 0));
  const [first = 0] = numbers;
  return fraction(steps, (step) => step < 0) < 0.1 || (first > MAX_BONUS && steps.every((step) => step <= 0));
}

/** Whether cells are simply words that run on from line to line, and not columns. */
function runsOn(rows: Row[], { separator, header }: Sheet): boolean {
  if (header !== undefined) return false;
  const lines = rows.map((row) => row.cells.slice(0, MOST_COLUMNS).filter((cell) => cell.trim()));
  const cells = lines.flat();
  if (fraction(cells, isNumber) > 0.1) return false;
  if (rows.length === 1) return cells.length > 2 || (separator?.text === ',' && wordCount(cells[1]) <= 3);
  const widths = lines.map((line) => line.length);
  // A table is ragged too, wherever a last cell was left empty. A list that wraps has only its last line short.
  const wraps = new Set(widths.slice(0, -1)).size === 1;
  const isTyped = /^[,;| ]$/.test(separator?.text ?? '') && (separator?.isGuessed || wraps);
  const isRagged = isTyped && new Set(widths).size > 1 && fraction(widths, (width) => width > 2) >= 0.5;
  const isWide = fraction(widths, (width) => width > 4) >= 0.5;
  const isVaried = new Set(cells).size > cells.length * 0.85;
  const isWord = (cell: string): boolean => wordCount(cell) === 1 && !ASIDE.test(cell.trim().slice(0, 200));
  return (isRagged || isWide) && isVaried && fraction(cells, isWord) > 0.7;
}
