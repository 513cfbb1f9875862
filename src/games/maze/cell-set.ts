import type { Cell } from './maze.ts';

/** A hexadecimal bit mask for each row that has members: plain JSON, and small even in a large maze. */
export type CellSet = Readonly<Record<string, string>>;

function maskOf(set: CellSet, row: number): bigint {
  return BigInt(`0x${set[row] ?? 0}`);
}

export function hasCell(set: CellSet, [row, col]: Cell): boolean {
  return ((maskOf(set, row) >> BigInt(col)) & 1n) === 1n;
}

export function withCells(set: CellSet, cells: readonly Cell[]): CellSet {
  const grown = { ...set };
  for (const [row, col] of cells) {
    if (row >= 0 && col >= 0) grown[row] = (maskOf(grown, row) | (1n << BigInt(col))).toString(16);
  }
  return grown;
}

export function union(a: CellSet, b: CellSet): CellSet {
  const rows = Object.keys({ ...a, ...b }).map(Number);
  return Object.fromEntries(rows.map((row) => [row, (maskOf(a, row) | maskOf(b, row)).toString(16)]));
}
