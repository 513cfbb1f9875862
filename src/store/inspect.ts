import { withDatabase } from './connect.ts';
import { rowsUnder } from './database.ts';
import { FORMAT_ROW, ROW_PREFIX, tryDecode } from './format.ts';
import { keyAt } from './keys.ts';

/** Reads every record and tries one write. It takes no claim, so a running bot is not disturbed. */
export function inspect(url: string): Promise<{ records: number; damaged: string[] }> {
  return withDatabase(url, { create: true }, async (database) => {
    await database.adapter.setMany([FORMAT_ROW]);
    let records = 0;
    const damaged: string[] = [];
    for await (const { key, value } of rowsUnder(database, ROW_PREFIX, 50)) {
      const known = keyAt(key.slice(ROW_PREFIX.length));
      if (!known) continue;
      records++;
      if (tryDecode(known, value) === undefined) damaged.push(known.path);
    }
    return { records, damaged };
  });
}
