import { isMark, nameOf, tally } from './symbols.ts';
import type { MazeFileWarning, Refusal, Row } from './types.ts';

/** Every symbol that is neither a wall nor a mark is free. */
export interface Legend {
  walls: ReadonlySet<string>;
  /** A mark's letter that this file uses for plain cells, as in W for wall and P for path. */
  unmarked?: string | undefined;
  warning?: MazeFileWarning;
}

const FREE = new Set(' .·_⬜👣');
const USUAL_WALLS = new Set('#█⬛XxWw*%@1');
const STROKE = /[-+|\u2500-\u257f]/;
const HORIZONTAL = /[-─━═]/;
const VERTICAL = /[|│┃║]/;
/** The share of the border that makes a symbol the outer wall. */
const OUTER_WALL = 3 / 4;
/** The share of all cells beyond which a letter is too common to be a mark. */
const TOO_COMMON = 1 / 5;

/** Works out which symbols are walls, from the rows alone. */
export function findWalls(rows: readonly Row[]): Legend | Refusal {
  const cells = rows.flatMap((row) => row.cells);
  const counts = tally(cells);
  const lineOf = (symbol: string): number => rows.find((row) => row.cells.includes(symbol))?.line ?? 1;
  const unknown = (symbol: string): Refusal => ({
    problem: { code: 'mazeUnknownSymbol', line: lineOf(symbol), symbol: nameOf(symbol) },
  });

  const symbols = [...counts.keys()];
  const unmarked =
    symbols.filter((symbol) => !isMark(symbol)).length < 2
      ? symbols.find((symbol) => isMark(symbol) && (counts.get(symbol) ?? 0) > cells.length * TOO_COMMON)
      : undefined;
  const terrain = symbols.filter((symbol) => !isMark(symbol) || symbol === unmarked);
  const solid = terrain.filter((symbol) => !FREE.has(symbol));

  const misfit = terrain.find((symbol) => !/^\P{C}$/u.test(symbol));
  if (misfit) return unknown(misfit);
  // Beside upright strokes or real spaces, an underscore draws a floor between two rows.
  if (counts.has('_') && solid.length > 0 && (counts.has(' ') || counts.has('|'))) return unknown('_');

  const hasFree = solid.length < terrain.length;
  if (terrain.length < 2 || (hasFree && (solid.length === 1 || isLineDrawing(rows, solid)))) {
    return { walls: new Set(solid), unmarked };
  }
  const [first = ' ', second = ' ', ...more] = terrain;
  if (more.length > 0)
    return unknown(terrain.findLast((symbol) => symbol === ' ' || !FREE.has(symbol)) ?? second);

  const wall = chooseWall(rows, first, second);
  if (wall === undefined) {
    const line = Math.max(lineOf(first), lineOf(second));
    return { problem: { code: 'mazeWallUnclear', line, first: nameOf(first), second: nameOf(second) } };
  }
  const free = wall === first ? second : first;
  return {
    walls: new Set([wall]),
    unmarked,
    warning: { code: 'mazeWallChosen', wall: nameOf(wall), free: nameOf(free) },
  };
}

/**
 * `+--+` and its box-drawing kin, where each character is a cell. Without corners the walls would leak,
 * and where strokes are stacked the corridors run between the lines of text.
 */
function isLineDrawing(rows: readonly Row[], solid: readonly string[]): boolean {
  const isCorner = (symbol: string): boolean => !HORIZONTAL.test(symbol) && !VERTICAL.test(symbol);
  const isStacked = rows.some(({ cells }, row) =>
    cells.some((cell, col) => HORIZONTAL.test(cell) && HORIZONTAL.test(rows[row + 1]?.cells[col] ?? '')),
  );
  return solid.every((symbol) => STROKE.test(symbol)) && solid.some(isCorner) && !isStacked;
}

/** Between two symbols that could each be the wall: by the border, by custom, and by whether the paths join. */
function chooseWall(rows: readonly Row[], first: string, second: string): string | undefined {
  const pair = [first, second];
  const border = rows
    .flatMap(({ cells }, row) =>
      row === 0 || row === rows.length - 1 ? cells : [...cells.slice(0, 1), ...cells.slice(-1)],
    )
    .filter((cell) => pair.includes(cell));
  const byBorder = pair.find(
    (symbol) => border.filter((cell) => cell === symbol).length > border.length * OUTER_WALL,
  );
  const usual = pair.filter((symbol) => USUAL_WALLS.has(symbol));
  const byCustom = usual.length === 1 ? usual[0] : undefined;

  const wall = byBorder ?? byCustom;
  if (wall === undefined) return undefined;
  // A border against custom may be the rim of an open field, and 1 stands for a path almost as often as for a wall.
  const isDoubtful = byBorder === undefined ? wall === '1' : byCustom !== undefined && byCustom !== wall;
  return isDoubtful && !pathsJoin(rows, wall) ? undefined : wall;
}

function pathsJoin(rows: readonly Row[], wall: string): boolean {
  // A wall after each row keeps steps to the side from wrapping round.
  const cells = rows.flatMap((row) => [...row.cells, wall]);
  const width = cells.length / rows.length;
  const reached = new Set([cells.findIndex((cell) => cell !== wall)]);
  for (const index of reached) {
    for (const next of [index - 1, index + 1, index - width, index + width]) {
      if ((cells[next] ?? wall) !== wall) reached.add(next);
    }
  }
  return reached.size === cells.filter((cell) => cell !== wall).length;
}
