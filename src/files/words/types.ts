import type { AlphabetId } from '../../games/hangman/alphabet.ts';
import type { AnswerProblem } from '../../games/hangman/answer.ts';
import type { TextProblem } from '../text.ts';

export const MAX_HANGMAN_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_ROUNDS = 10_000;
export const MAX_BONUS = 999;
export const MAX_CLUE_LENGTH = 200;

export type Round = { word: string; bonus: number; clue?: string };

export type HangmanContent =
  | { kind: 'campaign'; rounds: Round[] }
  /** Place by place: the board's answer, the entry as written, and its clue or ''. Objects would take far more memory. */
  | { kind: 'words'; words: string[]; written: string[]; clues: string[] };

export type Collected = HangmanContent | Unreadable;

export type HangmanFile = HangmanContent & {
  alphabet: AlphabetId;
  warnings: HangmanFileWarning[];
  preview: Preview;
};

/** What a person says in place of the reader's guess. Columns count from 1, and clue column 0 means none. */
export type ColumnChoices = { wordColumn?: number; clueColumn?: number; header?: boolean };

/** How a file was understood. It holds the file's text, so it is for the sender's eyes only. */
export type Preview = {
  /** The top cell of each column, by which a person knows it. */
  columns: string[];
  /** Without a word column, either every cell is a word or the columns are unclear. */
  chosen: ColumnChoices;
  rows: { word: string; clue?: string; bonus?: number }[];
  skipped: { line: number; text: string; reason: SkipReason }[];
};

/** Neither a problem nor a warning holds any of the file's text, which might give an answer away. */
export type HangmanFileProblem =
  | TextProblem
  | { code: 'fileTooLarge'; maxMiB: number }
  | { code: 'fileHasNoWords' }
  | { code: 'fileBadJson' }
  | { code: 'fileBadYaml'; line: number }
  | { code: 'fileBadWorkbook' }
  | { code: 'fileWorkbookTooLarge' }
  | { code: 'fileUnclearColumns'; line: number }
  | { code: 'fileNoSuchColumn'; column: number; columns: number }
  | { code: 'fileSameColumn' }
  | { code: 'fileBadAnswer'; line: number; cause: AnswerProblem }
  | { code: 'campaignBadBonus'; line: number; max: number }
  | { code: 'campaignTooLong'; line: number; max: number };

/** It has a preview if the file gave a table, in which other columns may do better. */
export type Unreadable = { problem: HangmanFileProblem; preview?: Preview };

/** How often something happened, and the first few lines on which it did. */
export type Occurrences = { count: number; lines: number[] };

export const SKIP_REASONS = ['skippedHeadings', 'skippedBadWords', 'skippedRepeats'] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

export type CountedWarning = Occurrences & {
  code: SkipReason | 'ignoredExtras' | 'loneWords' | 'shortenedClues' | 'roundsWithoutHints';
};

export type HangmanFileWarning =
  | CountedWarning
  | { code: 'encodingGuessed'; encoding: string }
  | { code: 'countDiffers'; stated: number; found: number }
  | { code: 'splitAtSpaces' }
  | { code: 'everyCellIsAWord' }
  | { code: 'splitIntoClues' };
