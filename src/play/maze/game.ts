import { type CellSet, union } from '../../games/maze/cell-set.ts';
import { generateMaze, type MazeSize } from '../../games/maze/generate.ts';
import {
  type MazeMove,
  type MazeNotice,
  type MazeState,
  mazeOutcome,
  playMaze,
  scoreMaze,
  startMaze,
} from '../../games/maze/rules.ts';
import { type MazeView, viewMaze } from '../../games/maze/view.ts';
import { seededRandom } from '../../games/random.ts';
import { keys } from '../../store/keys.ts';
import type { Best, MazePuzzle } from '../../store/records.ts';
import type { Board } from '../board.ts';
import { MINUTE } from '../calendar.ts';
import type { Game, Opening, Turn } from '../game.ts';
import type { Caller } from '../play.ts';
import { startGame } from '../starting.ts';
import { type Place, SHARED } from '../table.ts';
import { addBest, readBests } from './bests.ts';
import { isInLibrary } from './library.ts';

export interface MazeGame {
  state: MazeState;
  puzzle: MazePuzzle;
  move: MazeMove;
  notice: MazeNotice;
  view: MazeView & { name?: string; bests?: readonly Best[] };
}

export function openMaze({ play }: Caller, puzzle: MazePuzzle): Opening<MazeGame> {
  // Only a maze generated just now, without a seed, is one that nobody can know.
  return {
    state: startMaze(puzzle.maze, puzzle.fog, play.random),
    puzzle,
    capped: puzzle.size ? [] : 'everyone',
  };
}

function generate({ play }: Caller, size: MazeSize, fog: boolean, seed?: string): MazePuzzle {
  if (seed !== undefined) return { maze: generateMaze(size, seededRandom(seed)), fog };
  return { maze: generateMaze(size, play.random), fog, size };
}

/** A maze generated for the channel stays as the channel's maze; a private one is the player's alone. */
function openGenerated(
  { caller, tx }: Turn<MazeGame>,
  puzzle: MazePuzzle,
  shared: boolean,
): Opening<MazeGame> {
  const { play, scope, channel } = caller;
  if (shared) tx.write(keys.channelMaze(scope, channel), { maze: puzzle.maze, setAt: play.now() });
  return openMaze(caller, puzzle);
}

async function libraryName(
  { caller, tx }: Turn<MazeGame>,
  { name, maze }: MazePuzzle,
): Promise<string | undefined> {
  return name !== undefined && (await isInLibrary(tx, caller.scope, name, maze)) ? name : undefined;
}

/** A walk over more rows than this moves to the puzzle's record, so that the one every move writes stays small. */
const MOST_ROWS_WALKED = 64;

function wholeWalk(puzzle: MazePuzzle, state: MazeState): CellSet {
  return union(puzzle.walked ?? {}, state.walked);
}

export const maze: Game<MazeGame> = {
  name: 'maze',
  keys: keys.maze,
  outcome: mazeOutcome,
  score: scoreMaze,
  idleLimit: () => 10 * MINUTE,
  contest: (caller) => openMaze(caller, generate(caller, 'medium', true)),

  async move(turn, state, move) {
    const puzzle = await turn.puzzle();
    const step = playMaze(puzzle.maze, state, move);
    if (!('state' in step) || Object.keys(step.state.walked).length <= MOST_ROWS_WALKED) return step;
    turn.tx.write(turn.puzzleKey, { ...puzzle, walked: wholeWalk(puzzle, step.state) });
    return { ...step, state: { ...step.state, walked: {} } };
  },

  async view(turn, state, reveal) {
    const puzzle = await turn.puzzle();
    const shelved = reveal ? await libraryName(turn, puzzle) : undefined;
    const bests = shelved ? await readBests(turn.tx, turn.caller.scope, shelved) : undefined;
    const shown = reveal ? { ...state, walked: wholeWalk(puzzle, state) } : state;
    return { name: puzzle.name, bests, ...viewMaze(puzzle.maze, shown, reveal) };
  },

  async again(turn, shared) {
    const { walked: _, ...puzzle } = await turn.puzzle();
    if (!puzzle.size) return openMaze(turn.caller, puzzle);
    return openGenerated(turn, generate(turn.caller, puzzle.size, puzzle.fog), shared);
  },

  /** A result shared by several goes to whoever did most of it. */
  async onWin(turn, { state: { moves, par }, movers }) {
    const name = await libraryName(turn, await turn.puzzle());
    const [leader] = Object.entries(movers).sort(([, a], [, b]) => b.progress - a.progress);
    if (!name || !leader) return;
    await addBest(turn.tx, turn.caller.scope, name, {
      player: { id: leader[0], name: leader[1].name },
      moves,
      par,
    });
  },
};

export function startNewMaze(
  caller: Caller,
  place: Place,
  { size, fog, seed }: { size: MazeSize; fog: boolean; seed?: string },
): Promise<Board<MazeGame>> {
  return startGame(caller, maze, place, async (table) =>
    openGenerated(table, generate(caller, size, fog, seed), place === SHARED),
  );
}
