import { once } from 'node:events';
import { type APIAttachment, DefaultUserAgent } from 'discord.js';
import { request } from 'undici';
import { charge, costOfFile, MEBIBYTE } from '../../engine/rate-limit.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import type { FileKind, FileToRead, ResultOf, WordsRequest } from '../../files/file-kinds.ts';
import { MAX_MAZE_FILE_BYTES } from '../../files/mazes/read.ts';
import { NoRoom, UploadReader } from '../../files/reader.ts';
import { MAX_HANGMAN_FILE_BYTES } from '../../files/words/types.ts';
import { OverLimit } from '../../files/worker.ts';
import type { Call } from '../call.ts';

export const DISCORD_CDN = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

const MOST_REDIRECTS = 3;

/** One for the process, as the memory that it guards is. */
const reader = new UploadReader();

async function fetchWithin(
  origins: readonly string[],
  address: string,
  signal: AbortSignal,
): Promise<AsyncIterable<Buffer>> {
  let url = new URL(address);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    if (!origins.includes(url.origin)) refuse({ code: 'fileElsewhere' });
    const { statusCode, headers, body } = await request(url, {
      headers: { 'user-agent': DefaultUserAgent },
      signal,
    });
    if (statusCode < 300) return body;
    await body.dump();
    if (!headers.location) break;
    url = new URL(String(headers.location), url);
  }
  return refuse({ code: 'fileUnreachable' });
}

function refuseIfLarger(size: number, maxBytes: number): void {
  if (size > maxBytes) refuse({ code: 'attachmentTooLarge', mebibytes: maxBytes / MEBIBYTE });
}

async function download(call: Call, { url, size }: APIAttachment, maxBytes: number): Promise<Uint8Array> {
  // Filled in place, so that a large file is never held twice.
  let bytes = Buffer.alloc(size);
  let received = 0;
  try {
    const signal = AbortSignal.timeout(call.delivery.timing.downloadTimeoutMs);
    const body = await Promise.race([
      fetchWithin(call.delivery.attachmentOrigins, url, signal),
      // undici heeds a signal only once it has connected.
      once(signal, 'abort').then(() => refuse({ code: 'fileUnreachable' })),
    ]);
    for await (const chunk of body) {
      refuseIfLarger(received + chunk.length, maxBytes);
      if (received + chunk.length > bytes.length) bytes = Buffer.concat([bytes], maxBytes);
      bytes.set(chunk, received);
      received += chunk.length;
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse({ code: 'fileUnreachable' });
  }
  // A file cut short could still read as a shorter one.
  if (received < size) refuse({ code: 'fileUnreachable' });
  return bytes.subarray(0, received);
}

/** An attachment, or text from a form. */
export type SentFile = APIAttachment | string;

/** The stated size is checked first, and the real one as it arrives. It does not defer: a quick answer may be public. */
async function read<Kind extends FileKind>(
  call: Call,
  file: SentFile,
  maxBytes: number,
  order: Omit<FileToRead<Kind>, 'bytes'>,
): Promise<ResultOf<Kind>> {
  const size = typeof file === 'string' ? file.length : file.size;
  refuseIfLarger(size, maxBytes);
  charge(call, costOfFile(size));
  try {
    return await reader.read({ scope: call.scope, user: call.player.id }, size, async () => ({
      ...order,
      bytes: typeof file === 'string' ? Buffer.from(file) : await download(call, file, maxBytes),
    }));
  } catch (error) {
    if (error instanceof NoRoom) refuse({ code: 'tooManyFiles' });
    if (error instanceof OverLimit) refuse({ code: 'fileTooHard' });
    throw error;
  }
}

export function readWordFile(call: Call, file: SentFile, request: WordsRequest): Promise<ResultOf<'words'>> {
  return read(call, file, MAX_HANGMAN_FILE_BYTES, { kind: 'words', request });
}

export function readMazeAttachment(call: Call, attachment: APIAttachment): Promise<ResultOf<'maze'>> {
  return read(call, attachment, MAX_MAZE_FILE_BYTES, { kind: 'maze', request: undefined });
}
