// The few things that the simulation needs and no message shows, read from the bot's database.

import { findDaily } from '../../src/engine/contests/dailies.ts';
import type { ContestId } from '../../src/engine/contests/records.ts';
import { roundKey } from '../../src/engine/contests/rounds.ts';
import { hangman } from '../../src/features/hangman/game.ts';
import type { Channel } from '../../src/playground/discord/types.ts';
import { indexFrom } from '../../src/store/agenda.ts';
import { onDisk, scopeOf } from '../support/stored.ts';

export function hasWorkDue(url: string, now: number) {
  return onDisk(url, async (store) => {
    for (const task of ['close-contest', 'announce'])
      if ((await store.pathsBetween(indexFrom(task, 0), indexFrom(task, now + 1), 1)).length > 0) return true;
    return false;
  });
}

export function dailyIdOf(url: string, channel: Channel, day: string) {
  return onDisk(url, async (store) => (await findDaily(store, scopeOf(channel), 'hangman', day))?.id);
}

/** Each round's, so that the players can win. */
export function wordsOf(url: string, channel: Channel, contest: ContestId, rounds: number) {
  const openings = Array.from({ length: rounds }, (_, at) =>
    roundKey(scopeOf(channel), hangman, contest, at + 1),
  );
  return onDisk(url, (store) =>
    Promise.all(openings.map(async (key) => (await store.read(key))?.state.word ?? '')),
  );
}
