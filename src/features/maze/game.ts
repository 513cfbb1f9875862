import type { Caller, Game, Opening, Seat } from '../../engine/contract.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Board } from '../../engine/sessions/board.ts';
import { isOrdinary, type Place, SHARED } from '../../engine/sessions/place.ts';
import { startGame } from '../../engine/sessions/starting.ts';
import { isNewTo, venueOf } from '../../engine/sessions/venue.ts';
import { type CellSet, union } from '../../games/maze/cell-set.ts';
import { type Maze, type MazeKind, twistsOf } from '../../games/maze/maze.ts';
import { mazeOutcome, playMaze, scoreMaze } from '../../games/maze/rules.ts';
import type { MazeMove, MazeState } from '../../games/maze/state.ts';
import { viewMaze } from '../../games/maze/view.ts';
import { MINUTE } from '../../games/time.ts';
import { addBests, addUnsavedWin, readBests } from './bests.ts';
import { isContested, whyWithheld } from './contested.ts';
import { libraryName, libraryNames } from './library.ts';
import { generate, type MazeOrder, openMaze, openRound } from './openings.ts';
import { type MazeBackdrop, type MazeGame, mazeKinds, noteInView, writeChannelMaze } from './records.ts';

/** A maze generated for the channel stays as the channel's maze; a private one is the player's alone. */
async function openGenerated(
  { caller, tx, place }: Seat<MazeGame>,
  order: MazeOrder,
): Promise<Opening<MazeGame>> {
  const backdrop = await generate(caller, order);
  if (place === SHARED) writeChannelMaze(tx, caller, backdrop);
  return openMaze(caller, backdrop);
}

/** A walk over more rows than this moves to the backdrop's record, so that the one every move writes stays small. */
const MOST_ROWS_WALKED = 64;

function wholeWalk(backdrop: MazeBackdrop, state: MazeState): CellSet {
  return union(backdrop.walked ?? {}, state.walked);
}

/** The kind of generated maze that is most like it. */
function kindLike(like: Maze): MazeKind {
  const [first, second] = twistsOf(like);
  if (!first) return 'classic';
  return !second && (first === 'ice' || first === 'minotaur') ? first : 'mixed';
}

function isHint(move: MazeMove): boolean {
  return 'action' in move && move.action === 'hint';
}

async function requireHints(seat: Seat<MazeGame>, puzzle: Maze): Promise<void> {
  const { hints } = await venueOf(seat);
  if (!hints) refuse({ code: 'noHintHere' });
  if (hints === 'unlessContested' && (await isContested(seat, puzzle))) refuse({ code: 'mazeContested' });
}

export const maze: Game<MazeGame> = {
  name: 'maze',
  keys: mazeKinds,
  outcome: mazeOutcome,
  score: scoreMaze,
  isCostly: isHint,
  idleLimit: () => 10 * MINUTE,
  hold: { beginsWith: () => true, stops: () => true },

  traces: ({ scope, channel }) => [mazeKinds.channelMaze(scope, channel)],

  // A puzzle is costly to make, so only the first is made now.
  contestRounds: async (dealer, occasion) => [await openRound(dealer, occasion)],

  async move(context, state, move) {
    const backdrop = await context.backdrop();
    if (isHint(move)) await requireHints(context, backdrop.maze);
    const step = playMaze(backdrop.maze, state, move);
    if (!('state' in step) || Object.keys(step.state.walked).length <= MOST_ROWS_WALKED) return step;
    context.tx.write(context.backdropKey, { ...backdrop, walked: wholeWalk(backdrop, step.state) });
    return { ...step, state: { ...step.state, walked: {} } };
  },

  async view(context, state, reveal) {
    const backdrop = await context.backdrop();
    const { tx, caller } = context;
    // A move in a maze without a name costs no look at the library.
    const name = reveal || backdrop.name ? await libraryName(tx, caller.scope, backdrop) : undefined;
    const bests = reveal && name ? await readBests(tx, caller.scope, name) : undefined;
    const shown = reveal ? { ...state, walked: wholeWalk(backdrop, state) } : state;
    // Par is explained only on a first board and an ending, so no other move reads the player's record.
    const isNewcomer = (!state.last || reveal || state.closest === 0) && (await isNewTo('maze', context));
    const withheldBy = reveal ? await whyWithheld(context, backdrop.maze) : undefined;
    return { name, bests, isNewcomer, withheldBy, ...viewMaze(backdrop.maze, shown, reveal && !withheldBy) };
  },

  async again(context) {
    const { caller, tx } = context;
    const backdrop = await context.backdrop();
    if (backdrop.size) return openGenerated(context, backdrop);
    return openMaze(caller, {
      maze: backdrop.maze,
      name: await libraryName(tx, caller.scope, backdrop),
      fog: backdrop.fog,
    });
  },

  /** A result shared by several goes to whoever did most of it. */
  async onWin(context, { state: { moves, par, hints }, movers }) {
    const { tx, caller } = context;
    const [leader] = Object.entries(movers).sort(([, a], [, b]) => b.progress - a.progress);
    if (!leader || hints) return;
    const win = { player: { id: leader[0], name: leader[1].name }, moves, par };
    const backdrop = await context.backdrop();
    const names = await libraryNames(tx, caller.scope, backdrop);
    for (const name of names) await addBests(tx, caller.scope, name, [win]);
    if (names.length === 0 && isOrdinary(context.place)) await addUnsavedWin(tx, caller, backdrop.maze, win);
  },

  async onFocus(seat) {
    if (isOrdinary(seat.place)) noteInView(seat.tx, seat.caller, (await seat.backdrop()).maze);
  },

  rematchWish: (wish, { maze: raced }) => (wish.name === undefined ? wish : { kind: kindLike(raced) }),
};

export function startNewMaze(caller: Caller, place: Place, order: MazeOrder): Promise<Board<MazeGame>> {
  return startGame(caller, maze, place, (seat) => openGenerated(seat, order));
}
