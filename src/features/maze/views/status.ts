// The lines under a maze that is being played.

import type { Appearance, FramedBoard } from '../../../bot/feature.ts';
import { nameOf } from '../../../bot/lists.ts';
import { bold, dotted, lines, small } from '../../../discord/text.ts';
import type { Board } from '../../../engine/sessions/board.ts';
import type { Choice } from '../../../games/maze/advance.ts';
import type { Direction, Twist } from '../../../games/maze/maze.ts';
import { MOVES_A_HINT } from '../../../games/maze/puzzle-rules.ts';
import type { MazeNotice, PuzzleAction } from '../../../games/maze/state.ts';
import type { Bearing, MazeView, PuzzleView } from '../../../games/maze/view.ts';
import type { Catalogue } from '../../../locales/catalogue.ts';
import type { MazeGame } from '../records.ts';
import { drawTile } from './picture.ts';

/** The order of the arrows on every board. */
export const WAYS = ['left', 'up', 'down', 'right'] as const satisfies readonly Direction[];
export const STEP_ARROWS: Record<Choice, string> = { left: '⬅️', up: '⬆️', down: '⬇️', right: '➡️', wait: '⏸️' };
export const RUN_ARROWS: Record<Direction, string> = { left: '⏪', up: '⏫', down: '⏬', right: '⏩' };

const ACTION_ICONS: Record<PuzzleAction, string> = {
  wait: STEP_ARROWS.wait,
  undo: '↩️',
  restart: '🔄',
  hint: '💡',
};
const NOTICE_ICONS: Record<MazeNotice['code'], string> = {
  wall: '🧱',
  locked: '🔒',
  caught: '💥',
  nothingToUndo: '↩️',
};
const COMPASS = [
  ['↖️', '⬆️', '↗️'],
  ['⬅️', '🚪', '➡️'],
  ['↙️', '⬇️', '↘️'],
];

function compass([down, right]: Bearing): string {
  return COMPASS[down + 1]?.[right + 1] ?? '';
}

function counts({ text, mazeStyle }: Appearance, { moves, puzzle, bearing, openWays }: MazeView): string {
  // Plain text is the style for screen readers, which make little of a grid.
  const ways = mazeStyle === 'text' ? WAYS.filter((way) => openWays.includes(way)) : [];
  return lines(
    dotted(
      text.maze.moves({ n: moves }),
      puzzle && text.ending.par({ n: puzzle.par }),
      mazeStyle === 'text' && puzzle?.door && text.maze.door[puzzle.door],
      bearing && text.maze.exitLies({ arrow: compass(bearing) }),
    ),
    ways.length > 0 && text.maze.openWays({ ways: ways.map((way) => text.names.directions[way]).join(', ') }),
  );
}

function whyNothingHappened(text: Catalogue, { heldBy, notice }: Board<MazeGame>): string | undefined {
  if (heldBy !== undefined) return `🕹️ ${text.maze.steering({ name: nameOf(text, heldBy) })}`;
  return notice && `${NOTICE_ICONS[notice.code]} ${text.maze[notice.code]}`;
}

function lastPlainMove(text: Catalogue, { view: { last }, lastMover }: Board<MazeGame>): string {
  if (!last || 'action' in last) return text.maze.begin;
  const name = nameOf(text, lastMover);
  if (last.steps === 1) return `${STEP_ARROWS[last.direction]} ${name}`;
  return dotted(`${RUN_ARROWS[last.direction]} ${name}`, text.maze.cost({ n: last.steps }));
}

export function explainsPar({ header, view }: FramedBoard<MazeGame>): boolean {
  return header.explainsPar ?? view.isNewcomer;
}

function lastPuzzleMove(
  { text, mazeStyle }: Appearance,
  board: FramedBoard<MazeGame>,
  { par, chased, reached }: PuzzleView,
): string {
  const { last } = board.view;
  if (!last) return explainsPar(board) ? text.maze.parMeans({ n: par }) : text.maze.getOut;
  const isAction = 'action' in last;
  const isHint = last.isHint ?? (isAction && last.action === 'hint');
  const mover = isHint ? text.maze.hinted({ n: MOVES_A_HINT }) : nameOf(text, board.lastMover);
  const slide = !isAction && last.steps > 1 && text.maze.slid({ n: last.steps });
  return dotted(
    `${isAction ? ACTION_ICONS[last.action] : STEP_ARROWS[last.direction]} ${mover}`,
    isAction ? text.maze.did[last.action] : reached ? text.maze.reached[reached] : slide,
    chased !== undefined && `${drawTile('minotaur', mazeStyle)} ${text.maze.chased({ n: chased })}`,
  );
}

/** On a phone of 360 × 640, a board's rows and its lines of small text can be this many together. */
const ROOM = 15;
/** The twists that share a rule, and the most lines that it takes there. */
const RULES: [twists: Twist[], lines: number][] = [
  [['minotaur'], 2],
  [['ice'], 2],
  [['key', 'portal'], 1],
];

/** The rules of these twists that fit so many lines, the twists that were left out, and whether a line is left over. */
function puzzleRules(
  { text, mazeStyle }: Appearance,
  twists: readonly Twist[],
  height: number,
): { rules: string[]; untold: Twist[]; isTight: boolean } {
  const rules: string[] = [];
  const untold: Twist[] = [];
  const isBrief = height < 3 && twists.includes('ice') && twists.includes('minotaur');
  const wording = { ...text.maze.rules, ...(isBrief && text.maze.briefRules) };
  let room = height;
  for (const [about, inFull] of RULES) {
    const needed = isBrief ? 1 : inFull;
    const present = about.filter((twist) => twists.includes(twist));
    if (present.length === 0) continue;
    if (needed > room) untold.push(...present);
    else {
      room -= needed;
      rules.push(small(present.map((twist) => `${drawTile(twist, mazeStyle)} ${wording[twist]}`).join(' ')));
    }
  }
  return { rules, untold, isTight: room < 1 || untold.length > 0 };
}

function troubleLine({ maze }: Catalogue, trouble: NonNullable<PuzzleView['trouble']>): string {
  return trouble === 'caught'
    ? `💥 ${bold(maze.caught)}`
    : `🚧 ${bold(maze.stuck[trouble])} ${maze.undoHelps}`;
}

/**
 * The rules stay after the first board, for whoever joins later, unless the last move needs their room:
 * then those that the first board could not fit have their turn.
 * Trouble takes their place, so that the arrows do not move down under the player's thumb.
 */
export function statusOf(appearance: Appearance, board: FramedBoard<MazeGame>): string {
  const { text } = appearance;
  const { view, header } = board;
  const { puzzle } = view;
  const count = counts(appearance, view);
  const nothing = board.notice?.code === 'caught' ? undefined : whyNothingHappened(text, board);
  if (!puzzle) return lines(count, small(nothing ?? lastPlainMove(text, board)));

  const last = small(nothing ?? lastPuzzleMove(appearance, board, puzzle));
  const trouble = puzzle.trouble && troubleLine(text, puzzle.trouble);
  const room = ROOM - view.rows;
  const { rules, untold, isTight } = puzzleRules(appearance, puzzle.twists, room);
  if (!isTight || header.lesson) return lines(count, last, trouble ?? header.lesson ?? lines(...rules));
  if (trouble && !nothing) return lines(count, small(trouble));
  if (!view.last && !nothing) return lines(count, ...rules);
  return lines(count, last, ...puzzleRules(appearance, untold, room - 1).rules);
}
