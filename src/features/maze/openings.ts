import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Caller, Dealer, Occasion, Opening } from '../../engine/contract.ts';
import { COSTS, charge } from '../../engine/rate-limit.ts';
import { refuse } from '../../engine/refusal.ts';
import { generateMaze, type MazeSize } from '../../games/maze/generate.ts';
import { dailyPuzzle, generatePuzzle, LEVEL_OF_SIZE } from '../../games/maze/generate-puzzle.ts';
import { isPuzzle, type MazeKind } from '../../games/maze/maze.ts';
import { startMaze } from '../../games/maze/rules.ts';
import { seededRandom } from '../../games/random.ts';
import { Locks } from '../../store/locks.ts';
import { findMaze } from './library.ts';
import type { MazeBackdrop, MazeGame } from './records.ts';

export interface MazeOrder {
  readonly kind?: MazeKind;
  readonly size?: MazeSize;
  readonly fog?: boolean;
  readonly seed?: string;
}

const SLICE_MS = 3;
/** Else a slow database would cost every slice of every server's maze a whole write. */
const PATIENCE_MS = 10;
const turns = new Locks();
let sliceEndsAt = 0;

/** Mazes are made a slice at a time, by one server after another. Before each, the moves that have arrived are answered. */
async function giveWay({ play, scope }: Caller): Promise<void> {
  if (performance.now() < sliceEndsAt) return;
  await turns.during(scope, () =>
    turns.during('all', async () => {
      await nextTurn();
      await Promise.race([play.store.saved(), sleep(PATIENCE_MS)]);
      await nextTurn();
    }),
  );
  sliceEndsAt = performance.now() + SLICE_MS;
}

/** The one way to make a maze of any kind. It may take a while, so the server's lock must not be held. */
export async function generate(
  caller: Caller,
  { kind = 'classic', size = 'medium', fog = false, seed }: MazeOrder,
): Promise<MazeBackdrop> {
  charge(caller, COSTS.maze[kind]);
  const random = seed === undefined ? caller.play.random : seededRandom(seed);
  const pause = (): Promise<void> => giveWay(caller);
  await pause();
  const maze =
    kind === 'classic'
      ? generateMaze(size, random)
      : await generatePuzzle(kind, LEVEL_OF_SIZE[size], random, { pause, isSeeded: seed !== undefined });
  return seed === undefined ? { maze, fog, kind, size } : { maze, fog };
}

export function openMaze({ play }: Caller, backdrop: MazeBackdrop): Opening<MazeGame> {
  const fog = backdrop.fog && !isPuzzle(backdrop.maze);
  return {
    state: startMaze(backdrop.maze, fog, play.random),
    backdrop: { ...backdrop, fog },
    // Only a maze generated just now, without a seed, is one that nobody can know.
    capped: backdrop.size ? [] : 'everyone',
  };
}

/** A plain maze is raced in fog, since in full view it would be a race of thumbs. */
export async function openRound(
  { caller, tx }: Dealer,
  occasion: Occasion<MazeGame>,
): Promise<Opening<MazeGame>> {
  if ('day' in occasion) {
    const { kind, level } = dailyPuzzle(occasion.day);
    const maze = await generatePuzzle(kind, level, caller.play.random, { pause: () => giveWay(caller) });
    return { ...openMaze(caller, { maze, fog: false }), capped: [] };
  }
  const { kind, size, name } = occasion.wish;
  if (name === undefined) return openMaze(caller, await generate(caller, { kind, size, fog: true }));
  if (kind || size || occasion.rounds > 1) refuse({ code: 'namedRace' });
  const found = (await findMaze(tx, caller.scope, name)) ?? refuse({ code: 'unknownMaze', name });
  return openMaze(caller, { ...found, fog: true });
}
