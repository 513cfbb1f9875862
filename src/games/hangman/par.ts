import { ALPHABETS, type AlphabetId } from './alphabet.ts';
import { placesOf } from './answer.ts';

type Candidate = { index: number; placesByKey: Map<string, string> };

/** With no alphabet to go through, a player misses about as often as a normal game allows. */
const PAR_WITHOUT_KEYBOARD = 8;

/**
 * The misses, for each word, of a solver that knows the list and always tries the letter found in most
 * of the words that still fit. Words that look alike so far get the same guess, so one pass solves all.
 */
export function parsOf(words: readonly string[], alphabet: AlphabetId): number[] {
  const pars = words.map(() => 0);
  const { byFrequency } = ALPHABETS[alphabet];

  function solve(candidates: Candidate[], tried: string[], misses: number): void {
    const guess = candidates.length > 1 ? commonestKey(candidates, tried, byFrequency) : undefined;
    if (guess === undefined) {
      for (const { index } of candidates) pars[index] = misses;
      return;
    }
    const outcomes = groupBy(candidates, ({ placesByKey }) => placesByKey.get(guess) ?? '');
    for (const [opened, group] of outcomes) {
      solve(group, [...tried, guess], opened === '' ? misses + 1 : misses);
    }
  }

  const candidates = words.map((word, index) => {
    const placesByKey = new Map<string, string>();
    let blanks = '';
    for (const { key, shown } of placesOf(word, alphabet)) {
      if (key !== null) placesByKey.set(key, `${placesByKey.get(key) ?? ''} ${blanks.length}`);
      blanks += key === null ? shown : '_';
    }
    return { index, placesByKey, blanks };
  });
  for (const group of groupBy(candidates, ({ blanks }) => blanks).values()) solve(group, [], 0);
  return pars;
}

/** Ties go to the language's commoner letter, so that the order of the list changes nothing. */
function commonestKey(
  candidates: Candidate[],
  tried: string[],
  order: readonly string[],
): string | undefined {
  const counts = new Map<string, number>();
  for (const { placesByKey } of candidates) {
    for (const key of placesByKey.keys()) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  for (const key of tried) counts.delete(key);
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 0);
  return (order.length > 0 ? order : [...counts.keys()].sort()).find((key) => counts.get(key) === most);
}

function groupBy<T>(items: T[], nameOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const name = nameOf(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

/** The misses of a solver that knows no words, and tries the language's letters from the commonest down. */
export function parByFrequency(answer: string, alphabet: AlphabetId): number {
  const { byFrequency } = ALPHABETS[alphabet];
  if (byFrequency.length === 0) return PAR_WITHOUT_KEYBOARD;
  const needed = new Set(placesOf(answer, alphabet).map(({ key }) => key));
  const tried = byFrequency.slice(0, byFrequency.findLastIndex((key) => needed.has(key)) + 1);
  return tried.filter((key) => !needed.has(key)).length;
}
