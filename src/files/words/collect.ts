import { cleanAnswer, hintedSlots, slotsOf, tidied } from '../../games/hangman/answer.ts';
import { parseEntry, withoutAsides } from '../../games/hangman/entry.ts';
import type { Columns } from './columns.ts';
import type { Top } from './header.ts';
import { isLanguage, LANGUAGE_FIELD, namesASection, SUM, WORD_CLASS } from './names.ts';
import type { Report } from './report.ts';
import { mostly, type Row, type Sheet } from './sheet.ts';
import { type Collected, MAX_BONUS, MAX_CLUE_LENGTH, MAX_ROUNDS, type Round } from './types.ts';

/** A would-be entry as it is written, with the text of its bonus and clue, before any of them is checked. */
type Candidate = { line: number; word: string; bonus?: string; clue?: string; quoted?: boolean };

const LEADING_PRONUNCIATION = /^\s*[/[][^/[\]]*[\u0250-\u02d0][^/[\]]*[/\]]/;
/** Below this, bad lines are slips even if they outnumber the words. */
const MANY_BAD_LINES = 10;
const NO_WORDS = { problem: { code: 'fileHasNoWords' } } as const;

/** Everything below the top of the sheet. Headings and further columns are reported instead. */
export function* candidatesOf(sheet: Sheet, top: Top, columns: Columns, report: Report): Iterable<Candidate> {
  const { word, bonus = -1, clue = -1, reading = -1 } = columns;
  const { header, body, statedCount: stated } = top;
  // In a line of text the last column takes the rest, since a clue may hold the separator.
  const last = Math.max(bonus, clue);
  const isLast = !mostly(header ? [header] : body, ({ cells }) => cells.length > last + 1);
  const rest = sheet.separator && isLast && last > Math.max(Number(word), reading) ? last : Infinity;
  const isExtra = (cell: string, at: number): boolean =>
    at < rest && ![word, bonus, clue, reading].includes(at) && cell.trim() !== '';
  const headings = top.titles + (header ? 1 : 0);
  const isTable = word !== 'every' && !mostly(body, ({ cells }) => cells.length === 1);
  // Our own form has no sections.
  const mayHaveSections = header && header.cells.join(header.joint) !== 'word;clue';
  let [position, found] = [0, 0];
  for (const row of sheet.rows()) {
    const { line, cells, quoted } = row;
    if (!row.remark) position += 1;
    const isLone = isTable && cells.findIndex((cell) => cell.trim()) === cells.length - 1;
    if (row.remark || position <= headings || isHeading(row, header, isLone)) {
      const isExpected = top.isHeaderCertain && line === header?.line;
      report.note('skippedHeadings', { line, word: cells.slice(0, 10).join(' ') }, isExpected);
    } else if (stated !== undefined && position === headings + 1) continue;
    else
      for (const cell of word === 'every' ? cells.filter((each) => each.trim()) : [cells[word] ?? '']) {
        const cellAt = (at: number): string | undefined =>
          at === rest ? cells.slice(at).join(row.joint) : cells[at];
        // A word with no characters of its own, such as `これ`, stands only among the readings.
        const spoken = withoutAsides(cells[reading]?.slice(0, 1000) ?? '');
        const own = cell.trim() || spoken;
        const written = spoken && spoken !== own ? `${own} (${spoken})` : own;
        // A line break inside a cell may be a stray quote that swallowed several words, so it must not pass.
        const text = tidied(written.trim().slice(0, 1000).replaceAll('\n', '↵'));
        found += 1;
        yield {
          line,
          quoted,
          word: text.replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd'),
          bonus: cellAt(bonus),
          clue: cellAt(clue),
        };
        if (isLone && mayHaveSections && text) report.note('loneWords', { line, word: cell });
        if (word !== 'every' && cells.some(isExtra)) report.note('ignoredExtras', { line, word: cell });
      }
  }
  if (stated !== undefined && stated !== found) report.warnings.push({ code: 'countDiffers', stated, found });
}

/** `Birds:`, `Week 2`, `Nouns,,`, `language: en`, or the header again, as in two files pasted together. */
function isHeading({ cells, quoted }: Row, header: Row | undefined, isLone: boolean): boolean {
  const [first = '', second = ''] = cells;
  if (!quoted && isLone && WORD_CLASS.test(cells.at(-1) ?? '')) return true;
  if (!quoted && cells.length === 2 && LANGUAGE_FIELD.test(first)) return isLanguage(second.trim());
  if (cells.length === 1 && !quoted && (first.trimEnd().endsWith(':') || namesASection(first))) return true;
  const isSame = (cell: string, at: number): boolean => cell.toLowerCase() === cells[at]?.toLowerCase();
  return header?.cells.length === cells.length && quoted === header.quoted && header.cells.every(isSame);
}

export function collectCampaign(candidates: Iterable<Candidate>, report: Report): Collected {
  const rounds: Round[] = [];
  let sum = 0;
  for (const candidate of candidates) {
    const line = (): number => report.lineOf(candidate);
    if (rounds.length === MAX_ROUNDS)
      return { problem: { code: 'campaignTooLong', line: line(), max: MAX_ROUNDS } };
    const word = withoutAsides(candidate.word);
    const [cleaned, bonus] = [cleanAnswer(word), bonusOf(candidate)];
    if (rounds.length > 1 && bonus === sum && !candidate.quoted && SUM.test(word)) {
      report.note('skippedHeadings', candidate);
      continue;
    }
    if ('problem' in cleaned)
      return { problem: { code: 'fileBadAnswer', line: line(), cause: cleaned.problem } };
    if (!(bonus <= MAX_BONUS)) return { problem: { code: 'campaignBadBonus', line: line(), max: MAX_BONUS } };
    const slots = slotsOf(word, 'typed');
    if (slots.some(({ capital }) => capital) && !hintedSlots(slots).includes(true))
      report.note('roundsWithoutHints', candidate);
    if (word !== candidate.word) report.note('ignoredExtras', candidate);
    sum += bonus;
    const clue = clueOf(candidate, report);
    rounds.push({ word: cleaned.answer, bonus, ...(clue && { clue }) });
  }
  return rounds.length > 0 ? { kind: 'campaign', rounds } : NO_WORDS;
}

export function collectWords(candidates: Iterable<Candidate>, report: Report): Collected {
  const [words, written, clues]: [string[], string[], string[]] = [[], [], []];
  const seen = new Set<string>();
  let refusal: Collected | undefined;
  let bad = 0;
  for (const candidate of candidates) {
    const { word } = candidate;
    const cleaned = cleanAnswer(word.length > MAX_CLUE_LENGTH ? word : parseEntry(word).answer);
    // One spelling with another clue, or another note, is another entry.
    const [spelling, clue] = [word.toLowerCase(), clueOf(candidate, report)];
    const key = clue === '' ? spelling : `${spelling}\t${clue.toLowerCase()}`;
    if ('problem' in cleaned) {
      refusal ??= {
        problem: { code: 'fileBadAnswer', line: report.lineOf(candidate), cause: cleaned.problem },
      };
      bad += 1;
      report.note('skippedBadWords', candidate);
    } else if (seen.has(key)) report.note('skippedRepeats', candidate);
    else {
      seen.add(key).add(spelling);
      words.push(cleaned.answer);
      written.push(word);
      clues.push(clue);
    }
  }
  // Where most lines are bad the file is something else, and the few that pass are no word list.
  const isUnreadable = words.length === 0 || (bad >= MANY_BAD_LINES && bad > words.length);
  return isUnreadable ? (refusal ?? NO_WORDS) : { kind: 'words', words, written, clues };
}

/** NaN unless a whole number. Spreadsheets write 3 as 3.0 or 3,00, but three zeros could be thousands. */
function bonusOf({ bonus = '' }: Candidate): number {
  const digits = bonus.trim().replace(/[٠-٩۰-۹０-９]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return Number(/^\+?(\d+)(?:[.,]00?)?$/.exec(digits)?.[1]);
}

function clueOf(candidate: Candidate, report: Report): string {
  if (!candidate.clue) return '';
  const clue = candidate.clue
    .slice(0, 2000)
    .replace(LEADING_PRONUNCIATION, '')
    .replace(/[\p{Cs}\p{Bidi_Control}\ufeff]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize('NFC')
    .replace(/(\p{M}{8})\p{M}+/gu, '$1')
    .trim();
  if (clue.length <= MAX_CLUE_LENGTH) return clue;
  report.note('shortenedClues', candidate);
  return `${clue.slice(0, MAX_CLUE_LENGTH - 1).replace(/\p{Cs}$/u, '')}…`;
}
