import { basename } from 'node:path';
import { askFirst } from '../../engine/asking.ts';
import type { Caller } from '../../engine/contract.ts';
import { byName, isSameName, nameId } from '../../engine/names.ts';
import { refuse } from '../../engine/refusal.ts';
import { bundledTextFiles } from '../../files/bundled.ts';
import { readBundledMaze } from '../../files/mazes/read.ts';
import { isPuzzle, type Maze, sizeOf, twistsOf } from '../../games/maze/maze.ts';
import { parFrom } from '../../games/maze/solve.ts';
import { serverLock } from '../../store/kind.ts';
import type { Reader, Transaction } from '../../store/transaction.ts';
import { addBests, readBests, unsavedWinsAt } from './bests.ts';
import { fingerprintOf, isSameMaze, type MazeEntry, mazeKinds } from './records.ts';

export const MAZES_A_SERVER = 200;
export const MAZES_AN_AUTHOR = 50;

export interface NamedMaze {
  readonly name: string;
  readonly maze: Maze;
}

let bundled: NamedMaze[] | undefined;

export function bundledMazes(): readonly NamedMaze[] {
  bundled ??= bundledTextFiles('mazes').map((path) => ({
    name: basename(path, '.txt'),
    maze: readBundledMaze(path),
  }));
  return bundled;
}

async function savedMazes(reader: Reader, scope: string): Promise<MazeEntry[]> {
  return (await reader.read(mazeKinds.mazeIndex(scope))) ?? [];
}

function named<T extends { name: string }>(items: readonly T[], name: string): T | undefined {
  return items.find((item) => isSameName(item.name, name));
}

function entryFor({ name, maze }: NamedMaze, author: MazeEntry['author']): MazeEntry {
  const entry = { name, author, ...sizeOf(maze), fingerprint: fingerprintOf(maze) };
  if (!isPuzzle(maze)) return entry;
  return { ...entry, puzzleKinds: twistsOf(maze), par: maze.start ? parFrom(maze, maze.start) : undefined };
}

/** The server's own come first, and win over a maze of the same name that a later version bundles. */
export async function listMazes({ play, scope }: Caller): Promise<(MazeEntry & { isBundled?: true })[]> {
  const saved = await savedMazes(play.store, scope);
  const shipped = bundledMazes().filter(({ name }) => !named(saved, name));
  const entries = shipped.map((maze) => ({ ...entryFor(maze, null), isBundled: true as const }));
  return [...saved, ...entries.sort((a, b) => (a.par ?? 0) - (b.par ?? 0))];
}

export async function findMaze(reader: Reader, scope: string, name: string): Promise<NamedMaze | undefined> {
  const entry = named(await savedMazes(reader, scope), name);
  if (!entry) return named(bundledMazes(), name);
  const maze = await reader.read(mazeKinds.savedMaze(scope, nameId(name)));
  return maze && { name: entry.name, maze };
}

/** What the library calls this very maze now: `name` if that still holds, else any name it is saved under. */
export async function libraryName(
  reader: Reader,
  scope: string,
  { maze, name }: { maze: Maze; name?: string },
): Promise<string | undefined> {
  const found = name === undefined ? undefined : await findMaze(reader, scope, name);
  if (found && isSameMaze(found.maze, maze)) return found.name;
  const fingerprint = fingerprintOf(maze);
  return (await savedMazes(reader, scope)).find((entry) => entry.fingerprint === fingerprint)?.name;
}

/** Every name that this very maze has. They share their results. */
export async function libraryNames(
  reader: Reader,
  scope: string,
  shown: { maze: Maze; name?: string },
): Promise<string[]> {
  const saved = await savedMazes(reader, scope);
  const same = [
    ...saved.filter(({ fingerprint }) => fingerprint === fingerprintOf(shown.maze)),
    ...bundledMazes().filter(({ name, maze }) => isSameMaze(maze, shown.maze) && !named(saved, name)),
  ];
  const own = await libraryName(reader, scope, shown);
  return [...new Set([...(own ? [own] : []), ...same.map(({ name }) => name)])];
}

function mayChange({ player, isModerator }: Caller, entry: MazeEntry): boolean {
  return entry.author?.id === player.id || isModerator;
}

function requireRoom({ player }: Caller, saved: readonly MazeEntry[]): void {
  if (saved.length >= MAZES_A_SERVER) refuse({ code: 'libraryFull', max: MAZES_A_SERVER });
  if (saved.filter(({ author }) => author?.id === player.id).length >= MAZES_AN_AUTHOR) {
    refuse({ code: 'shelfFull', max: MAZES_AN_AUTHOR });
  }
}

/** Resolves to the different maze that had the name, if any. The name stays its first author's. */
export async function shelveMaze(
  tx: Transaction,
  caller: Caller,
  shelved: NamedMaze,
): Promise<Maze | undefined> {
  const { scope, player } = caller;
  const { name, maze } = shelved;
  await tx.lock(serverLock(scope));
  const saved = await savedMazes(tx, scope);
  const taken = named(saved, name);
  if (taken && !mayChange(caller, taken)) refuse({ code: 'notAuthor' });
  if (!taken && named(bundledMazes(), name)) refuse({ code: 'bundledMaze' });
  if (!taken) requireRoom(caller, saved);

  const before = await tx.read(mazeKinds.savedMaze(scope, nameId(name)));
  const replaced = before && !isSameMaze(before, maze) ? before : undefined;
  if (replaced && (await readBests(tx, scope, name)).length > 0)
    askFirst(caller, { code: 'replaceMaze', name }, fingerprintOf(replaced) + fingerprintOf(maze));
  if (!before || replaced) {
    const [original] = await libraryNames(tx, scope, { maze });
    const results = original ? await readBests(tx, scope, original) : await unsavedWinsAt(tx, caller, maze);
    tx.remove(mazeKinds.bests(scope, nameId(name)));
    await addBests(tx, scope, name, results);
  }
  const entry = entryFor(shelved, taken ? taken.author : player);
  tx.write(mazeKinds.mazeIndex(scope), [...saved.filter((other) => other !== taken), entry].sort(byName));
  tx.write(mazeKinds.savedMaze(scope, nameId(name)), maze);
  return replaced;
}

/** Resolves to what was deleted. */
export function deleteMaze(caller: Caller, name: string): Promise<{ name: string; maze?: Maze }> {
  const { play, scope } = caller;
  return play.store.transact(serverLock(scope), async (tx) => {
    const saved = await savedMazes(tx, scope);
    const entry = named(saved, name);
    if (!entry)
      refuse(named(bundledMazes(), name) ? { code: 'bundledToDelete' } : { code: 'unknownMaze', name });
    if (!mayChange(caller, entry)) refuse({ code: 'notAuthorToDelete' });
    const maze = await tx.read(mazeKinds.savedMaze(scope, nameId(name)));
    tx.write(
      mazeKinds.mazeIndex(scope),
      saved.filter((other) => other !== entry),
    );
    tx.remove(mazeKinds.savedMaze(scope, nameId(name)));
    tx.remove(mazeKinds.bests(scope, nameId(name)));
    return { name: entry.name, maze };
  });
}
