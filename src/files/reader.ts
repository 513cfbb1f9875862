import { SECOND } from '../games/time.ts';
import type { FileKind, FileToRead, ResultOf } from './file-kinds.ts';
import { FairQueue, type Sender } from './queue.ts';
import { Worker, type WorkerLimits } from './worker.ts';

const MEBIBYTE = 1024 * 1024;

/** Nearly every real file is below this, and has a worker of its own so that it never waits for a large one. */
const SMALL_FILE_BYTES = 256 * 1024;
const SMALL: WorkerLimits = { timeoutMs: 10 * SECOND, heapMiB: 128, idleMs: 30 * SECOND, priority: 0 };
const LARGE: WorkerLimits = { timeoutMs: 60 * SECOND, heapMiB: 240, idleMs: SECOND, priority: 5 };

/** The bytes that may wait in each lane. A file counts for at least a 256th of that, which keeps the queue short. */
const ROOM = { small: 16 * MEBIBYTE, large: 128 * MEBIBYTE };
const MOST_FILES = 256;

type Place = Sender & { readonly bytes: number };

/** Too many files are waiting already. */
export class NoRoom extends Error {}

/** Reads uploads away from the event loop, within bounds of time and memory. */
export class UploadReader {
  readonly #small: { queue: FairQueue; worker: Worker };
  readonly #large: { queue: FairQueue; worker: Worker };
  readonly #admitted = { small: new Set<Place>(), large: new Set<Place>() };

  constructor(small = SMALL, large = LARGE) {
    this.#small = { queue: new FairQueue(), worker: new Worker(small) };
    this.#large = { queue: new FairQueue(), worker: new Worker(large) };
  }

  /** `fetchFile` is called only if there is room for a file of that size. Throws `NoRoom` or `OverLimit`. */
  async read<Kind extends FileKind>(
    sender: Sender,
    size: number,
    fetchFile: () => Promise<FileToRead<Kind>>,
  ): Promise<ResultOf<Kind>> {
    const lane = size > SMALL_FILE_BYTES ? 'large' : 'small';
    const place = { ...sender, bytes: Math.max(size, ROOM[lane] / MOST_FILES) };
    if (!fitsShare(place, [...this.#admitted[lane]], ROOM[lane])) throw new NoRoom();
    this.#admitted[lane].add(place);
    try {
      // A large file waits for its turn on Discord's servers, and not in our memory.
      if (lane === 'large')
        return await this.#large.queue.run(sender, async () => this.#large.worker.run(await fetchFile()));
      const file = await fetchFile();
      const { queue, worker } = isSmall(file.bytes) ? this.#small : this.#large;
      return await queue.run(sender, () => worker.run(file));
    } finally {
      this.#admitted[lane].delete(place);
    }
  }
}

/**
 * The servers that are waiting share the room equally, with a share kept for the next to come, and a server's
 * members share its part in the same way. A member's first file always has room.
 */
function fitsShare(place: Place, others: readonly Place[], room: number): boolean {
  const all = [...others, place];
  const server = all.filter(({ scope }) => scope === place.scope);
  const own = server.filter(({ user }) => user === place.user);
  const serverShare = room / (new Set(all.map(({ scope }) => scope)).size + 1);
  const ownShare = serverShare / new Set(server.map(({ user }) => user)).size;
  if (own.length === 1) return true;
  return bytesOf(own) <= ownShare && bytesOf(server) <= serverShare;
}

function bytesOf(files: readonly Place[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** A workbook is a zip archive, which can unpack to a hundred times its size. */
function isSmall(bytes: Uint8Array): boolean {
  const isArchive = bytes[0] === 0x50 && bytes[1] === 0x4b;
  return bytes.length <= (isArchive ? SMALL_FILE_BYTES / 8 : SMALL_FILE_BYTES);
}
