import { mostly, type Sheet, sampleOf, wordCount } from '../sheet.ts';
import type { Unreadable } from '../types.ts';
import { dataSheet } from './data.ts';
import { sampleLines } from './text.ts';

/** A key with a list or more keys under it, or a list of records. Flat `key: value` lines read as plain text. */
const NESTED = /^[^\n]*: *\n+(?: *- | +[^\s:][^\n:]*:\s)|^- +\w+: [^\n]*\n(?: +\w+:|- +word:)|^\w+: *\[/im;
/** Without these, it is headings over bullets, which may hold clues as any typed list does. */
const INNER_KEYS_OR_BRACKETS = /^ +[^\s:-][^\n:]*:|^ *- [^\n:]*: |: *\[/m;
/** Two records that begin with the same key. As a typed list, their keys would be the words. */
const RECORDS = /^ *- +(\w+): .*\n(?: +\w.*\n)+ *- +\1:|^ *\w+:\n +(\w+): .*\n(?: .*\n){0,9} *\w+:\n +\2:/m;
/** The library needs about a hundred times a document's size in memory. */
const LONGEST_DOCUMENT = 1_200_000;
const TOO_LONG = { code: 'fileTooLarge', maxMiB: 1 } as const;
/** What Red's trivia lists say about themselves. */
const TRIVIA_SETTINGS = /^(?:AUTHOR|CONFIG|DESCRIPTION|\$schema)$/;

/** Reads YAML, such as NadekoBot's words and Red's trivia. Undefined if the text is something else. */
export async function yamlSheet(written: string): Promise<Sheet | Unreadable | undefined> {
  // YAML forbids the tabs that editors indent with. Between cells, they make it a table.
  const isTable = /[^\s:-]\t+[^\s#]/.test(written);
  const spaced = (indent: string): string => indent.replaceAll('-\t', '- ').replaceAll('\t', '  ');
  const text = isTable ? written : written.replace(/^[ \t-]*\t/gm, spaced);
  const top = sampleLines(text)
    .map((line) => line.slice(0, 300))
    .join('\n');
  if (!NESTED.test(top)) return undefined;

  const data = await parseYaml(text);
  if (typeof data !== 'object')
    return RECORDS.test(top) ? { problem: data ? { code: 'fileBadYaml', line: data } : TOO_LONG } : undefined;
  const trivia = triviaOf(data);
  const hasPairs = mostly(top.match(/^[^\s-].*/gm) ?? [], (line) => /^[^\s:-][^:]*: \S/.test(line));
  return trivia || hasPairs || INNER_KEYS_OR_BRACKETS.test(top) ? dataSheet(trivia ?? data) : undefined;
}

/** Resolves to its data, or to the line at which it breaks. Undefined if it is too long. */
export async function parseYaml(text: string): Promise<object | number | undefined> {
  if (text.length > LONGEST_DOCUMENT) return undefined;
  const { parse, YAMLError } = await import('yaml');
  try {
    // In the failsafe schema `no`, `null` and `1e3` stay words.
    const data: unknown = parse(text, {
      schema: 'failsafe',
      uniqueKeys: false,
      logLevel: 'error',
      prettyErrors: false,
    });
    return typeof data === 'object' && data !== null ? data : 1;
  } catch (error) {
    return text.slice(0, error instanceof YAMLError ? error.pos[0] : 0).split('\n').length;
  }
}

/** Each question is a clue, and the first of its answers is the word. */
function triviaOf(data: object): object[] | undefined {
  const entries = Object.entries(data);
  const questions = entries.filter(([key, answers]) => !TRIVIA_SETTINGS.test(key) && Array.isArray(answers));
  const isTrivia =
    entries.some(([key]) => key === 'AUTHOR') ||
    mostly(sampleOf(questions), ([key]) => key.endsWith('?') || (wordCount(key) > 4 && questions.length > 2));
  return isTrivia ? questions.map(([question, answers]) => ({ answer: answers[0], question })) : undefined;
}
