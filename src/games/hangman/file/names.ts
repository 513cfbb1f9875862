import { MAX_ANSWER_LENGTH } from '../answer.ts';

export type Role = 'word' | 'bonus' | 'clue' | 'other';

/** What people call each column, in the languages of the bot, without accents. */
const NAMES: Record<Role, string> = {
  word: `word words answer answers phrase phrases term terms solution lemma parola parole risposta szo szavak
    megoldas mot mots reponse palabra palabras respuesta wort worter begriff losung كلمة الكلمة كلمات الكلمات`,
  bonus: `bonus lives life points score reward vite punti bonusz elet eletek pont vies vidas puntos leben punkte
    مكافاة المكافاة نقاط النقاط`,
  clue: `clue clues hint hints definition description meaning question tip indizio suggerimento definizione tipp
    segitseg jelentes indice pista definicion hinweis bedeutung تلميح التلميح`,
  other: `id no nr number index rank count frequency freq occurrences length category topic theme difficulty level
    round note notes categoria kategoria categorie kategorie`,
};

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(/\s+/).map((name) => [name, role as Role] as const),
  ),
);
const LONGEST_NAME = 40;
const LIST_NAME = /^(?:word|parole|szavak|mots|palabras|wörter)$|\bwords\b|\bword ?list\b|\bhangman\b./i;

/** The role that a column's name or a JSON key stands for. Its last known word decides: `word count` is a count. */
export function roleOf(name: string): Role | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const words =
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      // A capital inside a name starts a new word, so the round `pAroLa` is no column called parola.
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return words.length > 3
    ? undefined
    : words.map((word) => ROLES.get(word)).findLast((role) => role !== undefined);
}

/** Whether a list's first line speaks of the list: `words`, `My word list`, `Hangman night`. */
export function namesTheList(line: string): boolean {
  return line.length <= MAX_ANSWER_LENGTH && LIST_NAME.test(line);
}

/** Whether this is what a spreadsheet's row of sums is called. */
export function namesASum(word: string): boolean {
  return /^(?:(?:grand )?totale?|sum|summe|somme|suma|gesamt|összesen|المجموع)$/i.test(word.trim());
}
