import type { TextProblem } from '../../files/text.ts';
import type { HangmanFileProblem, HangmanFileWarning, Occurrences } from '../../files/words/types.ts';
import type { AnswerProblem } from '../../games/hangman/answer.ts';
import { plural, type Wording, word } from '../wording.ts';

const count = plural('en');

function where({ count: total, lines }: Occurrences): string {
  const more = total > lines.length && lines.length > 1 ? ', …' : '';
  return `${count(lines.length, { one: 'line', other: 'lines' })} ${lines.join(', ')}${more}`;
}

const answers: Wording<AnswerProblem> = {
  answerTooShort: ({ min }) => `An answer needs at least ${min} characters.`,
  answerTooLong: ({ max }) => `An answer can have at most ${max} characters.`,
  answerHasNoLetter: () => 'An answer needs at least one letter.',
  answerHasSymbol: ({ character }) =>
    `An answer cannot have ${character} there. Use letters, digits, spaces and simple punctuation.`,
};

export const hangmanFiles: Wording<
  Exclude<HangmanFileProblem, TextProblem> | HangmanFileWarning | AnswerProblem
> = {
  ...answers,
  fileTooLarge: ({ maxMiB }) =>
    `The file is too large: the limit is ${maxMiB} MiB. Split it into smaller files.`,
  fileHasNoWords: () =>
    'The file is empty or has no words. Write one word a line, or word;bonus for a campaign.',
  fileBadJson: () =>
    'The file looks like JSON, but is broken or cut short. Mend it, or write one word a line.',
  fileBadYaml: ({ line }) =>
    `Line ${line}: the YAML is broken here. Check the indent, and put quotes round text that has a colon.`,
  fileBadWorkbook: () => 'This Excel file is damaged. Open it and save it again, or save it as CSV.',
  fileWorkbookTooLarge: () => 'This Excel file holds too much. Save the sheet with the words as CSV.',
  fileUnclearColumns: ({ line }) => `Line ${line}: it is not clear which column has the words.`,
  fileNoSuchColumn: ({ column, columns }) =>
    `There is no column ${column}. The file has ${count(columns, { one: '# column', other: '# columns' })}.`,
  fileSameColumn: () => 'The words and the clues need different columns.',
  fileBadAnswer: ({ line, cause }) => `Line ${line}: this cannot be played. ${word(answers, cause)}`,
  campaignBadBonus: ({ line, max }) =>
    `Line ${line}: the bonus is missing or is not a whole number from 0 to ${max}. Numbers beside the words make a campaign, and each round needs one: word;bonus.`,
  campaignTooLong: ({ line, max }) =>
    `Line ${line}: a campaign can have at most ${max.toLocaleString('en')} rounds. Split it, or remove the numbers to make it a word list.`,

  encodingGuessed: ({ encoding }) =>
    `The file is not in UTF-8, so it was read as ${encoding}. If letters look wrong, save it as UTF-8.`,
  countDiffers: ({ stated, found }) => `The count at the top says ${stated}, but the file has ${found}.`,
  splitAtSpaces: () =>
    'Spaces were taken to separate the words. To keep a phrase whole, put it on its own line, in quotes.',
  everyCellIsAWord: () =>
    'Every cell was read as a word. If the file has columns, choose the one with the words.',
  splitIntoClues: () =>
    'Each line was read as a word followed by its clue. If that is wrong, write one word a line, with phrases in quotes.',
  skippedHeadings: (found) =>
    `Skipped ${count(found.count, { one: '# title, header, total or comment', other: '# titles, headers, totals or comments' })} (${where(found)}).`,
  skippedBadWords: (found) =>
    `Skipped ${count(found.count, { one: '# entry', other: '# entries' })} that cannot be played: too short, too long or with symbols (${where(found)}).`,
  skippedRepeats: (found) =>
    `Skipped ${count(found.count, { one: '# repeated word', other: '# repeated words' })} (${where(found)}).`,
  ignoredExtras: (found) =>
    `Left out the notes or extra columns beside ${count(found.count, { one: '# word', other: '# words' })} (${where(found)}).`,
  loneWords: (found) =>
    `Read as a word, though alone in its row (${where(found)}). If that is a heading, delete it.`,
  shortenedClues: (found) =>
    `Shortened ${count(found.count, { one: '# long clue', other: '# long clues' })} (${where(found)}).`,
  roundsWithoutHints: (found) =>
    `${count(found.count, { one: '# word is all in capitals, so it has', other: '# words are all in capitals, so they have' })} no hints (${where(found)}).`,
};
