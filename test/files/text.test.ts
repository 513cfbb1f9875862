import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodeText } from '../../src/files/text.ts';

describe('decodeText', () => {
  it.each(['utf8', 'utf16le', 'utf16be'])('reads %s with and without a mark', (encoding) => {
    for (const text of [
      'otter\ncafé\n',
      'кошка\nдом',
      'كتاب\nقلم\n',
      'さくら\nねこ\n',
      '⬛⬜🙂 maze\n⬛⬛⬛ ends\n',
    ]) {
      expect(decodeText(iconv.encode(text, encoding, { addBOM: true }))).toEqual({ text });
      expect(decodeText(iconv.encode(text, encoding))).toMatchObject({ text });
    }
  });

  it.each([
    ['windows-1252', 'château élève cœur don’t'],
    ['windows-1252', 'Brücke Straße'],
    ['windows-1252', 'niño árbol canción mañana corazón'],
    ['windows-1252', 'coração limões'],
    ['windows-1250', 'erdő ház'],
    ['windows-1250', 'tűz gyümölcs kávé'],
    ['windows-1250', 'żółw książka'],
    ['windows-1251', 'кошка собака дом'],
    ['windows-1253', 'γάτα σκύλος θάλασσα'],
    ['windows-1254', 'ırmak İğne kitap çiçek'],
    ['windows-1255', 'שלום בית ספר'],
    ['windows-1256', 'كتاب مدرسة قلم'],
    ['macroman', 'château élève garçon'],
    ['shift_jis', 'さくら 東京 ねこ'],
  ])('guesses %s from "%s", and says so', (guessedEncoding, words) => {
    const text = words.replaceAll(' ', '\n');
    expect(decodeText(iconv.encode(text, guessedEncoding))).toEqual({ text, guessedEncoding });
  });

  it.each([
    ['es', 'windows-1252', 'niño\nárbol\n'],
    ['fr', 'windows-1252', 'élève\n'],
    ['ar', 'windows-1256', 'كتاب\n'],
    ['es', 'windows-1251', 'кошка\nдом\n'],
    ['hu', 'windows-1250', 'fő\n'],
  ] as const)('is helped by the language %s to guess %s', (language, guessedEncoding, text) => {
    expect(decodeText(iconv.encode(text, guessedEncoding), language)).toEqual({ text, guessedEncoding });
  });

  it('finds accents that come late in a long file', () => {
    const text = `${'alma\n'.repeat(5000)}erdő\nszőlő\n`;
    expect(decodeText(Buffer.from(text))).toEqual({ text });
  });

  it('unifies line ends and accents', () => {
    const bytes = Buffer.from('a\r\nb\rc\r\r\nd\u2028e\u0301\x1a');
    expect(decodeText(bytes)).toEqual({ text: 'a\nb\nc\nd\né' });
  });

  it.each([
    ['\x89PNG\r\n\x1a\n', 'textIsPicture'],
    ['\xff\xd8\xff\xe0', 'textIsPicture'],
    ['GIF89a', 'textIsPicture'],
    ['%PDF-1.7\n', 'textIsDocument'],
    ['PK\x03\x04', 'textIsDocument'],
    ['\xd0\xcf\x11\xe0', 'textIsDocument'],
    ['{\\rtf1\\ansi otter}', 'textIsRich'],
    ['\x7fELF\x02\x01\x01\0\0\0\0\0', 'textIsBinary'],
    ['\x1f\x8b\x08\0\0\0', 'textIsBinary'],
  ])('refuses %j', (opening, code) => {
    expect(decodeText(Buffer.from(opening, 'latin1'))).toEqual({ problem: { code } });
  });

  it('takes words that begin like a picture for words', () => {
    expect(decodeText(Buffer.from('BMW\nGIF\n'))).toEqual({ text: 'BMW\nGIF\n' });
  });

  it('names the line where UTF-8 is damaged', () => {
    const bytes = Buffer.concat([Buffer.from('été\r\nforêt\r\n'), Buffer.from('thé', 'latin1')]);
    expect(decodeText(bytes)).toEqual({ problem: { code: 'textIsDamaged', line: 3 } });
  });

  it.each(['lantern\nbridge\0\nthimble\nharbour\n', '\ufeffcat,pet\ndog,fox\0\n'])(
    'names the line of a stray control character in %j',
    (text) => {
      expect(decodeText(Buffer.from(text))).toEqual({ problem: { code: 'textIsDamaged', line: 2 } });
    },
  );

  it('says that UTF-16 without a mark is a guess, as a few words with a stray NUL pass for it', () => {
    expect(decodeText(Buffer.from('café,drink\nthé,tea\0\n'))).toHaveProperty('guessedEncoding');
  });

  it('gives clean text or a problem for any bytes', () => {
    const bytes = fc.oneof(fc.uint8Array(), fc.uint8Array({ min: 10 }), fc.uint8Array({ min: 32 }));
    fc.assert(
      fc.property(bytes, (content) => {
        const decoded = decodeText(content);
        return (
          'problem' in decoded ||
          (!/[\r\ufeff]/.test(decoded.text) && decoded.text === decoded.text.normalize())
        );
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
