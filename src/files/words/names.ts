import { MAX_ANSWER_LENGTH } from '../../games/hangman/answer.ts';

export type Role = 'word' | 'bonus' | 'clue' | 'reading' | 'other';

/** What people call each column, in the languages of the bot, of its keyboards, and of many flash cards. */
const NAMES: Record<Role, string> = {
  word: `word words answer answers phrase phrases term terms solution lemma parola parole risposta szo szavak
    megoldas mot mots reponse palabra palabras respuesta wort worter begriff losung
    vocabulary vocab vokabel hanzi headword expression infinitive infinitiv infinitif infinito infinitivo palavra palavras resposta كلمة الكلمة كلمات الكلمات
    слово слова ответ термин відповідь kelime sözcük cevap słowo słówko woord λέξη מילה 单词 單字 單詞 単語 단어`,
  bonus: `bonus lives life points score reward vite punti bonusz elet eletek pont vies vidas pontos puntos leben punkte
    مكافاة المكافاة نقاط النقاط`,
  clue: `clue clues hint hints definition definitions description meaning meanings translations question tip indizio suggerimento definizione tipp
    segitseg jelentes indice pista definicion hinweis bedeutung translation traduzione forditas traduction traduccion
    ubersetzung traducao dica definicao significado gloss الترجمة المعنى تلميح التلميح
    explanation pregunta frage domanda kerdes pergunta erklarung significato перевод значение подсказка вопрос переклад
    anlam anlamı çeviri ipucu tłumaczenie znaczenie vertaling betekenis μετάφραση תרגום 释义 釋義 意思 翻译 意味 뜻 의미`,
  reading:
    'pinyin zhuyin jyutping romaji reading furigana romanization romanisation transliteration 拼音 読み',
  other: `id no nr number index rank count frequency freq occurrences length category topic theme difficulty level
    round note notes categoria kategoria categorie kategorie unit lesson chapter deck notetype tags guid type pos
    speech remarks comments gender article plural pronunciation ipa phonetic phonetics transcription example
    examples sentence image url audio page week box date seite lektion kapitel beispiel wortart pagina leccion unidad
    ejemplo lecon exemple lezione esempio lecke oldal транскрипция пример 序号 编号 編號 音标 音標 词性 詞性 例句 品詞 例文`,
};

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    wordsOf(names).map((name) => [name, role as Role] as const),
  ),
);
export const PART_OF_SPEECH =
  /^\(?(?:[nvmf]|v[ti]|noun|verb|adj|adjective|adv|adverb|prep|preposition|der|die|das)\.?\)?$/i;
export const LANGUAGE_FIELD = /^\w{0,30}(?:lang|language|locale)$/i;
const ABOUT_A_COLUMN = /(\S+) (?:lang|language|locale|source|author)(?: code| name)?$/;
const LONGEST_NAME = 40;
const LIST_NAME =
  /^(?:word|parole|szavak|mots|palabras|wörter)$|^(?:\S+ ){0,2}words\W*\d*$|\bwords (?:for|of|about|to)\b|\bvocabulary\b.|.\bvocabulary\b|\bword ?list\b|\bhangman\b./i;

/** In small letters and without accents. */
function wordsOf(name: string): string[] {
  return (
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      // A capital inside a name starts a new word, so the round `pAroLa` is no column called parola.
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** The role that a column's name or a JSON key stands for. Its last known word decides: `word count` is a count. */
export function roleOf(name: string): Role | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const words = wordsOf(name);
  const phrase = words.join(' ');
  if (/^(?:example|sentence) (?:meaning|translation)$/.test(phrase)) return 'other';
  if (ROLES.has(ABOUT_A_COLUMN.exec(phrase)?.[1] ?? '')) return 'other';
  if (/^(?:definition|meaning|translation) of (?:the )?(?:word|term)$/.test(phrase)) return 'clue';
  return words.length > 3
    ? undefined
    : words.map((word) => ROLES.get(word)).findLast((role) => role !== undefined);
}

/** Whether a line, not yet cut into cells, names the words and what goes with them: `word: clue`, `Hint,Word`. */
export function namesColumns(line: string): boolean {
  const roles = line.split(/[,;:=|\t]| - /, 10).map(roleOf);
  return (
    roles.includes('word') &&
    new Set(roles).size > 1 &&
    roles.every((role) => role && role !== 'other' && role !== 'reading')
  );
}

/** Whether a list's first line speaks of the list: `words`, `My word list`, `Hangman night`. */
export function namesTheList(line: string): boolean {
  return (
    line.length <= MAX_ANSWER_LENGTH && (LIST_NAME.test(line) || namesASection(line) || namesColumns(line))
  );
}

/** Whether this heads a part of a teacher's list: `Week 2`, `Unit 3: Food`. */
export function namesASection(line: string): boolean {
  return /^ *(?:unit|lesson|week|chapter|session|list|lektion|unidad|unité|leçon|lezione) \d+ *(?:$|[-–:.])/iu.test(
    line,
  );
}

/** Alone in a row of a table, these head a part of it. */
export const WORD_CLASS =
  /^ *(?:\S+ )?(?:(?:pro)?nouns|(?:ad)?verb(?:s|es|en|os|i)|adje(?:ctives|ctifs|ktive|tivos)|prepositions|phrases|nomen|noms|sub?stantivos) *$/i;
/** What a spreadsheet's row of sums is called. */
export const SUM = /^\s*(?:(?:grand )?totale?|sum|summe|somme|suma|gesamt|összesen|المجموع)\s*$/i;

const TAUGHT_LANGUAGES =
  'ar cs da de el en es fa fi fr he hi hu id it ja ko la nl no pl pt ro ru sv th tr uk vi zh'.split(' ');
/** Known by name alone, as their codes are too often words. */
const RARER_LANGUAGES = 'af bg bn ca cy eo et eu ga hr is lt lv ms sk sl sq sr sw ta tl ur yue'.split(' ');
const VARIETY = /^(?:simplified|traditional|mandarin|brazilian|british|american) | ?\(.{1,30}\)$/g;
let languageNames: Set<string> | undefined;

/** By its name or its code: `English`, `en`, `en-GB`. */
export function isLanguage(name: string): boolean {
  return TAUGHT_LANGUAGES.includes(name.replace(/[-_][A-Z]{2}$/, '').toLowerCase()) || isLanguageName(name);
}

/** Whether this is what one of these languages calls another, or itself. */
export function isLanguageName(name: string): boolean {
  languageNames ??= new Set(
    [...TAUGHT_LANGUAGES, ...RARER_LANGUAGES, 'zh-Hant'].flatMap((speaker, _, codes) => {
      const names = new Intl.DisplayNames(speaker, { type: 'language', fallback: 'none' });
      return codes.flatMap((code) => names.of(code)?.toLowerCase() ?? []);
    }),
  );
  const bare = name.toLowerCase().replace(VARIETY, '');
  return languageNames.has(bare) || /^(?:mandarin|farsi|tagalog)$/.test(bare);
}
