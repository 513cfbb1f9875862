import { dayAt } from '../../engine/calendar.ts';
import {
  entrantKey,
  phaseOf,
  readContest,
  withContest,
  writeContest,
} from '../../engine/contests/contest.ts';
import { type Contest, type ContestId, contestKinds } from '../../engine/contests/records.ts';
import { answersOf, drawRounds, readRound } from '../../engine/contests/rounds.ts';
import type { Caller, Game, GameTypes } from '../../engine/contract.ts';
import { COSTS, charge } from '../../engine/rate-limit.ts';
import { refuse } from '../../engine/refusal.ts';
import { newContestId } from '../../engine/sessions/place.ts';
import { MINUTE } from '../../games/time.ts';
import type { GameName } from '../../store/fields.ts';
import { directScope, serverLock } from '../../store/kind.ts';
import type { Reader } from '../../store/transaction.ts';

export const RACE_MINUTES = { min: 1, max: 1440 };
export const RACE_ROUNDS = { min: 1, max: 20 };

/** How long a lobby waits for its host, unless the race itself is longer. */
const LOBBY_MINUTES = 60;

/** From then on, any player in a lobby may start it. */
const HOST_ALONE_FOR = 10 * MINUTE;

export interface RaceTerms<T extends GameTypes> {
  readonly minutes?: number;
  readonly rounds?: number;
  readonly lobby?: boolean;
  readonly wish: T['wish'];
}

function usualMinutes(rounds: number): number {
  return Math.max(10, 3 * rounds);
}

export async function latestRace(
  reader: Reader,
  { scope, channel }: Caller,
  game: GameName,
): Promise<Contest | undefined> {
  const series = await reader.read(contestKinds.series(scope, `${game}.${channel}`));
  return series && reader.read(contestKinds.contest(scope, series.contest));
}

/** A channel has one race of each game at a time, so this may resolve to one that is already on. */
export function openRace<T extends GameTypes>(
  caller: Caller,
  game: Game<T>,
  terms: RaceTerms<NoInfer<T>>,
): Promise<{ id: ContestId; isNew: boolean }> {
  const { play, scope, channel, player, settings } = caller;
  const { rounds = 1, minutes = usualMinutes(rounds), lobby, wish } = terms;
  if (scope === directScope(player.id)) refuse({ code: 'nobodyToRace' });
  const series = contestKinds.series(scope, `${game.name}.${channel}`);
  return play.store.transact(series.path, async (tx) => {
    const last = await latestRace(tx, caller, game.name);
    if (last && phaseOf(last, play.now()) !== 'closed') return { id: last.id, isNew: false };
    const id = newContestId();
    await drawRounds({ caller, tx }, game, id, {
      wish,
      rounds,
      avoid: last ? await answersOf(tx, caller, game, last) : [],
    });
    charge(caller, COSTS.post, tx);
    // Drawing can take seconds, during which the server's other games must go on.
    await tx.lock(serverLock(scope));
    const now = play.now();
    tx.write(series, { contest: id });
    await writeContest(tx, scope, {
      id,
      game: game.name,
      kind: 'race',
      day: dayAt(now, settings.timeZone),
      host: player,
      rounds,
      minutes,
      lobby: lobby ? {} : undefined,
      closesAt: now + (lobby ? Math.max(minutes, LOBBY_MINUTES) : minutes) * MINUTE,
      language: settings.language,
    });
    return { id, isNew: true };
  });
}

/** The terms of an earlier race, for a rematch. A race of format 1 kept no wish. */
export async function termsOf(
  { play, scope }: Caller,
  game: Game,
  id: ContestId,
): Promise<RaceTerms<GameTypes>> {
  const { minutes, rounds, lobby } = await readContest(play.store, scope, id);
  const { wish = {}, backdrop } = await readRound(play.store, scope, game, id, 1);
  return { minutes, rounds, lobby: lobby !== undefined, wish: game.rematchWish?.(wish, backdrop) ?? wish };
}

/** A lobby whose host has deleted their data would wait for nobody. */
function mayDirect({ play, player, isModerator }: Caller, race: Contest): boolean {
  if (race.kind !== 'race') refuse({ code: 'notHost' });
  return isModerator || (race.host ? race.host.id === player.id : phaseOf(race, play.now()) === 'lobby');
}

/** Resolves to whether it was this call that started it. */
export function startRace(caller: Caller, id: ContestId): Promise<boolean> {
  const { play, scope, player } = caller;
  return withContest(caller, id, async (tx, race) => {
    const now = play.now();
    if (phaseOf(race, now) !== 'lobby') return false;
    const { minutes = usualMinutes(race.rounds) } = race;
    const until = race.closesAt - Math.max(minutes, LOBBY_MINUTES) * MINUTE + HOST_ALONE_FOR;
    if (!mayDirect(caller, race) && (now < until || !(await tx.read(entrantKey(scope, id, player.id)))))
      refuse({ code: 'notHostToStart', until });
    await writeContest(tx, scope, { ...race, lobby: { startedAt: now }, closesAt: now + minutes * MINUTE });
    return true;
  });
}

/** Resolves to whether it was still on. Without `isSure` that is all that it does. */
export function closeRace(caller: Caller, id: ContestId, { isSure = false } = {}): Promise<boolean> {
  const { play, scope } = caller;
  return withContest(caller, id, async (tx, race) => {
    if (phaseOf(race, play.now()) === 'closed') return false;
    if (!mayDirect(caller, race)) refuse({ code: 'notHost' });
    if (isSure) await writeContest(tx, scope, { ...race, closesAt: play.now() });
    return true;
  });
}
