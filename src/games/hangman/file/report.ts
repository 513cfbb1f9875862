import type { Entry, HangmanFileWarning, TalliedWarning } from './types.ts';

const LINES_NAMED = 5;

type Position = Pick<Entry, 'line'> & Partial<Entry>;

/** The warnings about one file, which stay few however many lines are wrong. */
export type Report = {
  warnings: HangmanFileWarning[];
  tally: (code: TalliedWarning['code'], position: Position) => void;
  lineOf: (position: Position) => number;
};

export function createReport(text: string): Report {
  const warnings: HangmanFileWarning[] = [];
  const tallies = new Map<string, TalliedWarning>();

  function lineOf({ line, word = '' }: Position, last = false): number {
    if (line > 0) return line;
    const literal = JSON.stringify(word);
    const index = last ? text.lastIndexOf(literal) : text.indexOf(literal);
    return lineAt(text, index < 0 ? text.indexOf(word) : index);
  }

  function tally(code: TalliedWarning['code'], position: Position): void {
    const warning = tallies.get(code) ?? { code, count: 0, lines: [] };
    if (warning.count === 0) {
      tallies.set(code, warning);
      warnings.push(warning);
    }
    warning.count += 1;
    if (warning.count > LINES_NAMED) return;
    const line = lineOf(position, code === 'skippedRepeats');
    warning.lines = [...new Set([...warning.lines, line])].sort((a, b) => a - b);
  }

  return { warnings, tally, lineOf };
}

function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) line += 1;
  return line;
}
