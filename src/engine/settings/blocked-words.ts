import { readFileSync } from 'node:fs';
import { bundledPath } from '../../files/bundled.ts';
import { MAX_ANSWER_LENGTH } from '../../games/hangman/answer.ts';
import { bareWords, phraseMatcher } from '../../games/hangman/phrases.ts';
import type { Language } from '../../games/language.ts';
import type { Caller } from '../contract.ts';
import { refuse } from '../refusal.ts';
import type { Settings } from './records.ts';
import { changeSettings } from './settings.ts';

const MAX_BLOCKED_WORDS = 500;

type WordRules = Pick<Settings, 'blocked' | 'language' | 'filter'>;

const blockers = new WeakMap<readonly string[], (text: string) => boolean>();

function fold(text: string): string {
  return bareWords(text).join(' ');
}

/** A test for the words that a server has blocked, built once for each list. */
export function blocker(blocked: readonly string[]): (text: string) => boolean {
  const matcher = blockers.get(blocked) ?? phraseMatcher(blocked);
  blockers.set(blocked, matcher);
  return matcher;
}

const matchers = new Map<Language, (text: string) => boolean>();

function builtInLines(language: Language): string[] {
  return readFileSync(bundledPath('offensive', `${language}.txt`), 'utf8')
    .trim()
    .split(/\r?\n/);
}

/** `data/offensive/README.md` has the format. */
function builtInMatcher(language: Language): (text: string) => boolean {
  const lines = [...new Set<Language>([language, 'en'])].flatMap(builtInLines);
  const matches = phraseMatcher(lines.filter((line) => !line.startsWith('!')));
  const allowed = lines
    .filter((line) => line.startsWith('!'))
    .map((line) => line.slice(1).replaceAll(' ', '[ -]'));
  const innocent = new RegExp(`(?<!\\p{L})(?:${allowed.join('|')})(?!\\p{L})`, 'giu');
  return (text) => matches(text.normalize('NFC').replace(innocent, ' '));
}

/** By the built-in lists of this language and of English. */
function isOffensive(text: string, language: Language): boolean {
  const matcher = matchers.get(language) ?? builtInMatcher(language);
  matchers.set(language, matcher);
  return matcher(text);
}

/** For what players write for others to read: the server's blocked words, and the built-in list unless it is off. */
export function isUnwelcome({ blocked, language, filter }: WordRules, text: string): boolean {
  return blocker(blocked)(text) || (filter && isOffensive(text, language));
}

export function refuseUnwelcomeName(rules: WordRules, name: string): void {
  if (isUnwelcome(rules, name)) refuse({ code: 'blockedName' });
}

/** Not spaces, so that a phrase is blocked as a phrase; nor the comma of `10,000`. */
const BETWEEN_ENTRIES = /(?<!\d),|,(?!\d)|[;،؛、\n]/;

function entriesIn(typed: string): Map<string, string> {
  const entries = typed.split(BETWEEN_ENTRIES).map((entry) => entry.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  return new Map(entries.map((entry) => [fold(entry), entry] as const).filter(([folded]) => folded !== ''));
}

/** Resolves to the number of words and phrases given. */
export async function blockWords(caller: Caller, typed: string): Promise<number> {
  const entries = entriesIn(typed);
  if (entries.size === 0) refuse({ code: 'notAnAnswer' });
  if ([...entries.values()].some((entry) => [...entry].length > MAX_ANSWER_LENGTH)) {
    refuse({ code: 'blockTooLong', max: MAX_ANSWER_LENGTH });
  }
  await changeSettings(caller, ({ blocked = [] }) => {
    const all = [...blocked.filter((other) => !entries.has(fold(other))), ...entries.values()];
    if (all.length > MAX_BLOCKED_WORDS) refuse({ code: 'blockListFull', max: MAX_BLOCKED_WORDS });
    return { blocked: all };
  });
  return entries.size;
}

/** Resolves to the number unblocked. */
export async function unblockWords(caller: Caller, typed: string): Promise<number> {
  let unblocked = 0;
  await changeSettings(caller, ({ blocked = [] }) => {
    // A stored phrase may have a comma in it.
    const isOneEntry = blocked.some((entry) => fold(entry) === fold(typed));
    const gone = isOneEntry ? new Set([fold(typed)]) : entriesIn(typed);
    const rest = blocked.filter((entry) => !gone.has(fold(entry)));
    unblocked = blocked.length - rest.length;
    return unblocked > 0 ? { blocked: rest } : refuse({ code: 'notBlocked' });
  });
  return unblocked;
}
