import type { TextProblem } from '../../text/decode.ts';
import type { AlphabetId } from '../alphabet.ts';
import type { AnswerProblem } from '../answer.ts';

export const MAX_HANGMAN_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_ROUNDS = 10_000;
export const MAX_BONUS = 999;
export const MAX_CLUE_LENGTH = 200;

export type Round = { word: string; bonus: number };

export type HangmanContent =
  { kind: 'campaign'; rounds: Round[] } | { kind: 'words'; words: string[]; clues: Map<string, string> };

export type HangmanFile = HangmanContent & { alphabet: AlphabetId; warnings: HangmanFileWarning[] };

/** Neither a problem nor a warning holds any of the file's text, which might give an answer away. */
export type HangmanFileProblem =
  | TextProblem
  | { code: 'fileTooLarge'; maxMiB: number }
  | { code: 'fileHasNoWords' }
  | { code: 'fileBadJson' }
  | { code: 'fileUnclearColumns'; line: number }
  | { code: 'fileBadAnswer'; line: number; cause: AnswerProblem }
  | { code: 'campaignBadBonus'; line: number; max: number }
  | { code: 'campaignTooLong'; line: number; max: number };

export type Refusal = { problem: HangmanFileProblem };

/** How often something happened, and the first few lines on which it did. */
export type Tally = { count: number; lines: number[] };

export type TalliedWarning =
  | ({ code: 'skippedHeadings' } & Tally)
  | ({ code: 'skippedBadWords' } & Tally)
  | ({ code: 'skippedRepeats' } & Tally)
  | ({ code: 'ignoredExtras' } & Tally)
  | ({ code: 'shortenedClues' } & Tally)
  | ({ code: 'roundsWithoutHints' } & Tally);

export type HangmanFileWarning =
  | TalliedWarning
  | { code: 'encodingGuessed'; encoding: string }
  | { code: 'countDiffers'; stated: number; found: number }
  | { code: 'splitAtSpaces' }
  | { code: 'splitIntoClues' };

/** A would-be word, with the text of its bonus or clue, before any of them is checked. */
export type Entry = {
  word: string;
  bonus?: string;
  clue?: string;
  /** Zero in JSON, whose parser keeps no positions. */
  line: number;
  /** Whether something beside the word was left out, such as its number or a further column. */
  hasExtras?: boolean;
  /** Whether it is labelled like the row of sums under a spreadsheet. */
  mayBeSum?: boolean;
};

/** What a file's layout was taken to be. A null entry stands for work done, so that the reader can pause. */
export type Source = { kind: HangmanContent['kind']; entries: Iterable<Entry | null>; statedCount?: number };
