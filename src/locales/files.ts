import type { AnswerProblem } from '../games/hangman/answer.ts';
import type { HangmanFileProblem, HangmanFileWarning } from '../games/hangman/file/types.ts';
import type { MazeFileProblem, MazeFileWarning } from '../games/maze/file/types.ts';
import type { Catalogue } from './catalogue.ts';
import { word } from './wording.ts';

export type FileRemark =
  AnswerProblem | HangmanFileProblem | HangmanFileWarning | MazeFileProblem | MazeFileWarning;

/** Plain text, which may quote a symbol from the file. */
export function wordFileRemark(
  { textFiles, hangmanFiles, mazeFiles }: Catalogue,
  remark: FileRemark,
): string {
  return word({ ...textFiles, ...hangmanFiles, ...mazeFiles }, remark);
}
