import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readHangmanFile } from '../../../src/files/words/read.ts';
import type { HangmanContent } from '../../../src/files/words/types.ts';
import { writeHangmanFile } from '../../../src/files/words/write.ts';
import { parseEntry } from '../../../src/games/hangman/entry.ts';
import { listOf } from '../../../src/games/hangman/word-list.ts';
import { anyAnswer } from '../../games/hangman/any-answer.ts';

const answer = fc.oneof(
  anyAnswer.filter((text) => parseEntry(text).note === undefined),
  fc.constantFrom(
    'word',
    'words',
    'clue',
    'bonus',
    'Total',
    'Nouns',
    'language',
    'Quiz night',
    'one two three',
    '1. cat',
    '7 up',
    "'cat'",
    'a - b',
    'up 3',
    'a, b, c',
    'ab,',
  ),
);
const noted = fc.constantFrom(
  'big / large',
  'der Hund, -e',
  'der Topf, ¨-e',
  '(sich) anziehen',
  '山 (shān)',
  '你好 nǐ hǎo',
);
const clue = fc.oneof(
  fc.constantFrom(undefined, '3', 'en', 'clue', 'word', '# "so"; he said', 'a, b, c'),
  fc.string({ minLength: 1 }).map((text) => text.replace(/ +/g, ' ').trim() || undefined),
);

function written(content: HangmanContent) {
  const words =
    content.kind === 'campaign'
      ? content.rounds
      : content.written.map((word, at) => ({ word, clue: content.clues[at] }));
  return writeHangmanFile(listOf({ kind: content.kind, alphabet: 'en' }, words));
}

async function expectRoundTrip(content: HangmanContent) {
  expect(await readHangmanFile(Buffer.from(await written(content)))).toMatchObject(content);
}

describe('writeHangmanFile', () => {
  it('writes the plain forms', async () => {
    const words = ['otter', 'sea lion'];
    expect(await written({ kind: 'campaign', rounds: [{ word: 'seA', bonus: 2 }] })).toBe('seA;2\n');
    expect(await written({ kind: 'words', words, written: words, clues: [] })).toBe('otter\nsea lion\n');
    expect(await written({ kind: 'words', words, written: words, clues: ['Swims'] })).toBe(
      'word;clue\notter;Swims\nsea lion\n',
    );
  });

  it('writes campaigns that read back the same', async () => {
    const round = fc
      .record({ word: answer, bonus: fc.oneof(fc.nat(2), fc.nat(999)), clue })
      .map(({ clue: text, ...rest }) => (text ? { ...rest, clue: text } : rest));
    const rounds = fc.array(round, { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(rounds, (list) => expectRoundTrip({ kind: 'campaign', rounds: list })),
      { seed: 1, numRuns: 300 },
    );
  });

  it('writes lists that read back the same', async () => {
    const entries = fc.uniqueArray(fc.tuple(fc.oneof(answer, noted), clue), {
      minLength: 1,
      selector: ([word]) => word.toLowerCase(),
    });
    await fc.assert(
      fc.asyncProperty(entries, fc.boolean(), (list, withClues) => {
        const texts = list.map(([word]) => word);
        const clues = list.map(([, text]) => (withClues && text) || '');
        return expectRoundTrip({
          kind: 'words',
          words: texts.map((word) => parseEntry(word).answer),
          written: texts,
          clues,
        });
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
