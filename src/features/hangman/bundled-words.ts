import { readFileSync } from 'node:fs';
import { bundledPath } from '../../files/bundled.ts';
import type { Category, Difficulty, Secret } from '../../games/hangman/state.ts';
import type { Language } from '../../games/language.ts';

/** `npm run words` works out levels and par ahead of time, so loading a list is only reading it. */
type Row = [
  word: string,
  category: Category,
  commonness: string,
  levels: string,
  par: string,
  definition?: string,
];
type Entry = { readonly secret: Secret; readonly levels: string };

const lists = new Map<Language, Entry[]>();
const pools = new Map<string, Secret[]>();

function readList(language: Language): Entry[] {
  return readFileSync(bundledPath('words', `${language}.tsv`), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => {
      const [word, category, , levels, par, definition] = line.split('\t') as Row;
      return { levels, secret: { word, alphabet: language, par: Number(par), category, definition } };
    });
}

function listOf(language: Language): Entry[] {
  const list = lists.get(language) ?? readList(language);
  lists.set(language, list);
  return list;
}

export function bundledWords(language: Language): readonly Secret[] {
  return listOf(language).map(({ secret }) => secret);
}

/** Sayings are dealt only to those who ask for them. */
export function wordsFor(language: Language, difficulty: Difficulty, category?: Category): readonly Secret[] {
  const name = `${language} ${difficulty} ${category}`;
  const pool =
    pools.get(name) ??
    listOf(language)
      .filter(
        ({ secret, levels }) =>
          levels.includes(difficulty) &&
          (category ? secret.category === category : secret.category !== 'sayings'),
      )
      .map(({ secret }) => secret);
  pools.set(name, pool);
  return pool;
}
