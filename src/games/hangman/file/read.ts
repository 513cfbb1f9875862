import type { Language } from '../../language.ts';
import { decodeText } from '../../text/decode.ts';
import { collectCampaign, collectWords } from './collect.ts';
import { alphabetOfWords } from './file-alphabet.ts';
import { readJson } from './json.ts';
import { readLines } from './lines.ts';
import { createReport } from './report.ts';
import { type HangmanFile, MAX_HANGMAN_FILE_BYTES, type Refusal } from './types.ts';

export type { HangmanFile, HangmanFileProblem, HangmanFileWarning } from './types.ts';
export { MAX_CLUE_LENGTH, MAX_HANGMAN_FILE_BYTES } from './types.ts';

const ENTRIES_BETWEEN_PAUSES = 4000;
/** Left round a list that was copied from a chat. */
const CODE_FENCE = /^```\w*$/gm;

export type ReadOptions = {
  /** The language that the words are expected to be in. */
  language?: Language;
  /** Awaited now and then, so that a long list does not hold up other work. */
  pause?: () => Promise<void>;
};

/** Reads a campaign or a word list, or says why it cannot. */
export async function readHangmanFile(
  bytes: Uint8Array,
  { language, pause }: ReadOptions = {},
): Promise<HangmanFile | Refusal> {
  if (bytes.length > MAX_HANGMAN_FILE_BYTES) {
    return { problem: { code: 'fileTooLarge', maxMiB: MAX_HANGMAN_FILE_BYTES / 2 ** 20 } };
  }
  const decoded = decodeText(bytes, language);
  if ('problem' in decoded) return decoded;
  await pause?.();

  const { guessedEncoding } = decoded;
  const text = decoded.text.replace(CODE_FENCE, '');
  const report = createReport(text);
  if (guessedEncoding) report.warnings.push({ code: 'encodingGuessed', encoding: guessedEncoding });
  const source = readJson(text, report) ?? readLines(text, report);
  if ('problem' in source) return source;

  const collector = source.kind === 'campaign' ? collectCampaign(report) : collectWords(report);
  let steps = 0;
  let found = 0;
  for (const entry of source.entries) {
    if (steps++ % ENTRIES_BETWEEN_PAUSES === 0) await pause?.();
    if (!entry) continue;
    found += 1;
    const refusal = collector.add(entry);
    if (refusal) return refusal;
    if (entry.hasExtras) report.tally('ignoredExtras', entry);
  }
  const content = collector.finish();
  if ('problem' in content) return content;

  const { statedCount: stated = found } = source;
  if (stated !== found) report.warnings.push({ code: 'countDiffers', stated, found });
  const words = content.kind === 'words' ? content.words : content.rounds.map(({ word }) => word);
  return { ...content, alphabet: alphabetOfWords(words, language), warnings: report.warnings };
}
