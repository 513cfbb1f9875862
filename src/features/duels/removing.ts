// What a moderator can take down of a channel's duels.

import { contestKinds } from '../../engine/contests/records.ts';
import type { Caller } from '../../engine/contract.ts';
import { gameNamed } from '../../engine/play.ts';
import { refuse } from '../../engine/refusal.ts';
import { atSeat } from '../../engine/sessions/seat.ts';
import type { GameName } from '../../store/fields.ts';
import { serverLock } from '../../store/kind.ts';
import { saveDuel } from './course.ts';
import { type Duel, duelKinds, gameOf, raceOf, turnsPlace } from './records.ts';

/** Those under way first, and of each sort the latest. An invitation that came to nothing shows nothing. */
export async function duelsIn({ play, scope, channel }: Caller, game: GameName): Promise<Duel[]> {
  const found: Duel[] = [];
  for await (const [, duel] of play.store.scan(duelKinds.duel(scope))) {
    if (duel.channel === channel && gameOf(duel) === game && (duel.isAccepted || !duel.end)) found.push(duel);
  }
  return found.sort((a, b) => Number(!!a.end) - Number(!!b.end) || b.since - a.since);
}

/** Forgets a duel with its board or its race, and counts no result. Resolves to its public messages. */
export function forgetDuel(caller: Caller, id: string): Promise<string[]> {
  const { play, scope } = caller;
  return atSeat(caller, gameNamed(caller, 'hangman'), turnsPlace(id), async ({ tx, sessionKey }) => {
    await tx.lock(serverLock(scope));
    const key = duelKinds.duel(scope, id);
    const duel = (await tx.read(key)) ?? refuse({ code: 'nothingToRemove' });
    const { board, olderBoards = [] } = (await tx.read(sessionKey)) ?? {};
    // This takes it off its players' lists, and cancels its job.
    await saveDuel(tx, caller, { ...duel, end: { how: 'calledOff' } });
    const race = contestKinds.contest(scope, raceOf(duel));
    for (const each of [key, race, ...play.kinds.withCompanions(sessionKey)]) tx.remove(each);
    return [...olderBoards, board?.message ?? duel.message].filter((message) => message !== undefined);
  });
}
