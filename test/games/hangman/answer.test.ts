import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  ALPHABET_IDS,
  ALPHABETS,
  alphabetFor,
  isLetter,
  keyOf,
} from '../../../src/games/hangman/alphabet.ts';
import {
  answerKey,
  cleanAnswer,
  firstCharacter,
  hintedPlaces,
  placesOf,
} from '../../../src/games/hangman/answer.ts';
import { anyAnswer } from './any-answer.ts';

describe('cleanAnswer', () => {
  it.each([
    ['  sea \u00a0 lion ', 'sea lion'],
    ['cafe\u0301', 'café'],
    ['\u202eot\u200bter', 'otter'],
    ['كتـــاب', 'كتاب'],
    ['ﬁsh', 'fish'],
    ['jack-o’-lantern', 'jack-o’-lantern'],
    ['Veni, vidi, vici!', 'Veni, vidi, vici!'],
    ['20,000 Leagues', '20,000 Leagues'],
    ['a'.repeat(64), 'a'.repeat(64)],
  ])('accepts %j', (raw, answer) => {
    expect(cleanAnswer(raw)).toEqual({ answer });
  });

  it.each([
    ['', 'answerTooShort'],
    ['e\u0301', 'answerTooShort'],
    ['a'.repeat(65), 'answerTooLong'],
    ['1984', 'answerHasNoLetter'],
    ...[
      'a`b',
      '**ab**',
      '@everyone',
      'a_b',
      'a||b',
      'discord.gg',
      'ab🙂',
      'cat,3',
      `ab${'\u0301'.repeat(9)}`,
    ].map((raw) => [raw, 'answerHasSymbol']),
  ])('refuses %j', (raw, code) => {
    expect(cleanAnswer(raw)).toMatchObject({ problem: { code } });
  });

  it('accepts only answers that can be won, by letters and whole', () => {
    fc.assert(
      fc.property(anyAnswer, fc.constantFrom(...ALPHABET_IDS), (answer, preferred) => {
        const alphabet = alphabetFor(answer, preferred);
        const { keys } = ALPHABETS[alphabet];
        const places = placesOf(answer, alphabet);
        expect(cleanAnswer(answer)).toEqual({ answer });
        expect(answerKey(answer, alphabet)).not.toBe('');
        expect(hintedPlaces(places).filter(Boolean).length).toBeLessThan(
          places.filter(({ key }) => key).length,
        );
        for (const { shown, key } of places) {
          expect(key !== null).toBe(isLetter(shown));
          if (key === null) continue;
          expect(keyOf(firstCharacter(key).character, alphabet)).toBe(key);
          expect(keyOf(firstCharacter(shown).character, alphabet)).toBe(key);
          if (keys.length > 0) expect(keys).toContain(key);
        }
      }),
      { seed: 1, numRuns: 1500 },
    );
  });
});

describe('places', () => {
  it('keeps accents, and shows what is not a letter', () => {
    expect(placesOf('É-ß1', 'de')).toEqual([
      { shown: 'É', key: 'E', capital: true },
      { shown: '-', key: null, capital: false },
      { shown: 'ß', key: 'ß', capital: false },
      { shown: '1', key: null, capital: false },
    ]);
  });

  it('gives a vowel mark no place of its own', () => {
    expect(placesOf('قَلَم', 'ar').map(({ key }) => key)).toEqual(['ق', 'ل', 'م']);
  });

  it.each([
    ['pAroLa', '_A__L_'],
    ['caffÈ', '____È'],
    ['SEA LION', '________'],
    ['STRAßE', '______'],
  ])('hints %s as %s', (answer, mask) => {
    const places = placesOf(answer, 'en');
    const hinted = hintedPlaces(places);
    expect(places.map(({ shown }, index) => (hinted[index] ? shown : '_')).join('')).toBe(mask);
  });
});

describe('answerKey', () => {
  it.each([
    ['de', 'Straße', 'STRASSE', true],
    ['de', 'Brücke', 'bruecke', true],
    ['de', 'schön', 'schon', false],
    ['fr', 'cœur', 'COEUR', true],
    ['fr', 'arc-en-ciel', 'arc en ciel!', true],
    ['es', 'año', 'ano', false],
    ['hu', 'tűz', 'tüz', true],
    ['tr', 'İğne', 'iğne', true],
    ['tr', 'kır', 'kir', false],
    ['el', 'ήλιος', 'ΗΛΙΟΣ', true],
    ['ar', 'أَسَد', 'اسد', true],
    ['en', 'apollo 11', 'apollo 13', false],
    ['en', 'cat', 'catж', false],
    ['typed', 'काम', 'कम', false],
  ] as const)('in %s, %s and %s: %s', (alphabet, answer, guess, same) => {
    expect(answerKey(answer, alphabet) === answerKey(guess, alphabet)).toBe(same);
  });
});

describe('firstCharacter', () => {
  it.each([
    [' a ', 'a', false],
    ['e\u0301', 'é', false],
    ['abc', 'a', true],
    ['\u200fب', 'ب', false],
    ['👍🏽', '👍🏽', false],
    ['', '', false],
  ])('of %j', (text, character, more) => {
    expect(firstCharacter(text)).toEqual({ character, more });
  });
});
