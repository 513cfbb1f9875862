import { type Key, tryDecode } from '../../store/format.ts';
import { directScope, keyAt, keys } from '../../store/keys.ts';
import type { Person, Session } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import type { Transaction } from '../../store/transaction.ts';
import { GAMES } from '../games.ts';
import { lockFor, serverLock } from '../locks.ts';
import { markerKey, readMarker } from '../marker.ts';
import { forgetBests } from '../maze/bests.ts';
import type { Caller, Play } from '../play.ts';
import { allowanceOf } from '../scores/credit.ts';

function singlesOut(capped: Session['capped'], user: string): boolean {
  return capped !== 'everyone' && capped.includes(user);
}

function namesUser({ starter, movers, capped }: Session, user: string): boolean {
  return starter?.id === user || user in movers || singlesOut(capped, user);
}

function without<T>(record: Record<string, T>, user: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([id]) => id !== user));
}

function unless(person: Person | null, user: string): Person | null {
  return person?.id === user ? null : person;
}

function anonymised(session: Session, user: string): Session {
  return {
    ...session,
    starter: unless(session.starter, user),
    capped: singlesOut(session.capped, user) ? 'everyone' : session.capped,
    movers: without(session.movers, user),
    lastMover: session.lastMover === user ? undefined : session.lastMover,
    claims: session.claims.filter(({ by }) => by !== user),
  };
}

/** Private games go; a shared one plays on without the user's name. */
async function forgetInGames(store: Store, scope: string, user: string): Promise<void> {
  for (const game of Object.values(GAMES)) {
    for await (const [slot, seen] of store.scan(game.keys.session(scope))) {
      if (!namesUser(seen, user)) continue;
      const key = game.keys.session(scope, slot);
      await store.transact(key.path, async (tx) => {
        const session = await tx.read(key);
        if (slot.endsWith(`.${user}`) || scope === directScope(user)) {
          tx.remove(key);
          tx.remove(game.keys.puzzle(scope, slot));
        } else if (session) tx.write(key, anonymised(session, user));
      });
    }
  }
}

async function disown<Entry extends { author: Person | null }>(
  tx: Transaction,
  key: Key<Entry[]>,
  user: string,
): Promise<void> {
  const entries = await tx.read(key);
  if (!entries?.some(({ author }) => author?.id === user)) return;
  tx.write(
    key,
    entries.map((entry) => ({ ...entry, author: unless(entry.author, user) })),
  );
}

/** Resolves to the open contests that the user had entered. */
async function forgetInServer(tx: Transaction, play: Play, scope: string, user: string): Promise<string[]> {
  const entered: string[] = [];
  for await (const [id, contest] of play.store.scan(keys.contest(scope))) {
    const { host, entries, closesAt } = contest;
    if (host?.id !== user && !entries[user]) continue;
    if (entries[user] && closesAt > play.now()) entered.push(id);
    tx.write(keys.contest(scope, id), {
      ...contest,
      host: unless(host, user),
      entries: without(entries, user),
    });
  }
  await disown(tx, keys.mazeIndex(scope), user);
  await disown(tx, keys.packIndex(scope), user);
  await forgetBests(tx, play.store, scope, user);
  play.rankings.write(tx, scope, user, undefined);
  return entered;
}

function isDamaged(path: string, text: string): boolean {
  const key = keyAt(path);
  return path.includes(':set-aside:') || (key !== undefined && tryDecode(key, text) === undefined);
}

async function removeWhere(
  store: Store,
  scope: string,
  test: (path: string, text: string) => boolean,
): Promise<void> {
  for await (const [path, text] of store.texts(`${scope}:`)) {
    if (test(path, text)) await store.transact(lockFor(path), (tx) => tx.remove({ path }));
  }
}

/** A damaged record cannot be edited, so one that has the user's id in it goes whole. */
function forgetInDamaged(store: Store, scope: string, user: string): Promise<void> {
  return removeWhere(store, scope, (path, text) => (path + text).includes(user) && isDamaged(path, text));
}

/** Every step may be repeated, so asking again completes a deletion that was cut short. */
export async function forgetCaller(caller: Caller): Promise<void> {
  const {
    play,
    scope,
    player: { id },
  } = caller;
  await forgetInDamaged(play.store, scope, id);
  await forgetInGames(play.store, scope, id);
  await play.store.transact(serverLock(scope), async (tx) => {
    const cap = await allowanceOf(tx, caller, id, await tx.read(keys.player(scope, id)));
    const earlier = (await readMarker(tx, caller, id))?.contests ?? [];
    const contests = [...earlier, ...(await forgetInServer(tx, play, scope, id))];
    if (cap.used > 0 || contests.length > 0) tx.write(markerKey(scope, id), { ...cap, contests });
  });
  // In a DM there is nobody else to keep the mazes for.
  if (scope !== directScope(id)) return;
  await removeWhere(play.store, scope, (path) => /:(channel-maze|saved-maze|mazes):/.test(path));
}

export function forgetScope(store: Store, scope: string): Promise<void> {
  return removeWhere(store, scope, () => true);
}

/** For the operator: everywhere, and with no marker left. */
export async function forgetUser(play: Play, user: string): Promise<void> {
  await forgetScope(play.store, directScope(user));
  for await (const scope of play.store.scopes()) {
    await forgetInDamaged(play.store, scope, user);
    await forgetInGames(play.store, scope, user);
    await play.store.transact(serverLock(scope), async (tx) => {
      await forgetInServer(tx, play, scope, user);
      tx.remove(markerKey(scope, user));
    });
  }
}
