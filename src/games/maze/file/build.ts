import { type Cell, distanceToExit, exitsOf, type Maze, startsOf } from '../maze.ts';
import { WINDOW } from '../view.ts';
import { GOAL_MARKS, START_MARKS } from './symbols.ts';
import type { MazeFile, Refusal, Row } from './types.ts';
import { findWalls, type Legend } from './walls.ts';

interface Mark {
  line: number;
  symbol: string;
  cell: Cell;
}

export const PLAIN_LEGEND: Legend = { walls: new Set('#') };

/** From rows of equal length to a playable maze. Without a legend, the walls are worked out. */
export function buildMaze(rows: readonly Row[], known?: Legend): MazeFile | Refusal {
  if (isPartOfBoard(rows)) return { problem: { code: 'mazePartialBoard' } };
  const legend = known ?? findWalls(rows);
  if ('problem' in legend) return legend;

  const marks = (kind: ReadonlySet<string>): Mark[] =>
    rows.flatMap(({ line, cells }, row) =>
      cells.flatMap((symbol, col): Mark[] =>
        kind.has(symbol) && symbol !== legend.unmarked ? [{ line, symbol, cell: [row, col] }] : [],
      ),
    );
  const [start, secondStart] = marks(START_MARKS);
  if (start && secondStart) return clash(start, secondStart);
  // With two different goal letters, one means something else: E for entrance, or B for begin.
  const goals = marks(GOAL_MARKS);
  const otherGoal = goals.find(({ symbol }) => symbol !== goals[0]?.symbol);
  if (goals[0] && otherGoal) return clash(goals[0], otherGoal);

  const maze: Maze = {
    grid: rows.map(({ cells }) => cells.map((cell) => (legend.walls.has(cell) ? '#' : ' ')).join('')),
    start: start?.cell ?? null,
    goals: goals.map(({ cell }) => cell),
  };
  if (exitsOf(maze).length === 0) return { problem: { code: 'mazeNoExit' } };
  if (start && distanceToExit(maze, start.cell) === 0) {
    return { problem: { code: 'mazeStartOnExit', line: start.line } };
  }
  if (startsOf(maze).length === 0) return { problem: { code: 'mazeNoRoute' } };
  return { maze, warnings: legend.warning ? [legend.warning] : [] };
}

function clash(first: Mark, second: Mark): Refusal {
  return {
    problem: { code: 'mazeMarksClash', line: second.line, first: first.symbol, second: second.symbol },
  };
}

/** A board in fog, or the window on a scrolling maze, whose cut corridors would pass for exits. */
function isPartOfBoard(rows: readonly Row[]): boolean {
  const symbols = new Set(rows.flatMap(({ cells }) => cells));
  const fillsBoard = rows.length === WINDOW || rows[0]?.cells.length === WINDOW;
  const isInFog = symbols.has('🟦') && (symbols.has('⬛') || symbols.has('🙂'));
  return isInFog || (fillsBoard && symbols.has('🙂') && !symbols.has('🚪'));
}
