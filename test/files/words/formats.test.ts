import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readHangmanFile } from '../../../src/files/words/read.ts';
import type { ColumnChoices } from '../../../src/files/words/types.ts';
import { workbook } from '../../support/workbook.ts';

/** The entries in one line, or the problem's code. */
async function reading(content: string | Buffer, choices?: ColumnChoices) {
  const file = await readHangmanFile(Buffer.from(content), choices);
  if ('problem' in file) return file.problem.code;
  const entries =
    file.kind === 'campaign'
      ? file.rounds.map(({ word, bonus, clue }) => [`${word}+${bonus}`, clue])
      : file.words.map((word, at) => [
          file.written[at] === word ? word : `${word}<${file.written[at]}>`,
          file.clues[at],
        ]);
  return entries.map((entry) => entry.filter(Boolean).join('=')).join('/');
}

describe('cat and owl, with their clues', () => {
  it.each([
    ['CSV with a line break in a cell', '"cat","Purrs\n"\n"owl","Hoots"'],
    ['CSV with spaces round its quotes', '"cat" , "Purrs"\n"owl" , "Hoots"'],
    [
      'CSV with columns that are no clue',
      'No.,Word,Part of speech,IPA,Meaning,Example\n1,cat,n.,kæt,Purrs,A cat.\n2,owl,n.,aʊl,Hoots,An owl.',
    ],
    ['CSV under the names of languages', 'Englisch;Deutsch\ncat;Purrs\nowl;Hoots'],
    ['CSV of questions and answers', 'Question,Answer\nPurrs,cat\nHoots,owl'],
    ['TSV with a part of speech', 'cat\tnoun\tPurrs\nowl\tnoun\tHoots'],
    ['TSV with a link', 'cat\thttps://example.invalid/a\tPurrs\nowl\thttps://example.invalid/b\tHoots'],
    ['TSV with sections in a column', 'Pets\tcat\tPurrs\n\towl\tHoots'],
    [
      'Anki with every column',
      '#separator:Pipe\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"#a1"|Basic|Zoo::A|cat|Purrs|x\nb2|Basic|Zoo::A|owl|Hoots|',
    ],
    ['Anki with named columns', '#separator:;\n#columns:Meaning;Word\nPurrs;cat\nHoots;owl'],
    [
      'Anki without directives',
      'cat[sound:cat.mp3]\t"<div class=""a"">Purrs</div>"\nowl\tHoots<br><img src="o.png">',
    ],
    [
      'Markdown tables among prose',
      '---\ntitle: Zoo\n---\n# Zoo\nLearn these.\n\n| Animal | Sound |\n|:--|--:|\n| **cat** | *Purrs* |\n\n## More\n| Bird | Call |\n|-|-|\n| [owl](o.md) | Hoots |\n\nThe end',
    ],
    ['a Markdown table without its outer bars', 'Animal | Sound\n--- | ---\ncat | Purrs\nowl | Hoots'],
    ['a Markdown list', 'Zoo:\n\n1. **cat** *(n.)*: Purrs\n   An example.\n2. **owl:** Hoots'],
    ['a list under a heading that is also YAML', 'Zoo:\n- cat - Purrs\n- owl - Hoots'],
    ['a list with its words as code', '- `cat` Purrs\n- `owl` Hoots'],
    ['semicolon lines that end in a tab', 'cat;Purrs\t\nowl;Hoots\t'],
    ['a language to the left of the words', 'unit,en,word\n1,Purrs,cat\n1,Hoots,owl'],
    ['readings with no characters', 'Romaji,English\ncat,Purrs\nowl,Hoots'],
    ['a typed program', "export const zoo: Record<string, string> = {\n  cat: 'Purrs',\n  owl: 'Hoots',\n};"],
    [
      'keyed records with scores',
      '{"cat":{"hint":"Purrs","rightAnswers":0},"owl":{"hint":"Hoots","rightAnswers":2}}',
    ],
    ['dashes between no-break spaces', 'cat\u00a0-\u00a0Purrs\nowl - Hoots'],
    ['a list of keys and values', '- cat: Purrs\n- owl: Hoots'],
    ['flat YAML', '---\ncat: "Purrs"\nowl: Hoots'],
    [
      'YAML records',
      'cards:\n  - front: cat\n    back: Purrs # a note\n  - front: owl\n    back: >\n      Hoots',
    ],
    ['YAML records under tabs', 'zoo:\n\t- word: cat\n\t\thint: Purrs\n\t-\tword: owl\n\t  hint: Hoots'],
    ['YAML keys under tabs', 'zoo:\n\tcat:\n\t\thint: Purrs\n\towl:\n\t\thint: Hoots'],
    ['YAML with wide bullets', '-   word: cat\n    hint: Purrs\n-   word: owl\n    hint: Hoots'],
    ['a language beside a reading', 'English,Pinyin,Remarks\ncat,Purrs,new\nowl,Hoots,old'],
    ['a reading beside a language', 'Pinyin,English\ncat,Purrs\nowl,Hoots'],
    ['a language beside a script', 'English,Kanji\ncat,Purrs\nowl,Hoots'],
    ['rarer languages', 'Kiswahili,Mandarin\ncat,Purrs\nowl,Hoots'],
    ['languages with their regions', 'English (US),Brazilian Portuguese\ncat,Purrs\nowl,Hoots'],
    ['CSV in sections', 'Word,Clue,Level\nNouns,,\ncat,Purrs,1\nIrregular verbs,,\nowl,Hoots,2'],
    [
      'records that name their languages',
      '[{"wordLanguage":"en","word":"cat","translationLanguage":"en","lang":"en","xx":"Purrs"},{"word":"owl","xx":"Hoots"}]',
    ],
    ['pairs under their languages', 'language: English\ntranslationLanguage: en-GB\ncat: Purrs\nowl: Hoots'],
    [
      'records beside what the file says of itself',
      '{"meta":{"translationLanguage":"en"},"zoo":[{"word":"cat","hint":"Purrs"},{"word":"owl","hint":"Hoots"}]}',
    ],
    ['a trivia list', 'AUTHOR: Someone\nCONFIG:\n  delay: 5\nPurrs:\n- cat\n- kitten\nHoots:\n- owl'],
    ['JSON records under any names', '[{"id":1,"en":"cat","xx":"Purrs"},{"id":2,"en":"owl","xx":"Hoots"}]'],
    [
      'JSON with a record under each word',
      '{"cat":{"pos":"n","meaning":"Purrs"},"owl":{"meaning":["Hoots"]}}',
    ],
    ['JSON pairs', '[["cat","Purrs"],["owl","Hoots"]]'],
    ['JSON groups', '[{"name":"Zoo","words":[{"word":"cat","hint":"Purrs"},{"word":"owl","hint":"Hoots"}]}]'],
    ['CSV under Russian names', 'Слово;Перевод\ncat;Purrs\nowl;Hoots'],
    ['CSV under Chinese names', '单词,音标,释义\ncat,/kæt/,Purrs\nowl,/aʊl/,Hoots'],
    ['CSV under languages as a third one calls them', 'İngilizce,Türkçe\ncat,Purrs\nowl,Hoots'],
    ['CSV with unknown names over its numbering', 'Lp.,Zwierzę,Głos\n1,cat,Purrs\n2,owl,Hoots'],
    ['CSV with page numbers', 'English;Page;German\ncat;12;Purrs\nowl;13;Hoots'],
    ['CSV with no points filled in', 'Word,Clue,Points\ncat,Purrs,\nowl,Hoots,'],
    [
      'CSV with translated examples',
      'en,de,Example translation\ncat,Purrs,Eine Katze.\nowl,Hoots,Eine Eule.',
    ],
    ['CSV with a long name', 'Word,Meaning of the word\ncat,Purrs\nowl,Hoots'],
    ['TSV with ids', 'A1.01\tcat\t(n)\tPurrs\nA1.02\towl\t(n)\tHoots'],
    ['a header over numbers and colons', 'id: word: hint\n1: cat: Purrs\n2: owl: Hoots'],
    ['a header over numbered lines', 'Clue,Word\n1. Purrs,cat\n2. Hoots,owl'],
    ['Python records', "{'term': 'cat', 'hint': 'Purrs'},\n{'term': 'owl', 'hint': 'Hoots'}"],
    ['records without a name', "[{word: 'cat', hint: 'Purrs'}, {word: 'owl', hint: 'Hoots'}]"],
    ['a Python dictionary', "words = {\n    'cat': 'Purrs',\n    'owl': 'Hoots',\n}"],
    [
      'JavaScript records',
      'const list = [\n  {\n    word: "cat",\n    hint: "Purrs"\n  },\n  {word:"owl",hint:"Hoots"},\n];',
    ],
    ['labelled cards', 'Term: cat\nDefinition: Purrs\n\nTerm: owl\nDefinition: Hoots'],
    ['questions over answers', 'Q: Purrs\nA: cat\nQ: Hoots\nA: owl'],
    ['arrows', 'cat -> Purrs\nowl → Hoots'],
    ['numbers and dashes', '1 - cat - Purrs\n2 - owl – Hoots'],
    ['a list inside HTML', '<details>\n- cat: Purrs\n- owl: Hoots\n</details>'],
    ['tab rows under semicolon lines', 'word;clue\ncat;Purrs\nWord\tClue\nowl\tHoots'],
    [
      'JSON under comments',
      '// Zoo\n/* two */\n[\n{"word":"cat","hint":"Purrs"}, // a pet\n{"word":"owl","hint":"Hoots"}\n]',
    ],
    [
      'a module',
      "import x from 'x';\nconst tries = { most: 6 };\nexport const a: W[] = [{ word: 'cat', hint: 'Purrs' }] as const;\nconst b = [{ word: 'owl', hint: 'Hoots' }];\nplay(a, b);",
    ],
    [
      'records with lists',
      '[{"en":"cat","xx":"Purrs","forms":["cats"]},{"en":"owl","xx":"Hoots","forms":[]}]',
    ],
    ['an example before the meaning', 'cat\tThe cat is here.\tPurrs\nowl\tI saw two owls.\tHoots'],
    ['forms before the meaning', 'cat,cats,Purrs\nowl,owls,Hoots'],
    ['endings in a column', 'cat\t-s\tPurrs\nowl\t-s\tHoots'],
    ['a space after the last comma', 'cat,noun, Purrs\nowl,noun, Hoots'],
    [
      'tables with columns in two orders',
      '|Pet|Meaning|\n|-|-|\n|cat|Purrs|\n\n|Bird|Size|Meaning|\n|-|-|-|\n|owl|Big|Hoots|',
    ],
    [
      'a workbook whose first sheet is hidden',
      workbook(Object.assign([['elk']], { hidden: true }), [
        ['cat', 'Purrs'],
        ['owl', 'Hoots'],
      ]),
    ],
    ['columns lined up with spaces', 'cat      Purrs\nowl      Hoots'],
    [
      'a workbook',
      workbook(
        [['Zoo'], [], [null, 'Word', 'Clue'], [null, 'cat', 'Purrs'], [null, 'owl', 'Hoots']],
        [['elk']],
      ),
    ],
  ])('%s', async (_, content) => {
    expect(await reading(content)).toBe('cat=Purrs/owl=Hoots');
  });
});

it.each([
  ['Word,Clue,Points\nseA,Salty,1\nowl,,0', 'seA+1=Salty/owl+0'],
  ['cat /kæt/ - Purrs\nowl (n.) /aʊl/ - Hoots', 'cat<cat /kæt/>=Purrs/owl<owl (n.) /aʊl/>=Hoots'],
  ['der Hund, -e - dog\ndie Eule, -n - owl', 'der Hund<der Hund, -e>=dog/die Eule<die Eule, -n>=owl'],
  ['der Hund, -e,dog\nder Topf, ¨-e,pot', 'der Hund<der Hund, -e>=dog/der Topf<der Topf, ¨-e>=pot'],
  ['der Hund, -e\nder Löffel, -', 'der Hund<der Hund, -e>/der Löffel<der Löffel, ->'],
  ['你好 nǐ hǎo\n兔子 tù zi', '你好<你好 nǐ hǎo>/兔子<兔子 tù zi>'],
  ['你好 nǐ hǎo hello\n兔子 tù zi rabbit', '你好<你好 nǐ hǎo>=hello/兔子<兔子 tù zi>=rabbit'],
  ['Kanji,Romaji,Meaning\n猫,neko,cat\n犬,inu,dog', '猫<猫 (neko)>=cat/犬<犬 (inu)>=dog'],
  ['el banco;bank\nel banco;bench\nEl banco;Bank\nel banco', 'el banco=bank/el banco=bench'],
  ['big / large;1\nel agua (f.);2', 'big / large+1/el agua+2'],
  ['la pista;the track\nel tren;the train', 'la pista=the track/el tren=the train'],
  ['pregunta;question\ntren;train', 'pregunta=question/tren=train'],
  ['Pista;Track\nTren;Train', 'Pista=Track/Tren=Train'],
  ['Tier;Bedeutung\nHund;dog', 'Hund=dog'],
  ['Base,Past,Participle,Translation\ngo,went,gone,ir\nsee,saw,seen,ver', 'go=ir/see=ver'],
  ['go - went - gone\nsee - saw - seen\ncut - cut', 'fileUnclearColumns'],
  [
    'word;clue\ncat;Purrs; naps\nowl\tHoots; hunts\nelk\tBugles\nhen\tClucks',
    'cat=Purrs; naps/owl=Hoots; hunts/elk=Bugles/hen=Clucks',
  ],
  [
    'cat: Purrs\nami:\n  - friend\n  - pal\nowl: Hoots\nelk: Bugles\nhen: Clucks',
    'cat=Purrs/ami=friend/owl=Hoots/elk=Bugles/hen=Clucks',
  ],
  ['// Zoo\n["cat", "owl"]', 'cat/owl'],
  ["import random\nwords = ['cat', 'owl']\nword = random.choice(words)\nprint(word[0])", 'cat/owl'],
  ['cat [kæt] Purrs\nowl /aʊl/ Hoots', 'cat<cat [kæt]>=Purrs/owl<owl /aʊl/>=Hoots'],
  ['Verb,yo,tú,él,English\nser,soy,eres,es,to be\nir,voy,vas,va,to go', 'ser=to be/ir=to go'],
  ['{"title":"Zoo","author":"Me","level":"easy","animals":["cat","owl"]}', 'cat/owl'],
  ["WORDS = ('cat', 'owl')\nPICS = ['''\n +---+\n |   |''', '''\n +---+\n O   |''']", 'cat/owl'],
  ['seA;1;Salty\nowl;0;Hoots', 'seA+1=Salty/owl+0=Hoots'],
  [
    workbook([
      ['seA', 1],
      ['owl', 0],
    ]),
    'seA+1/owl+0',
  ],
  ['cat,small, furry\nowl,wise, quiet', 'cat=small, furry/owl=wise, quiet'],
  ['cat,Purrs;owl,Hoots;elk,Bugles;', 'cat=Purrs/owl=Hoots/elk=Bugles'],
  ['#html:true\nThe {{c1::owl::bird}} hoots\textra\nA {{c1::cat}} naps', 'owl=The … hoots/cat=A … naps'],
  ['#html:false\nless\ta <b> c\nmore\ta > b', 'less=a <b> c/more=a > b'],
  ['- Pets\n  - cat\n  - dog\n- Birds\n  - owl', 'cat/dog/owl'],
  [
    '- cat\n  - It purrs softly\n  - My cat naps.\n- owl\n  - It hoots loudly',
    'cat=It purrs softly/owl=It hoots loudly',
  ],
  ['words:\n- no\n- null\n- on', 'no/null/on'],
  ['Spanish,español\nFrench,francés', 'Spanish=español/French=francés'],
  [
    '你好\tnǐ hǎo\thello\n谢谢\txièxie\tthanks\n老师\tlǎoshī\tteacher',
    '你好<你好 (nǐ hǎo)>=hello/谢谢<谢谢 (xièxie)>=thanks/老师<老师 (lǎoshī)>=teacher',
  ],
  ['cat\t/kæt/\nowl\t/aʊl/', 'cat/owl'],
  ['Star Wars: A New Hope\nAlien', 'Star Wars: A New Hope/Alien'],
  [
    'der Hund, die Hunde - dog\ndie Eule, die Eulen - owl',
    'der Hund<der Hund, die Hunde>=dog/die Eule<die Eule, die Eulen>=owl',
  ],
  ['big - large, huge, great\nsad - low, blue, down', 'big=large, huge, great/sad=low, blue, down'],
  ['Quiz night\n\nseA ; 1\nowl ; 0', 'seA+1/owl+0'],
  ['Words to learn by next Monday:\n- cat\n- owl', 'cat/owl'],
  ['gato,cat,m\ncorrer,run\ncasa,house,f\nrojo,red,m', 'gato=cat/correr=run/casa=house/rojo=red'],
  ['cat,dog,owl\nhen,fox,elk\nyak', 'cat/dog/owl/hen/fox/elk/yak'],
  ['English,Spanish\nhi,hola\nyes,sí', 'hi=hola/yes=sí'],
  ['no,no\nyes,sí', 'no=no/yes=sí'],
  ['noun;Names a thing\nverb;Tells what it does', 'noun=Names a thing/verb=Tells what it does'],
  ['cat;[pet]\nowl;[bird]', 'cat=[pet]/owl=[bird]'],
  ['cat;[kæt]\npen;[pen]', 'cat/pen'],
  ['cat: Purrs\nhen\nowl: Hoots\nelk', 'cat=Purrs/hen/owl=Hoots/elk'],
  ['word: clue\ncat\nowl', 'cat/owl'],
  ['Zoo quiz\n\ncat - Purrs', 'cat=Purrs'],
  ['sea;1\nowl;2 lives\nfox;3 lives', 'campaignBadBonus'],
  ['sea;3e0\nowl;1e0', 'campaignBadBonus'],
  ['ant;6 legs\nowl;2 legs', 'ant=6 legs/owl=2 legs'],
  ["[{word: 'cat', hint: 'Pur", 'fileBadJson'],
  ['English,Pinyin,Chinese\ncat,māo,猫\ndog,gǒu,狗', 'cat=猫/dog=狗'],
  ['Pets:\n\tcat\tNote: purrs\n\towl\tNote: hoots', 'cat=Note: purrs/owl=Note: hoots'],
  ['Zoo:\n- cat: Purrs: loudly\n- owl: Hoots', 'cat=Purrs: loudly/owl=Hoots'],
  ['language,idioma\nslang,jerga', 'language=idioma/slang=jerga'],
  ['verbs\nnouns\nowl', 'verbs/nouns/owl'],
  ['cat###Purrs\nowl###Hoots', 'cat=Purrs/owl=Hoots'],
  ['Week 1\nEN,DE\ncat,Katze\nWeek 2\nEN,DE\nowl,Eule', 'cat=Katze/owl=Eule'],
  [
    `# Zoo\n${['cat', 'owl', 'elk'].map((word) => `## ${word}\n- **Type:** noun\n- **Meaning:** A beast\n`).join('')}`,
    'cat=A beast/owl=A beast/elk=A beast',
  ],
  ['# Pets\ncat: Purrs\n# Birds\nowl: Hoots\n# Deer\nelk: Bugles', 'cat=Purrs/owl=Hoots/elk=Bugles'],
  ['Quiz\n\nseA 1\nowl 0', 'seA+1/owl+0'],
  ['seA, 1\nowl, 0', 'seA+1/owl+0'],
  ['Zoo:\n- cat,Purrs\n- owl,Hoots', 'cat=Purrs/owl=Hoots'],
  ['  cat, Purrs\n  owl, Hoots', 'cat=Purrs/owl=Hoots'],
  ['cat;"Purrs\nowl;Hoots', 'cat="Purrs/owl=Hoots'],
  [`cat dog owl${' '.repeat(90_000)}bat`, 'cat/dog/owl/bat'],
])('reads case %#', async (content, entries) => {
  expect(await reading(content)).toBe(entries);
});

it.each([
  ['sea;1\nowl;two\nfox;three', 'splitIntoClues'],
  ['Answer;Respuesta\nowl;búho', 'skippedHeadings'],
  ['Word,Clue,Seen\ncat,Purrs,\nBirds,,\nowl,Hoots,', 'loneWords'],
])('warns that %j could be meant otherwise', async (text, code) => {
  expect(await readHangmanFile(Buffer.from(text))).toMatchObject({ warnings: [{ code }] });
});

it.each([
  'word;clue\ncat;Purrs',
  'word;clue\n"Mr. Fox"',
  'word;bonus;clue\nseA;1;Salty\nowl;0',
  'Term,Definition,Seen\ncat,Purrs,',
])('does not warn of the header in %j', async (text) => {
  expect(await readHangmanFile(Buffer.from(text))).toMatchObject({ warnings: [] });
});

it.each([
  [
    'see\tsaw\tseen\tsehen\nfind\tfound\tfound\tfinden\nbuy\tbought\tbought\tkaufen',
    'see=sehen/find=finden/buy=kaufen',
  ],
  [
    'perro: dog\ngato: cat\nbanco:\n  - bank\n  - bench\ncasa: house',
    'perro=dog/gato=cat/banco=bank/casa=house',
  ],
  [
    'kanji,kana,romaji,english\n猫,ねこ,neko,cat\n,これ,kore,this\n犬,いぬ,inu,dog',
    '猫<猫 (ねこ)>=cat/これ=this/犬<犬 (いぬ)>=dog',
  ],
  ['pinyin,hanzi,english\nzhè (zhèr),这 (这儿),this', '这<这 (这儿) (zhè)>=this'],
  ['hanzi,zhuyin,english\n我,ㄨㄛˇ,me\n你,ㄋㄧˇ,you', '我<我 (ㄨㄛˇ)>=me/你<你 (ㄋㄧˇ)>=you'],
])('finds the word and its meaning in %j', async (text, expected) => {
  expect(await reading(text)).toBe(expected);
});

it.each([
  ['zoo:\n  - word: cat\n    hint: Purrs\n  - word: owl\n\thint: Hoots', 5],
  ['- word: cat\n  hint: Purrs: loudly\n- word: owl\n  hint: Hoots', 2],
  ['cat:\n  hint: Purrs\nowl:\n  hint: Hoots: loudly', 4],
])('names the line at which the YAML records %j break', async (text, line) => {
  expect(await readHangmanFile(Buffer.from(text))).toEqual({ problem: { code: 'fileBadYaml', line } });
});

it('counts the lines inside a quoted cell', async () => {
  const file = await readHangmanFile(Buffer.from('cat,"Purrs\n\nand naps"\n\n*,Star\n"?",Mark\nowl,Hoots'));
  expect(file).toMatchObject({
    words: ['cat', 'owl'],
    warnings: [{ code: 'skippedBadWords', lines: [5, 6] }],
  });
});

describe('a workbook is refused', () => {
  const archive = (files: Record<string, Uint8Array>) => Buffer.from(zipSync(files, { level: 1 }));
  it.each([
    ['fileWorkbookTooLarge', () => archive({ 'xl/workbook.xml': new Uint8Array(33 * 2 ** 20) })],
    ['fileBadWorkbook', () => archive({ 'xl/workbook.xml': Buffer.from('<a') })],
    ['textIsDocument', () => archive({ 'word/document.xml': Buffer.from('<a/>') })],
    ['fileHasNoWords', () => workbook([])],
  ])('as %s', async (code, file) => {
    expect(await reading(file())).toBe(code);
  });
});

describe("the sender's choices", () => {
  const capitals = 'Country,Capital\nPeru,Lima\nItaly,Rome';
  it.each([
    [capitals, {}, 'Country=Capital/Peru=Lima/Italy=Rome'],
    [capitals, { header: true }, 'Peru=Lima/Italy=Rome'],
    [capitals, { header: true, wordColumn: 2 }, 'Lima=Peru/Rome=Italy'],
    [capitals, { header: true, clueColumn: 1 }, 'Lima=Peru/Rome=Italy'],
    [capitals, { header: true, clueColumn: 0 }, 'Peru/Italy'],
    [capitals, { wordColumn: 3 }, 'fileNoSuchColumn'],
    [capitals, { wordColumn: 1, clueColumn: 1 }, 'fileSameColumn'],
    ['word,clue\nowl,Hoots', { header: false }, 'word=clue/owl=Hoots'],
    ['words\nowl', { header: false }, 'words/owl'],
    ['Birds\nOwl', { header: true }, 'Owl'],
    ['uno;1\ndos;2', { clueColumn: 2 }, 'uno=1/dos=2'],
    ['go,went,gone\nsee,saw,seen', {}, 'fileUnclearColumns'],
    ['go,went,gone\nsee,saw,seen', { wordColumn: 3, clueColumn: 1 }, 'gone=go/seen=see'],
    ['3;sea\n1;owl\n2;fox', { wordColumn: 2 }, 'sea/owl/fox'],
    ['[{"a":"cat","b":"gato"},{"a":"owl","b":"búho"}]', { wordColumn: 2 }, 'gato=cat/búho=owl'],
  ])('%j with %j', async (text, choices, entries) => {
    expect(await reading(text, choices)).toBe(entries);
  });

  it('are offered with the first rows as read, and the lines that were skipped', async () => {
    expect(await readHangmanFile(Buffer.from('Term,Meaning\ncat,Purrs\n*,Star\nCat,purrs'))).toHaveProperty(
      'preview',
      {
        columns: ['Term', 'Meaning'],
        chosen: { wordColumn: 1, clueColumn: 2, header: true },
        rows: [{ word: 'cat', clue: 'Purrs' }],
        skipped: [
          { line: 1, text: 'Term Meaning', reason: 'skippedHeadings' },
          { line: 3, text: '*', reason: 'skippedBadWords' },
          { line: 4, text: 'Cat', reason: 'skippedRepeats' },
        ],
      },
    );
  });
});
