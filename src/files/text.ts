import { isAscii, isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type Iconv from 'iconv-lite';
import type * as Detector from 'jschardet';
import type { Language } from '../games/language.ts';

export type TextProblem =
  | { code: 'textIsPicture' }
  | { code: 'textIsDocument' }
  | { code: 'textIsRich' }
  | { code: 'textIsBinary' }
  | { code: 'textIsDamaged'; line: number };

// Both libraries carry large tables, so they load with the first file.
const require = createRequire(import.meta.url);

const ENCODINGS = `utf-8 utf-8-sig utf-16 utf-16le utf-16be windows-1250 windows-1251 windows-1252
  windows-1253 windows-1254 windows-1255 windows-1256 iso-8859-2 koi8-r macroman shift_jis gb18030 big5 cp949`.split(
  /\s+/,
);

const CENTRAL_EUROPEAN = /1250|8859-2/;
/** Not offered for a language, as a few of its words pass for these: `niño` is `nińo` in Windows-1250. */
const LOOKALIKES: Partial<Record<Language, RegExp>> = {
  es: CENTRAL_EUROPEAN,
  fr: CENTRAL_EUROPEAN,
  it: CENTRAL_EUROPEAN,
  pt: CENTRAL_EUROPEAN,
  ar: /125[135]|koi8|jis|gb18030|big5|cp949/,
};

/** How other kinds of file begin, in hexadecimal, so that the refusal can say what was sent. */
const SIGNATURES: [RegExp, TextProblem][] = [
  // PNG, JPEG, GIF, TIFF, WebP, BMP, HEIC and AVIF
  [
    /^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|52494646.{8}57454250|424d.{8}0{8}|.{8}66747970(6865|6d69|6176))/,
    { code: 'textIsPicture' },
  ],
  // PDF, the zip round .docx, .xlsx, .odt and .pages, and the container of .doc and .xls
  [/^(255044462d|504b0304|d0cf11e0)/, { code: 'textIsDocument' }],
  [/^7b5c727466/, { code: 'textIsRich' }],
];

const LINE_END = /\r\r\n|\r\n?|[\v\f\x85\u2028\u2029]/g;
/** A control character, or more marks than any script stacks: normalising those takes quadratic time. */
const DAMAGE = /[^\P{Cc}\t\n\x7f-\x9f]|\p{Cs}|(?<!\p{M})\p{M}{16}/u;

/** The text of a file in NFC, with `\n` line ends and no byte-order mark. */
export function decodeText(
  bytes: Uint8Array,
  language: Language = 'en',
): { text: string; guessedEncoding?: string } | { problem: TextProblem } {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const signature = SIGNATURES.find(([pattern]) => pattern.test(buffer.toString('hex', 0, 16)));
  if (signature) return { problem: signature[1] };

  const [iconv, detector] = [require('iconv-lite') as typeof Iconv, require('jschardet') as typeof Detector];
  const detectEncodings = ENCODINGS.filter((name) => !LOOKALIKES[language]?.test(name));
  const encoding = detector.detect(buffer, { detectEncodings, minimumThreshold: 0 }).encoding?.toLowerCase();
  // It names none for what only begins like a binary file, such as a list that starts with `BMW`.
  const decoded = iconv.decode(buffer, encoding?.replace('-sig', '') ?? 'utf-8');

  // DOS programs end a text file with Ctrl-Z.
  const text = decoded
    .replaceAll('\ufeff', '')
    .replace(LINE_END, '\n')
    .replace(/\cZ\n?$/, '');
  const damage = text.includes('\ufffd') && !isUtf8(buffer) ? text.indexOf('\ufffd') : text.search(DAMAGE);
  if (damage >= 0 && !encoding) return { problem: { code: 'textIsBinary' } };
  if (damage >= 0)
    return { problem: { code: 'textIsDamaged', line: text.slice(0, damage).split('\n').length } };
  // UTF-16 without its mark is a guess too: a few words with a stray NUL pass for it.
  const isGuessed = !/^utf-(8|8-sig|16)$/.test(encoding ?? 'utf-8') && !isAscii(buffer);
  return { text: text.normalize('NFC'), ...(isGuessed && { guessedEncoding: encoding }) };
}
