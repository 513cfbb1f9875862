import { readFileSync } from 'node:fs';
import { parsOf } from '../../games/hangman/par.ts';
import { DIFFICULTIES, type Difficulty, type Secret } from '../../games/hangman/state.ts';
import type { Category } from '../../games/hangman/vocabulary.ts';
import type { Language } from '../../games/language.ts';
import { bundledPath } from '../bundled.ts';

const lists = new Map<Language, Secret[]>();

/** A step of commonness weighs as much as this many misses of par. */
const COMMONNESS_WEIGHT = 1.5;

function load(language: Language): Secret[] {
  const lines = readFileSync(bundledPath('words', `${language}.tsv`), 'utf8')
    .trim()
    .split(/\r?\n/);
  const rows = lines.map((line) => line.split('\t') as [string, Category, string, string?]);
  const pars = parsOf(
    rows.map(([word]) => word),
    language,
  );
  return rows
    .map(([word, category, commonness, definition], index) => {
      const par = pars[index] ?? 0;
      // Of two words that are otherwise alike, the longer gives more away.
      const hardness = par + COMMONNESS_WEIGHT * Number(commonness) - word.length / 100;
      return { hardness, secret: { word, alphabet: language, par, category, definition } };
    })
    .sort((a, b) => a.hardness - b.hardness)
    .map(({ secret }) => secret);
}

/** Easiest first. */
export function bundledWords(language: Language): readonly Secret[] {
  const list = lists.get(language) ?? load(language);
  lists.set(language, list);
  return list;
}

/** Each difficulty draws from its own third. */
export function wordsFor(language: Language, difficulty: Difficulty, category?: Category): Secret[] {
  const words = bundledWords(language).filter((word) => !category || word.category === category);
  const third = DIFFICULTIES.indexOf(difficulty);
  return words.slice(Math.round((words.length * third) / 3), Math.round((words.length * (third + 1)) / 3));
}
