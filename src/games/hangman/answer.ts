import { type AlphabetId, capitalOf, isLetter, keyOf } from './alphabet.ts';

export const MIN_ANSWER_LENGTH = 2;
export const MAX_ANSWER_LENGTH = 64;

export type AnswerProblem =
  | { code: 'answerTooShort'; min: number }
  | { code: 'answerTooLong'; max: number }
  | { code: 'answerHasNoLetter' }
  | { code: 'answerHasSymbol' };

export type Place = {
  /** As a capital, with its accent. */
  shown: string;
  /** The key that opens it; null if it shows from the start. */
  key: string | null;
  /** Whether the answer has it as a capital. */
  capital: boolean;
};

/** Tatweel only stretches the line between two Arabic letters. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u0640]/gu;
/** Ligatures, Arabic presentation forms, full-width and mathematical letters: plain letters in another dress. */
const STYLED = /[Ĳĳŉ\u01c4-\u01cc\u01f1-\u01f3\ufb00-\ufdff\ufe70-\uffef\u{1d400}-\u{1d7ff}]+/gu;
/** A full stop or comma must end a word or be in a number, so no answer is a link or an unnoticed list. */
const ALLOWED =
  /^(?:\p{L}\p{M}{0,4}|[\p{Nd} '‘’\-‐‑–!?¡¿؟&·・־׳״]|[.,،](?![\p{L}\p{Nd}])|(?<=\d)[.,](?=\d))*$/u;
const PLAIN = /^[A-Za-zÀ-ÖØ-öø-ÿ]{2,64}$/;
const CHARACTER = /\P{M}\p{M}*/gu;

export function cleanAnswer(raw: string): { answer: string } | { problem: AnswerProblem } {
  if (PLAIN.test(raw)) return { answer: raw };
  const tooLong = { problem: { code: 'answerTooLong', max: MAX_ANSWER_LENGTH } } as const;
  // Tidying a huge line would only hold up other games.
  if (raw.trim().length > MAX_ANSWER_LENGTH * 16) return tooLong;

  const answer = unstyled(raw).replace(/\s+/g, ' ').trim();
  const characters = [...answer];
  if (characters.length > MAX_ANSWER_LENGTH) return tooLong;
  if (answer !== '' && !characters.some(isLetter)) return { problem: { code: 'answerHasNoLetter' } };
  if (!ALLOWED.test(answer)) return { problem: { code: 'answerHasSymbol' } };
  if ((answer.match(CHARACTER)?.length ?? 0) < MIN_ANSWER_LENGTH) {
    return { problem: { code: 'answerTooShort', min: MIN_ANSWER_LENGTH } };
  }
  return { answer };
}

function unstyled(text: string): string {
  return text
    .replace(STYLED, (styled) => styled.normalize('NFKC'))
    .replace(INVISIBLE, '')
    .normalize('NFC');
}

/** A place is a letter with its marks. The alphabet must be one that `alphabetFor` allows. */
export function placesOf(answer: string, alphabet: AlphabetId): Place[] {
  return (answer.match(CHARACTER) ?? []).map((character) => ({
    shown: capitalOf(character, alphabet),
    key: keyOf(character, alphabet) ?? null,
    capital: character !== character.toLowerCase(),
  }));
}

/** A campaign's hints: its capitals, unless they would leave nothing to guess. */
export function hintedPlaces(places: readonly Place[]): boolean[] {
  // People keep ß in a word that they write in capitals.
  const hasSmallLetter = places.some(({ key, capital, shown }) => key !== null && !capital && shown !== 'ß');
  return places.map(({ key, capital }) => hasSmallLetter && capital && key !== null);
}

const SPELLED_OUT: Record<string, string> = { Œ: 'OE', Æ: 'AE', Þ: 'TH', ß: 'SS', ẞ: 'SS' };
const SPELLED_OUT_IN_GERMAN: Record<string, string> = { ...SPELLED_OUT, Ä: 'AE', Ö: 'OE', Ü: 'UE' };

/** Equal for two spellings that a player means as the same whole answer. */
export function answerKey(text: string, alphabet: AlphabetId): string {
  const spelledOut = alphabet === 'de' ? SPELLED_OUT_IN_GERMAN : SPELLED_OUT;
  return placesOf(unstyled(text), alphabet)
    .map(({ shown, key }) => {
      if (key === null) return isLetter(shown) || /\p{Nd}/u.test(shown) ? shown : '';
      // The vowel signs of Indic scripts and Thai are spelling, not accents.
      return spelledOut[shown] ?? key + (shown.match(/(?=\p{M})[\u0900-\u19ff]/gu)?.join('') ?? '');
    })
    .join('');
}

let graphemes: Intl.Segmenter | undefined;

export function firstCharacter(text: string): { character: string; more: boolean } {
  graphemes ??= new Intl.Segmenter('en');
  const visible = unstyled(text).trim();
  const character = graphemes.segment(visible).containing(0)?.segment ?? '';
  return { character, more: character.length < visible.length };
}
