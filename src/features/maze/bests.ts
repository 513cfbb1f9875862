import type { Caller } from '../../engine/contract.ts';
import { nameId } from '../../engine/names.ts';
import type { Maze } from '../../games/maze/maze.ts';
import type { Kind } from '../../store/kind.ts';
import type { Store } from '../../store/store.ts';
import type { Reader, Transaction } from '../../store/transaction.ts';
import { type Best, fingerprintOf, mazeKinds } from './records.ts';

const BESTS_KEPT = 5;
const UNSAVED_WINS_KEPT = 10;

export async function readBests(reader: Reader, scope: string, name: string): Promise<Best[]> {
  return (await reader.read(mazeKinds.bests(scope, nameId(name)))) ?? [];
}

/** Starts differ, so results rank by moves over par, and then by the longer route. One a player. */
export async function addBests(tx: Transaction, scope: string, name: string, results: Best[]): Promise<void> {
  if (results.length === 0) return;
  const ranked = [...(await readBests(tx, scope, name)), ...results].sort(
    (a, b) => a.moves - a.par - (b.moves - b.par) || b.par - a.par,
  );
  const bests = ranked.filter((best) => best === ranked.find(({ player }) => player.id === best.player.id));
  tx.write(mazeKinds.bests(scope, nameId(name)), bests.slice(0, BESTS_KEPT));
}

export async function addUnsavedWin(
  tx: Transaction,
  { play, scope, channel }: Caller,
  maze: Maze,
  win: Best,
): Promise<void> {
  const key = mazeKinds.unsavedWins(scope, channel);
  const wins = [
    ...((await tx.read(key)) ?? []),
    { ...win, fingerprint: fingerprintOf(maze), at: play.now() },
  ];
  tx.write(key, wins.slice(-UNSAVED_WINS_KEPT));
}

export async function unsavedWinsAt(reader: Reader, { scope, channel }: Caller, maze: Maze): Promise<Best[]> {
  return ((await reader.read(mazeKinds.unsavedWins(scope, channel))) ?? [])
    .filter(({ fingerprint }) => fingerprint === fingerprintOf(maze))
    .map(({ player, moves, par }) => ({ player, moves, par }));
}

/** One player's, or with no `user` everyone's. */
export async function forgetBests(
  tx: Transaction,
  store: Store,
  scope: string,
  user?: string,
): Promise<void> {
  for (const kind of [mazeKinds.bests, mazeKinds.unsavedWins] as Kind<Best[]>[]) {
    for await (const [id, bests] of store.scan(kind(scope))) {
      const others = bests.filter(({ player }) => user && player.id !== user);
      if (others.length === 0) tx.remove(kind(scope, id));
      else if (others.length < bests.length) tx.write(kind(scope, id), others);
    }
  }
}
