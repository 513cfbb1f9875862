import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { withDatabase } from './connect.ts';
import { type Row, rowsUnder } from './database.ts';
import { StoreRefused } from './errors.ts';
import { FORMAT_ROW, FORMAT_VERSION, ROW_PREFIX, refuseNewer } from './format.ts';
import { EVERYTHING } from './share.ts';

// JSON lines: a header, a line for each row, and a checksum of all the lines before it.
const header = z.object({ backup: z.literal('hangmaze'), version: z.int() });
const row = z.tuple([z.string().startsWith(ROW_PREFIX), z.string()]);
const footer = z.object({ sha256: z.string() });

const RESTORE_BATCH_CHARACTERS = 1_000_000;

/** Copies one snapshot, so a running bot need not pause. Resolves to the number of records. */
export function backUp(url: string, file: string): Promise<number> {
  return withDatabase(url, { create: false }, async (database) => {
    let records = 0;
    async function* lines(): AsyncGenerator<string> {
      const hash = createHash('sha256');
      const line = (value: unknown): string => {
        const text = JSON.stringify(value);
        hash.update(text);
        return `${text}\n`;
      };
      yield line({ backup: 'hangmaze', version: FORMAT_VERSION });
      for await (const { key, value } of rowsUnder(database, ROW_PREFIX, 50)) {
        if (key === FORMAT_ROW.key) continue;
        records++;
        yield line([key, value]);
      }
      yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
    }

    // A backup that fails halfway must not replace the last good one.
    const partial = `${file}.partial`;
    try {
      await database.transaction(() =>
        pipeline(lines(), createWriteStream(partial, { mode: 0o600, flush: true })),
      );
      await rename(partial, file);
    } finally {
      await rm(partial, { force: true });
    }
    return records;
  });
}

function parseLine<T>(schema: z.ZodType<T>, line: string): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

async function* rowsOf(file: string): AsyncGenerator<Row> {
  const damaged = (cause: string): Error => new StoreRefused(`The backup is damaged: ${cause}.`);
  const hash = createHash('sha256');
  let number = 0;
  let complete = false;
  for await (const line of createInterface({ input: createReadStream(file), crlfDelay: Infinity })) {
    if (complete) throw damaged('it goes on after its last line');
    if (++number === 1) {
      const version = parseLine(header, line)?.version;
      if (version === undefined) throw new StoreRefused('That file is not a Hangmaze backup.');
      refuseNewer('backup', version);
    } else {
      const [key, value] = parseLine(row, line) ?? [];
      if (key !== undefined && value !== undefined) yield { key, value };
      else if (parseLine(footer, line)?.sha256 === hash.copy().digest('hex')) complete = true;
      else throw damaged(`line ${number} is neither a record nor the right checksum`);
    }
    hash.update(line);
  }
  if (!complete) throw damaged('it is cut short');
}

/** Fills an empty store in one transaction: a damaged file or a crash leaves it empty. */
export function restore(url: string, file: string): Promise<number> {
  return withDatabase(url, { create: true }, async (database) => {
    await database.claim(EVERYTHING, { interrupted() {}, lost() {} });
    for await (const { key } of rowsUnder(database, ROW_PREFIX, 2)) {
      if (key !== FORMAT_ROW.key) {
        throw new StoreRefused('The database is not empty: point DATABASE_URL at a new one to restore into.');
      }
    }
    return database.transaction(async () => {
      let records = 0;
      let batch: Row[] = [FORMAT_ROW];
      let characters = 0;
      for await (const entry of rowsOf(file)) {
        records++;
        batch.push(entry);
        characters += entry.value.length;
        if (characters < RESTORE_BATCH_CHARACTERS) continue;
        await database.adapter.setMany(batch);
        batch = [];
        characters = 0;
      }
      await database.adapter.setMany(batch);
      return records;
    });
  });
}
