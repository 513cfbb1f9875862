import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readHangmanFile } from '../../../src/files/words/read.ts';
import { MAX_HANGMAN_FILE_BYTES } from '../../../src/files/words/types.ts';
import { hintedSlots, slotsOf } from '../../../src/games/hangman/answer.ts';
import type { Language } from '../../../src/games/language.ts';
import { hangmanFiles } from '../../../src/locales/en/hangman-files.ts';
import { textFiles } from '../../../src/locales/en/text-files.ts';
import { word } from '../../../src/locales/wording.ts';

const CASES = new URL('../../fixtures/cases/', import.meta.url);
const wording = { ...textFiles, ...hangmanFiles };
const read = (text: string, language?: Language) => readHangmanFile(Buffer.from(text), { language });
const manyWords = (count: number) =>
  Array.from({ length: count }, (_, index) =>
    `w${index}`.replace(/\d/g, (digit) => 'abcdefghij'.charAt(+digit)),
  );

/** A reading in one line, and the codes of its warnings. */
async function summary(text: string) {
  const file = await read(text);
  if ('problem' in file) return file.problem;
  const entries =
    file.kind === 'campaign'
      ? file.rounds.map((round) => `${round.word}+${round.bonus}`)
      : file.words.map((answer, at) => (file.clues[at] ? `${answer}=${file.clues[at]}` : answer));
  return [entries.join('/'), ...file.warnings.map(({ code }) => code)];
}

describe('the sample files', () => {
  type Expected = {
    refused?: string;
    warns?: boolean;
    orRefused?: boolean;
    kind?: string;
    words?: string[];
    rounds?: unknown[];
  };
  const expected: Record<string, Expected> = JSON.parse(
    readFileSync(new URL('expected.json', CASES), 'utf8'),
  );

  it.each(Object.entries(expected).filter(([name]) => name.startsWith('hangman/')))(
    '%s',
    async (name, { refused, warns, orRefused, ...content }) => {
      const file = await readHangmanFile(readFileSync(new URL(name, CASES)));
      if ('problem' in file) {
        expect(word(wording, file.problem)).toMatch(
          new RegExp(refused ?? (orRefused ? 'which column' : '^$'), 'i'),
        );
        return;
      }
      const maskOf = (answer: string) => {
        const places = slotsOf(answer, file.alphabet);
        const hinted = hintedSlots(places);
        return places.map(({ shown, key }, index) => (hinted[index] || !key ? shown : '_')).join('');
      };
      const rounds =
        file.kind === 'campaign' && file.rounds.map((round) => ({ ...round, mask: maskOf(round.word) }));
      expect(refused).toBeUndefined();
      expect({
        ...file,
        rounds,
        clues:
          file.kind === 'words' &&
          Object.fromEntries(file.words.map((answer, at) => [answer, file.clues[at]])),
      }).toMatchObject(content);
      if (warns) expect(file.warnings).not.toEqual([]);
    },
  );
});

describe('campaigns', () => {
  it.each([
    ['seA;1\nowl;0', []],
    ['sep=;\nseA;1.0\nowl;0,00\n', []],
    [',seA,1,\n,owl,0,\n', []],
    ['seA 1\nowl 0\n', []],
    ['seA؛١\nowl؛٠\n', []],
    ['seA: +1\nowl: 0\n', []],
    ['2\nseA;1\nowl;0\n', []],
    ['# Round one\nseA;1\n// next\nowl;0', ['skippedHeadings']],
    ['Quiz night\nseA;1\nowl;0', ['skippedHeadings']],
    ['Quiz;;\n;;\nParola;Vite\nseA;1\nowl;0', ['skippedHeadings']],
    ['Bonus lives,Secret word\n1,seA\n0,owl', []],
    ['| word | bonus |\n|---|---|\n| seA | 1 |\n| owl | 0 |', []],
    [',word,bonus\n0,seA,1\n1,owl,0', ['ignoredExtras']],
    ['1. seA;1\n2. owl;0', []],
    ['word;bonus\nseA;1\nowl;0\nTotal;1', ['skippedHeadings']],
    ['[{"word":"seA","bonus":1},{"word":"owl","bonus":0}]', []],
    ['[["seA",1],["owl",0]]', []],
  ])('reads %j', async (text, warnings) => {
    expect(await summary(text)).toEqual(['seA+1/owl+0', ...warnings]);
  });

  it.each([
    ['sea;1\nowl;1000', 'campaignBadBonus', 2],
    ['sea;1\nowl;-1', 'campaignBadBonus', 2],
    ['sea;1\n\nowl;2.5', 'campaignBadBonus', 3],
    ['sea;1\nowl;1.000', 'campaignBadBonus', 2],
    ['sea\nowl;1\nfox;2', 'campaignBadBonus', 1],
    ['sea;two\nowl;1\nfox;2', 'campaignBadBonus', 1],
    ['pAroLa;three\ncAnE;2', 'campaignBadBonus', 1],
    ['sea;1\nowl;two\nfox;three\nhen;4', 'campaignBadBonus', 2],
    ['sea;1\n;2', 'fileBadAnswer', 2],
    ['sea;1\no*l;2', 'fileBadAnswer', 2],
    ['sea;1\nowl,2\nfox;3', 'fileBadAnswer', 2],
    ['sea;1\nowl;2;fox;3\nhen;4', 'campaignBadBonus', 2],
    ['sea,1\nowl,2,5\nhen,4', 'campaignBadBonus', 2],
    ['sea;1;owl;2', 'fileUnclearColumns', 1],
    ['3;sea\n1;owl\n2;fox', 'fileUnclearColumns', 1],
    ['[\n{"word":"sea","bonus":1},\n{"word":"owl"}\n]', 'campaignBadBonus', 3],
  ])('refuses %j', async (text, code, line) => {
    expect(await summary(text)).toMatchObject({ code, line });
  });

  it('takes 10,000 rounds and no more', async () => {
    expect(await read('sea;1\n'.repeat(10_000))).toHaveProperty('rounds.length', 10_000);
    expect(await summary('sea;1\n'.repeat(10_001))).toMatchObject({ code: 'campaignTooLong', line: 10_001 });
  });
});

describe('word lists', () => {
  it.each([
    ['cat;dog;owl', []],
    ['cat,\ndog,\nowl', []],
    ['"cat"\n"dog"\n"owl"', []],
    ["'cat', 'dog', 'owl'", []],
    ["words = [\n  'cat', 'dog',\n  'owl',\n]\n", []],
    ['[cat, dog, owl]', []],
    ['```json\n[\n"cat",\n"dog",\n"owl"\n]\n```\n', []],
    ['cat\n\ndog\n\nowl\n', []],
    ['{"pets":["cat","dog"],"wild":["owl"]}', []],
    ['{"word":"cat"}\n{"word":"dog"}\n{"word":"owl"}\n', []],
    ['{"title":"Pets","words":["cat","dog","owl"]}', ['skippedHeadings']],
    ['{"cat":1,"dog":1,"owl":1}', []],
    ['cat dog owl', ['splitAtSpaces']],
    ['4\ncat\ndog\nowl', ['countDiffers']],
    ['word\ncat\ndog\nowl', ['skippedHeadings']],
    ['Animals\n\ncat\ndog\nowl', ['skippedHeadings']],
    ['Animals\n=======\ncat\ndog\nowl', ['skippedHeadings']],
    ['My word list\ncat\ndog\nowl', ['skippedHeadings']],
    ['[pets]\ncat\ndog\n[wild]\nowl', ['skippedHeadings']],
    ['Pets:\ncat\ndog\nWild:\nowl', ['skippedHeadings']],
    ['1. cat\n2) dog\n3 owl', []],
    ['- cat\n- dog\n- owl', []],
    ['11111\tcat\n11112\tdog\n11113\towl', ['ignoredExtras']],
    ['cat 52000\ndog 41000\nowl 3000', ['ignoredExtras']],
    ['  52000 cat\n  41000 dog\n   3000 owl', []],
    ['word,count\ncat,9\ndog,5\nowl,2', ['ignoredExtras']],
    ['category,word\npet,cat\npet,dog\nwild,owl', ['ignoredExtras']],
    ['3\ncat/SM\ndog/SM\nowl', []],
    ['cat\nx\ndog\n42\nowl\nCAT', ['skippedBadWords', 'skippedRepeats']],
  ])('reads %j', async (text, warnings) => {
    expect(await summary(text)).toEqual(['cat/dog/owl', ...warnings]);
  });

  it.each([
    ['cat;Purrs; naps\ndog\nowl;Hoots', 'cat=Purrs; naps/dog/owl=Hoots', []],
    ['cat:Purrs, and naps\nowl:Hoots', 'cat=Purrs, and naps/owl=Hoots', ['splitIntoClues']],
    ['t-rex - Has short arms\nowl - Hoots', 't-rex=Has short arms/owl=Hoots', ['splitIntoClues']],
    ['hint,word\n"Says ""miaow"",\nand naps",cat', 'cat=Says "miaow", and naps', []],
    ['name;What you are called\nowl;Hoots', 'name=What you are called/owl=Hoots', []],
    ['word;A unit of language\nowl;Hoots', 'word=A unit of language/owl=Hoots', []],
    ['owl;Hoots\nterm;Period\nhen;Clucks', 'owl=Hoots/term=Period/hen=Clucks', []],
    ['owl;Hoots\n\nanswer;clue\nhen;Clucks', 'owl=Hoots/answer=clue/hen=Clucks', []],
    ['{"cat":"Purrs","word":"A unit"}', 'cat=Purrs/word=A unit', []],
    ['{"birds":[{"word":"owl","hint":"Hoots"}]}', 'owl=Hoots', []],
    ['sea lion', 'sea lion', []],
    ['Answer;Antwort\nowl;Eule', 'owl=Eule', ['skippedHeadings']],
    [
      'a piece of cake;easy\nunder the weather;ill',
      'a piece of cake=easy/under the weather=ill',
      ['splitIntoClues'],
    ],
    ['pet,cat\npet,dog\nwild,owl\nwild,fox', 'cat/dog/owl/fox', ['ignoredExtras']],
    ['Milky Way\ncomet\nstar', 'Milky Way/comet/star', []],
    ['Apollo 11\nApollo 13\nSoyuz\nVostok\nGemini', 'Apollo 11/Apollo 13/Soyuz/Vostok/Gemini', []],
    ['Veni, vidi, vici\nAlea iacta est\nCarpe diem', 'Veni, vidi, vici/Alea iacta est/Carpe diem', []],
    ['cat, dog, owl,\nhen, sea lion', 'cat/dog/owl/hen/sea lion', []],
    ['English\nFrench', 'English/French', []],
    ['English,French,German', 'English/French/German', []],
    ['word,clue,cat', 'word/clue/cat', []],
    ['question;pregunta', 'question=pregunta', []],
    ['null\ntrue\nconstructor', 'null/true/constructor', []],
  ])('reads %j', async (text, entries, warnings) => {
    expect(await summary(text)).toEqual([entries, ...warnings]);
  });

  it.each([
    ['It purrs and naps,cat\nIt hoots at night,owl', 'fileUnclearColumns'],
    ['pets: cat, dog, hen\nwild: owl, fox, elk', 'fileUnclearColumns'],
    ['cat,dog,owl\nhen,fox,elk', 'fileUnclearColumns'],
    ['[{"word":"cat"},', 'fileBadJson'],
    ['# nothing\n', 'fileHasNoWords'],
    ['word,bonus\n', 'fileHasNoWords'],
    ['English,Pinyin', 'fileHasNoWords'],
    ['Front\tBack\n', 'fileHasNoWords'],
    ['Hanzi,Pinyin,English\n', 'fileHasNoWords'],
    ['Word;Clue;Example;Notes\n', 'fileHasNoWords'],
    [`${'<p>text</p>\n'.repeat(10)}cat`, 'fileBadAnswer'],
  ])('refuses %j', async (text, code) => {
    expect(await summary(text)).toMatchObject({ code });
  });

  it('shortens a long clue, and says so', async () => {
    expect(await summary(`cat;${'x'.repeat(201)}`)).toEqual([`cat=${'x'.repeat(199)}…`, 'shortenedClues']);
  });

  it('counts every skipped line, but names only the first few', async () => {
    const file = await read(manyWords(50).join('\n?\n'));
    const warning = { code: 'skippedBadWords' as const, count: 49, lines: [2, 4, 6, 8, 10] };
    expect(file).toMatchObject({ warnings: [warning] });
    expect(word(wording, warning)).toMatch(/49 entries.*\(lines 2, 4, 6, 8, 10, …\)/);
  });

  it.each(['\n', ', ', ' ', '","'])('reads a long list joined by %j', async (joint) => {
    const words = ['hint', 'words', ...manyWords(20_000)];
    const text = joint === '","' ? JSON.stringify(words) : words.join(joint);
    const file = await readHangmanFile(Buffer.from(text));
    expect(file).toHaveProperty('words', words);
  });

  it('refuses a file past the limit', async () => {
    const bytes = new Uint8Array(MAX_HANGMAN_FILE_BYTES + 1);
    expect(await readHangmanFile(bytes)).toEqual({ problem: { code: 'fileTooLarge', maxMiB: 8 } });
  });
});

describe("a file's alphabet", () => {
  it.each([
    ['cat dog owl piñata', undefined, 'en'],
    ['gato perro casa', 'es', 'es'],
    ['gato perro casa niño mesa', undefined, 'es'],
    ['laufen gehen hören sehen', undefined, 'de'],
    ['gato niño árbol casa', undefined, 'es'],
    ['kitap ırmak çiçek kalem', 'en', 'tr'],
    ['été aigüe forêt chat', undefined, 'fr'],
    ['Löffel Tür Haus', undefined, 'de'],
    ['Löffel Tür Haus', 'hu', 'hu'],
    ['erdő ház alma', undefined, 'hu'],
    ['кошка дом ёлка', 'de', 'ru'],
    ['кіт їжак мова', undefined, 'uk'],
    ['cat dog owl', 'ar', 'en'],
    ['さくら ねこ 東京', undefined, 'typed'],
  ] as const)('of %s, expecting %s, is %s', async (words, language, alphabet) => {
    expect(await read(words.replaceAll(' ', '\n'), language)).toMatchObject({ alphabet });
  });
});

it('skips and reports a title directly above words that all have clues', async () => {
  const text = 'Sailing\nanchor;Holds a ship\nrudder;Steers the ship\nmast;Carries the sail';
  expect(await readHangmanFile(Buffer.from(text))).toMatchObject({
    words: ['anchor', 'rudder', 'mast'],
    warnings: [{ code: 'skippedHeadings', lines: [1] }],
  });
});
