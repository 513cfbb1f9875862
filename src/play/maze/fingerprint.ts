import type { Maze } from '../../games/maze/maze.ts';
import { digest } from '../../store/keys.ts';

export function fingerprintOf({ grid, start, goals }: Maze): string {
  return digest(JSON.stringify([grid, start, goals])).slice(0, 12);
}
