import type { AnswerProblem } from '../../games/hangman/answer.ts';
import type { HangmanFileProblem, HangmanFileWarning, Tally } from '../../games/hangman/file/types.ts';
import type { TextProblem } from '../../games/text/decode.ts';
import { plural, type Wording, word } from '../wording.ts';

const count = plural('en');

function where({ count: total, lines }: Tally): string {
  const more = total > lines.length && lines.length > 1 ? ', …' : '';
  return `${count(lines.length, { one: 'line', other: 'lines' })} ${lines.join(', ')}${more}`;
}

const answers: Wording<AnswerProblem> = {
  answerTooShort: ({ min }) => `An answer needs at least ${min} characters.`,
  answerTooLong: ({ max }) => `An answer can have at most ${max} characters.`,
  answerHasNoLetter: () => 'An answer needs at least one letter.',
  answerHasSymbol: () =>
    'An answer can hold only letters, digits, spaces, hyphens, apostrophes and simple punctuation between words.',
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
  fileUnclearColumns: ({ line }) =>
    `Line ${line}: it is not clear which column holds what. Write one word a line, or add a first line that names the columns, such as word;bonus or category;word;clue.`,
  fileBadAnswer: ({ line, cause }) => `Line ${line}: this cannot be played. ${word(answers, cause)}`,
  campaignBadBonus: ({ line, max }) =>
    `Line ${line}: the bonus is missing or is not a whole number from 0 to ${max}. Write each round as word;bonus.`,
  campaignTooLong: ({ line, max }) =>
    `Line ${line}: a campaign can have at most ${max.toLocaleString('en')} rounds. Split it, or remove the numbers to make it a word list.`,

  encodingGuessed: ({ encoding }) =>
    `The file is not in UTF-8, so it was read as ${encoding}. If letters look wrong, save it as UTF-8.`,
  countDiffers: ({ stated, found }) => `The count at the top says ${stated}, but the file has ${found}.`,
  splitAtSpaces: () =>
    'Spaces were taken to separate the words. To keep a phrase whole, put it on its own line, in quotes.',
  splitIntoClues: () =>
    'Each line was read as a word followed by its clue. If that is wrong, write one word a line, with phrases in quotes.',
  skippedHeadings: (tally) =>
    `Skipped ${count(tally.count, { one: '# title, header, total or comment', other: '# titles, headers, totals or comments' })} (${where(tally)}).`,
  skippedBadWords: (tally) =>
    `Skipped ${count(tally.count, { one: '# entry', other: '# entries' })} that cannot be played: too short, too long or with symbols (${where(tally)}).`,
  skippedRepeats: (tally) =>
    `Skipped ${count(tally.count, { one: '# repeated word', other: '# repeated words' })} (${where(tally)}).`,
  ignoredExtras: (tally) =>
    `Left out the numbering, marks or extra columns beside ${count(tally.count, { one: '# word', other: '# words' })} (${where(tally)}).`,
  shortenedClues: (tally) =>
    `Shortened ${count(tally.count, { one: '# long clue', other: '# long clues' })} (${where(tally)}).`,
  roundsWithoutHints: (tally) =>
    `${count(tally.count, { one: '# word is all in capitals, so it has', other: '# words are all in capitals, so they have' })} no hints (${where(tally)}).`,
};
