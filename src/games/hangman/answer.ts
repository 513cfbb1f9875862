import { type AlphabetId, capitalOf, isLetter, keyOf } from './alphabet.ts';
import { inHiragana } from './syllables.ts';

const MIN_ANSWER_LENGTH = 2;
export const MAX_ANSWER_LENGTH = 64;

export type AnswerProblem =
  | { code: 'answerTooShort'; min: number }
  | { code: 'answerTooLong'; max: number }
  | { code: 'answerHasNoLetter' }
  /** `character` is the first one refused, or its number (`U+0301`) if it cannot be shown alone. */
  | { code: 'answerHasSymbol'; character: string };

/** One character of an answer, as the board has it. */
export type Slot = {
  /** As a capital, with its accent. */
  shown: string;
  /** The key that opens it; null if it shows from the start. */
  key: string | null;
  /** Whether the answer has it as a capital. */
  capital: boolean;
};

/** Tatweel only stretches the line between two Arabic letters. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u0640]/gu;
/** Inside a Persian or Indic word a joiner is spelling, such as the half-space of `می‌روم`. */
const JOINER_IN_WORD =
  /(?<=[\p{L}\p{M}])(?<=[\u0620-\u063f\u0641-\u0dff])[\u200c\u200d](?=\p{L})(?=[\u0620-\u063f\u0641-\u0dff])/uy;
/** Ligatures, Arabic presentation forms, full-width and mathematical letters, which stand for plain ones. */
const STYLED = /[Ĳĳŉ\u01c4-\u01cc\u01f1-\u01f3\ufb00-\ufdff\ufe70-\uffef\u{1d400}-\u{1d7ff}]+/gu;

/** What an answer is made of. The limits on punctuation keep out links, markup and unnoticed lists. */
const PARTS = [
  /\p{L}\p{M}{0,4}[\u200c\u200d]?/u,
  /[\p{Nd} '"\p{Pi}\p{Pf}„‚「」『』()\-‐‑–—…!?¡¿؟&+%°·・־׳״]/u,
  // At the end of a word, or in a number.
  /[.,،、。](?![\p{L}\p{Nd}/])|:(?= )|(?<=\d)[.,:](?=\d)/u,
  // `U.S.A.` and `wait...what`: no web address ends in one letter, or has two dots together.
  /\.(?=\p{L}(?![\p{L}\p{M}\p{Nd}-]))|(?<=\.)\./u,
  // `AC/DC` and `C#`.
  /(?<=[\p{L}\p{M}\p{Nd} ])\/(?!\/)|(?<=\p{L})#/u,
];
const ALLOWED_START = new RegExp(`^(?:${PARTS.map(({ source }) => source).join('|')})*`, 'u');
const PLAIN = /^[A-Za-zÀ-ÖØ-öø-ÿ]{2,64}$/;
/** An ideograph or a syllable, which is often a whole word. */
const WORD_IN_ONE = /^(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Yi}가-힣]|[\u0900-\u109f]\p{M})/u;
const CHARACTER = /\P{M}\p{M}*[\u200c\u200d]?/gu;

export function cleanAnswer(raw: string): { answer: string } | { problem: AnswerProblem } {
  if (PLAIN.test(raw)) return { answer: raw };
  const tooLong = { problem: { code: 'answerTooLong', max: MAX_ANSWER_LENGTH } } as const;
  // Tidying a huge line would only hold up other games.
  if (raw.trim().length > MAX_ANSWER_LENGTH * 16) return tooLong;

  const answer = tidied(raw);
  const characters = [...answer];
  if (characters.length > MAX_ANSWER_LENGTH) return tooLong;
  if (answer !== '' && !characters.some(isLetter)) return { problem: { code: 'answerHasNoLetter' } };
  const [refused] = answer.replace(ALLOWED_START, '');
  if (refused) return { problem: { code: 'answerHasSymbol', character: printable(refused) } };
  if ((answer.match(CHARACTER)?.length ?? 0) < MIN_ANSWER_LENGTH && !WORD_IN_ONE.test(answer)) {
    return { problem: { code: 'answerTooShort', min: MIN_ANSWER_LENGTH } };
  }
  return { answer };
}

function printable(character: string): string {
  if (!/[\p{M}\p{C}]/u.test(character)) return character;
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

function keptIfSpelling(invisible: string, at: number, text: string): string {
  JOINER_IN_WORD.lastIndex = at;
  return JOINER_IN_WORD.test(text) ? invisible : '';
}

/** On one line, without styled or invisible characters. */
export function tidied(text: string): string {
  return PLAIN.test(text) ? text : unstyled(text).replace(/\s+/g, ' ').trim();
}

function unstyled(text: string): string {
  return text
    .replace(STYLED, (styled) => styled.normalize('NFKC'))
    .replace(INVISIBLE, keptIfSpelling)
    .normalize('NFC');
}

/** A slot is a character with its marks. The alphabet must be one that `alphabetFor` allows. */
export function slotsOf(answer: string, alphabet: AlphabetId): Slot[] {
  return (answer.match(CHARACTER) ?? []).map((character) => ({
    shown: capitalOf(character, alphabet),
    key: keyOf(character, alphabet) ?? null,
    capital: character !== character.toLowerCase(),
  }));
}

/** A campaign's hints: its capitals, unless they would leave nothing to guess. */
export function hintedSlots(slots: readonly Slot[]): boolean[] {
  // People keep ß in a word that they write in capitals.
  const hasSmallLetter = slots.some(({ key, capital, shown }) => key !== null && !capital && shown !== 'ß');
  return slots.map(({ key, capital }) => hasSmallLetter && capital && key !== null);
}

const SPELLED_OUT: Record<string, string> = { Œ: 'OE', Æ: 'AE', Þ: 'TH', ß: 'SS', ẞ: 'SS' };
const SPELLED_OUT_IN_GERMAN: Record<string, string> = { ...SPELLED_OUT, Ä: 'AE', Ö: 'OE', Ü: 'UE' };

/** Equal for two spellings that a player means as the same whole answer. */
export function answerKey(text: string, alphabet: AlphabetId): string {
  const spelledOut = alphabet === 'de' ? SPELLED_OUT_IN_GERMAN : SPELLED_OUT;
  return slotsOf(inHiragana(unstyled(text)), alphabet)
    .map(({ shown, key }) => {
      if (key === null) return isLetter(shown) || /\p{Nd}/u.test(shown) ? shown : '';
      // The vowel signs of Indic scripts and Thai are spelling, not accents.
      return spelledOut[shown] ?? key + (shown.match(/(?=\p{M})[\u0900-\u19ff]/gu)?.join('') ?? '');
    })
    .join('');
}

/** Marks that only teach, and that nobody types: Russian stress, and Hebrew and Arabic vowels. */
const TEACHING_MARKS = /(?<=\p{sc=Cyrillic})[\u0300\u0301]|[\u0591-\u05c7\u064b-\u0652\u0670]/gu;
const ACCENTS = /[\u0300-\u036f]/g;

/** Equal for two answers that differ only in case, spaces and punctuation. */
export function spellingKey(text: string, alphabet: AlphabetId): string {
  return [...inHiragana(unstyled(text)).replace(TEACHING_MARKS, '')]
    .filter((character) => isLetter(character) || /[\p{M}\p{Nd}]/u.test(character))
    .map((character) => capitalOf(character, alphabet))
    .join('')
    .replaceAll('ẞ', 'ß')
    .replaceAll('Œ', 'OE');
}

/** Also without the accents that make a letter of its own, as in `ñ`. */
export function unaccentedKey(text: string, alphabet: AlphabetId): string {
  return spellingKey(text, alphabet).normalize('NFD').replace(ACCENTS, '');
}

let graphemes: Intl.Segmenter | undefined;

export function firstCharacter(text: string): { character: string; more: boolean } {
  graphemes ??= new Intl.Segmenter('en');
  const visible = unstyled(text).trim();
  const character = graphemes.segment(visible).containing(0)?.segment ?? '';
  return { character, more: character.length < visible.length };
}
