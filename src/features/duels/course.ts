// The course of a duel, whatever its game: whom it waits for, and how it ends. Its record is the truth, and the
// sessions follow it whenever they are next looked at.

import { writeContest } from '../../engine/contests/contest.ts';
import { contestKinds } from '../../engine/contests/records.ts';
import type { Caller } from '../../engine/contract.ts';
import { gameNamed } from '../../engine/play.ts';
import { refuse } from '../../engine/refusal.ts';
import { isBanned } from '../../engine/settings/bans.ts';
import { DUEL_ROUNDS, otherSide, SIDES, type Side } from '../../games/duel/rules.ts';
import { HOUR, MINUTE } from '../../games/time.ts';
import { schedule } from '../../store/agenda.ts';
import type { Person } from '../../store/fields.ts';
import { type Key, pseudonym, serverLock } from '../../store/kind.ts';
import { type Transaction, unlessUnreadable } from '../../store/transaction.ts';
import { type Duel, type DuelEnd, duelKinds, PATIENCE, raceOf, sideOf, turnsPlace } from './records.ts';

export const DUEL_TASK = 'duel';
const REMIND_AFTER = 5 * MINUTE;
const QUIET_FOR = HOUR;

/** Nobody once it has ended, and in a race both until one has finished. */
export function awaited({ end, isAccepted, game, tally, results }: Duel): Side[] {
  if (end) return [];
  if (!isAccepted || game === 'hangman') return [tally.turn];
  return SIDES.filter((each) => results[each].played < DUEL_ROUNDS);
}

/** The one player who keeps the other waiting. */
function laggard(duel: Duel): Side | undefined {
  const [first, second] = awaited(duel);
  return second === undefined ? first : undefined;
}

export function deadlineOf({ since }: Duel): number {
  return since + PATIENCE;
}

export function reminderOf(duel: Duel): { at: number; to: Person } | undefined {
  const late = laggard(duel);
  const to = late !== undefined && duel.mayRemind && !duel.wasReminded && duel.players[late];
  return to ? { at: duel.since + REMIND_AFTER, to } : undefined;
}

export function nextDue(duel: Duel): number | undefined {
  return duel.end ? undefined : (reminderOf(duel)?.at ?? deadlineOf(duel));
}

async function relist(tx: Transaction, list: Key<string[]>, { id, end }: Duel): Promise<void> {
  const before = (await tx.read(list)) ?? [];
  if (before.includes(id) === !end) return;
  const ids = end ? before.filter((each) => each !== id) : [...before, id];
  if (ids.length > 0) tx.write(list, ids);
  else tx.remove(list);
}

/** With `isStale`, due work brings its message up to date at once: no press will, or a crash may stop the one that would. */
export async function saveDuel(
  tx: Transaction,
  { play, scope }: Caller,
  changed: Duel,
  { isStale = false } = {},
): Promise<Duel> {
  const duel = { ...changed, changes: changed.changes + 1 };
  tx.write(duelKinds.duel(scope, duel.id), duel);
  await schedule(tx, { task: DUEL_TASK, scope, subject: duel.id }, isStale ? play.now() : nextDue(duel));
  // One player's damaged list must not stop the other's moves. Once it is set aside, each move lists its duel again.
  for (const player of duel.players)
    if (player) await unlessUnreadable(relist(tx, duelKinds.open(scope, player.id), duel));
  const race = duel.game !== 'hangman' && (await tx.read(contestKinds.contest(scope, raceOf(duel))));
  const closesAt = duel.end ? duel.since : deadlineOf(duel);
  if (race && race.closesAt !== closesAt) await writeContest(tx, scope, { ...race, closesAt });
  return duel;
}

export function quietKey(scope: string, host: Person, guest: Person): Key<{ until: number }> {
  return duelKinds.quiet(scope, pseudonym(scope, `${host.id}.${guest.id}`));
}

async function addResult(
  tx: Transaction,
  scope: string,
  own: Person,
  rival: Person,
  as: 'won' | 'lost' | 'drawn',
): Promise<number> {
  const key = duelKinds.rivalry(scope, `${own.id}.${rival.id}`);
  const before = (await tx.read(key)) ?? { won: 0, lost: 0, drawn: 0 };
  const after = { ...before, rivalName: rival.name, [as]: before[as] + 1 };
  tx.write(key, after);
  return after.won;
}

/** The ending and the pair's record are one write, so it is counted once. */
export async function endDuel(
  tx: Transaction,
  caller: Caller,
  duel: Duel,
  how: DuelEnd['how'],
  winner?: Side,
): Promise<Duel> {
  const { play, scope } = caller;
  const [guest, host] = duel.players;
  const end: DuelEnd = { how, winner };
  if (guest && host && (how === 'played' || winner !== undefined)) {
    const resultOf = (own: Side): 'won' | 'lost' | 'drawn' => {
      if (winner === undefined) return 'drawn';
      return winner === own ? 'won' : 'lost';
    };
    end.wins = [
      await addResult(tx, scope, guest, host, resultOf(0)),
      await addResult(tx, scope, host, guest, resultOf(1)),
    ];
  }
  // Otherwise inviting again and again would mention them again and again.
  if (guest && host && (how === 'declined' || (!duel.isAccepted && duel.wasReminded && how !== 'lapsed')))
    tx.write(quietKey(scope, host, guest), { until: play.now() + QUIET_FOR });
  return saveDuel(tx, caller, { ...duel, end, since: play.now() }, { isStale: true });
}

/** A damaged board throws, so nobody runs out of time while they cannot move. */
export async function hasLostBoard(
  from: Pick<Transaction, 'read'>,
  caller: Caller,
  duel: Duel,
): Promise<boolean> {
  if (duel.game !== 'hangman' || !duel.isAccepted) return false;
  return !(await from.read(gameNamed(caller, duel.game).keys.session(caller.scope, turnsPlace(duel.id))));
}

/** A duel as it stands, under the server's lock. Its deadline holds whether or not the due work has run. */
export async function currentDuel(tx: Transaction, caller: Caller, id: string): Promise<Duel> {
  await tx.lock(serverLock(caller.scope));
  const duel = (await tx.read(duelKinds.duel(caller.scope, id))) ?? refuse({ code: 'duelGone' });
  if (duel.end) return duel;
  const needed = duel.isForAnyone ? duel.players.slice(1) : duel.players;
  if (
    needed.some((player) => !player || isBanned(caller, player.id)) ||
    (await hasLostBoard(tx, caller, duel))
  )
    return endDuel(tx, caller, duel, 'calledOff');
  if (caller.play.now() < deadlineOf(duel)) return duel;
  const late = laggard(duel);
  return duel.isAccepted && late !== undefined
    ? endDuel(tx, caller, duel, 'timedOut', otherSide(late))
    : endDuel(tx, caller, duel, 'lapsed');
}

export function changeDuel(
  caller: Caller,
  id: string,
  change: (tx: Transaction, duel: Duel) => Promise<Duel> | Duel = (_, duel) => duel,
): Promise<Duel> {
  return caller.play.store.transact(serverLock(caller.scope), async (tx) =>
    change(tx, await currentDuel(tx, caller, id)),
  );
}

export function ownSide({ player }: Caller, duel: Duel): Side {
  return sideOf(duel, player.id) ?? refuse({ code: 'notYourDuel' });
}

export async function resign(tx: Transaction, caller: Caller, duel: Duel): Promise<Duel> {
  return duel.end ? duel : endDuel(tx, caller, duel, 'resigned', otherSide(ownSide(caller, duel)));
}
