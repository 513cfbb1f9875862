import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALPHABETS } from '../../../src/games/hangman/alphabet.ts';
import { parByFrequency, parsOf } from '../../../src/games/hangman/par.ts';

/** Plays one word the slow and obvious way. */
function solveAlone(answer: string, words: string[]) {
  const tried: string[] = [];
  const mask = (word: string) => [...word].map((letter) => (tried.includes(letter) ? letter : '_')).join('');
  while (mask(answer) !== answer) {
    const fitting = words.filter((word) => mask(word) === mask(answer));
    const holders = (letter: string) => fitting.filter((word) => word.includes(letter)).length;
    const untried = ALPHABETS.en.byFrequency.filter((letter) => !tried.includes(letter));
    tried.push(untried.reduce((best, letter) => (holders(letter) > holders(best) ? letter : best)));
  }
  return tried.filter((letter) => !answer.includes(letter)).length;
}

describe('parsOf', () => {
  it('costs a miss for each rhyme tried first', () => {
    expect(parsOf(['cat', 'hat', 'bat', 'otter'], 'en')).toEqual([0, 1, 2, 0]);
  });

  it('copes with words that have the same keys, and with no keyboard', () => {
    expect(parsOf(['pêche', 'péché'], 'fr')).toEqual([0, 0]);
    expect(parsOf(['ねこ', 'たこ'], 'typed')).toEqual([1, 0]);
  });

  it('agrees with solving each word alone', () => {
    fc.assert(
      fc.property(fc.array(fc.stringMatching(/^[ABETZ]{2,4}$/), { maxLength: 40, size: 'max' }), (words) => {
        expect(parsOf(words, 'en')).toEqual(words.map((word) => solveAlone(word, words)));
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('parByFrequency', () => {
  it.each([
    ['ear', 'en', 0],
    ['Tea 2', 'en', 3],
    ['quiz', 'en', 22],
    ['さくら', 'typed', 8],
  ] as const)('of %s', (answer, alphabet, par) => {
    expect(parByFrequency(answer, alphabet)).toBe(par);
  });
});
