import { KeyvSqlite } from '@keyv/sqlite';

function refuseWrites(where: string) {
  return {
    begin: `CREATE TRIGGER fault BEFORE INSERT ON keyv WHEN ${where} BEGIN SELECT RAISE(ABORT, 'disk is full'); END`,
    end: 'DROP TRIGGER fault',
  };
}

const FAULTS = {
  locked: { begin: 'BEGIN IMMEDIATE', end: 'ROLLBACK' },
  full: refuseWrites('1'),
  // These two would part a game's ending from its points, if they were written apart.
  scoresRefused: refuseWrites("NEW.key LIKE '%:player:%'"),
  endingsRefused: refuseWrites(`NEW.value LIKE '%"outcome"%'`),
};

export type StoreFault = keyof typeof FAULTS;

/** Breaks the real database from another connection. Resolves to the function that mends it. */
export async function breakStore(path: string, fault: StoreFault): Promise<() => Promise<void>> {
  const intruder = new KeyvSqlite({ uri: `sqlite://${path}`, busyTimeout: 10_000 });
  await intruder.query(FAULTS[fault].begin);
  return async () => {
    await intruder.query(FAULTS[fault].end);
    await intruder.disconnect();
  };
}
