import type { Key } from '../store/format.ts';
import { type Kind, keys } from '../store/keys.ts';
import { DAY, nextMidnight } from './calendar.ts';
import { GAMES } from './games.ts';
import { lockFor, serverLock } from './locks.ts';
import type { Caller, Play } from './play.ts';
import { setAside } from './set-aside.ts';

/** How long a record outlives its last use. */
const KEEP = { contest: 7 * DAY, endedGame: 30 * DAY, liveGame: 180 * DAY, channelMaze: 180 * DAY };

/** Removes each stale record of a kind, with those that belong to it. */
async function sweep<T>(
  { store }: Play,
  scope: string,
  kind: Kind<T>,
  isStale: (record: T, id: string) => boolean | Promise<boolean>,
  companions: (record: T, id: string) => Key<unknown>[] = () => [],
): Promise<void> {
  for await (const [id, seen] of store.scan(kind(scope))) {
    if (!(await isStale(seen, id))) continue;
    const key = kind(scope, id);
    await store.transact(lockFor(key.path), async (tx) => {
      // It may have been used since the scan.
      const record = await tx.read(key);
      if (record === undefined || !(await isStale(record, id))) return;
      for (const each of [key, ...companions(record, id)]) tx.remove(each);
    });
  }
}

async function tidy(play: Play, scope: string): Promise<void> {
  const now = play.now();
  const isGone = async (key: Key<unknown>): Promise<boolean> =>
    (await play.store.readText(key.path)) === undefined;
  await sweep(play, scope, keys.marker, ({ until }) => until <= now);
  await sweep(
    play,
    scope,
    keys.contest,
    ({ closesAt }) => closesAt + KEEP.contest <= now,
    ({ game }, id) => [GAMES[game].keys.opening(scope, id)],
  );
  await sweep(play, scope, keys.series, ({ contest }) => isGone(keys.contest(scope, contest)));
  for (const game of Object.values(GAMES)) {
    await sweep(
      play,
      scope,
      game.keys.session,
      ({ movedAt, outcome }, slot) => {
        const contest = /^c\d+/.exec(slot)?.[0];
        if (contest) return movedAt + KEEP.contest <= now && isGone(keys.contest(scope, contest));
        return movedAt + (outcome ? KEEP.endedGame : KEEP.liveGame) <= now;
      },
      (_, slot) => [game.keys.puzzle(scope, slot)],
    );
  }
  await sweep(
    play,
    scope,
    keys.channelMaze,
    ({ setAt }, channel) => setAt + KEEP.channelMaze <= now && isGone(keys.maze.session(scope, channel)),
  );
}

/** Once a day, at a server's first use after midnight: no timer, and no scan of other servers. */
export async function tidyIfDue(caller: Caller): Promise<void> {
  const { play, scope, settings } = caller;
  const key = keys.tidying(scope);
  const isDue = (last: { dueAt: number } | undefined): boolean => (last?.dueAt ?? 0) <= play.now();
  const last = await play.store.read(key).catch(async (error: unknown) => {
    // No player ever meets this record, so none would be offered the button.
    if (!(await setAside(caller, 'tidying:'))) throw error;
    return undefined;
  });
  if (!isDue(last)) return;
  const isOurs = await play.store.transact(serverLock(scope), async (tx) => {
    if (!isDue(await tx.read(key))) return false;
    tx.write(key, { dueAt: nextMidnight(play.now(), settings.timeZone) });
    return true;
  });
  if (isOurs) await tidy(play, scope);
}
