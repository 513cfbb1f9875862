import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { readEntries } from '../../data/build/list.ts';
import { createPlayer, GOOD } from '../../data/build/player.ts';
import { winRates, wordsAndSayings } from '../../data/build/rating.ts';
import { bundledWords, wordsFor } from '../../src/features/hangman/bundled-words.ts';
import { drawMask } from '../../src/features/hangman/views/mask.ts';
import { ALPHABETS, alphabetFor } from '../../src/games/hangman/alphabet.ts';
import { answerKey, cleanAnswer } from '../../src/games/hangman/answer.ts';
import { hangmanOutcome, playHangman } from '../../src/games/hangman/rules.ts';
import {
  CATEGORIES,
  DIFFICULTIES,
  type Difficulty,
  maskOf,
  startHangman,
} from '../../src/games/hangman/state.ts';
import { viewHangman } from '../../src/games/hangman/view.ts';
import { LANGUAGES } from '../../src/games/language.ts';
import { seededRandom } from '../../src/games/random.ts';

const denyLists: Record<string, string[]> = createRequire(import.meta.url)('naughty-words');
const situation = { isStarter: false, recent: [], random: seededRandom('') };

describe.each(LANGUAGES)('the bundled words in %s', (language) => {
  const secrets = bundledWords(language);
  const words = secrets.map(({ word }) => word);
  const [entries, sayings] = wordsAndSayings(readEntries(language));
  const dealt = (level: Difficulty) => wordsFor(language, level).map(({ word }) => word);

  it('are enough, all different, and fill every category at every difficulty', () => {
    expect(words.length).toBeGreaterThanOrEqual(language === 'en' ? 3000 : 1200);
    expect(new Set(words.map((word) => word.toLowerCase())).size).toBe(words.length);
    expect(new Set(secrets.map(({ category }) => category))).toEqual(new Set(CATEGORIES));
    const pools = CATEGORIES.flatMap((category) =>
      DIFFICULTIES.map((level) => wordsFor(language, level, category).length),
    );
    expect(Math.min(...pools)).toBeGreaterThanOrEqual(25);
  });

  it('last a year of dailies at every difficulty, and are each dealt at one or more', () => {
    expect(Math.min(...DIFFICULTIES.map((level) => dealt(level).length))).toBeGreaterThanOrEqual(380);
    expect(new Set(DIFFICULTIES.flatMap(dealt)).size).toBe(entries.length);
  });

  it('have 100 sayings, of two lines on a phone, which come only when asked for', () => {
    const asked = wordsFor(language, 'normal', 'sayings');
    expect(asked.length).toBeGreaterThanOrEqual(100);
    const linesOf = (secret) =>
      drawMask(viewHangman(startHangman(secret, { mode: 'ordinary', difficulty: 'normal' }), false)).split(
        '\n',
      );
    expect(asked.filter((secret) => linesOf(secret).length > 2)).toEqual([]);
    expect(sayings.filter(({ word }) => word.split(' ').some((part) => part.length > 15))).toEqual([]);
    const unasked = DIFFICULTIES.flatMap((level) => wordsFor(language, level));
    expect(unasked.filter(({ category }) => category === 'sayings')).toEqual([]);
  });

  it('are on easy if a child knows them, and then never on hard', () => {
    const simple = entries.filter(({ commonness }) => commonness === 1).map(({ word }) => word);
    expect(dealt('easy')).toEqual(simple);
    expect(dealt('hard').filter((word) => simple.includes(word))).toEqual([]);
  });

  it("can each be won with the keys of the language's own keyboard", () => {
    const unwinnable = secrets.filter((secret) => {
      let state = startHangman(secret, { mode: 'ordinary', difficulty: 'normal', lives: 99 });
      const startsBlank = !maskOf(state).some((place) => /\p{L}/u.test(place));
      for (const text of ALPHABETS[language].keys) {
        const step = state.solved
          ? undefined
          : playHangman(state, { kind: 'letter', text, round: 1 }, situation);
        if (step && 'state' in step) state = step.state;
      }
      return !startsBlank || hangmanOutcome(state) !== 'won';
    });
    expect(unwinnable).toEqual([]);
    expect(
      words.filter((word) => 'problem' in cleanAnswer(word) || alphabetFor(word, language) !== language),
    ).toEqual([]);
  });

  it('are on no deny list', () => {
    const denied = new Set(denyLists[language]?.map((word) => answerKey(word, language)));
    expect(denied.size).toBeGreaterThan(30);
    expect(words.filter((word) => denied.has(answerKey(word, language)))).toEqual([]);
  });

  it('are won by a casual player over 90% of the time on easy, near 80% on normal and near 60% on hard', () => {
    const [easy, normal, hard] = winRates(entries, language, 1);
    expect(easy).toBeGreaterThan(0.9);
    expect(normal).toBeCloseTo(0.8, 1);
    expect(hard).toBeCloseTo(0.6, 1);
  });

  it('have a par from 1 to 5, which a good player makes in most games but not all', () => {
    expect(new Set(secrets.map(({ par }) => par))).toEqual(new Set([1, 2, 3, 4, 5]));
    const play = createPlayer(entries, language, GOOD, 7);
    const made = entries.filter(({ word, par }) => Math.max(...play(word, 1)) <= par);
    expect(made.length / entries.length).toBeGreaterThan(0.5);
    expect(made.length / entries.length).toBeLessThan(0.85);
  });
});

it.each([
  ['easy', ['responsibility', 'velocity']],
  ['hard', ['fish', 'milk', 'puppy']],
] as const)('keeps %s free of %j', (level, misfits) => {
  const dealt = wordsFor('en', level).map(({ word }) => word);
  expect(misfits.filter((word) => dealt.includes(word))).toEqual([]);
});

it('works out a pool only once', () => {
  expect(wordsFor('en', 'easy', 'food')).toBe(wordsFor('en', 'easy', 'food'));
});

it('defines every English word, briefly and in plain text', () => {
  expect(
    bundledWords('en').filter(({ definition = '' }) => !/^[\p{L}\d ,;'’-]{8,90}$/u.test(definition)),
  ).toEqual([]);
});
