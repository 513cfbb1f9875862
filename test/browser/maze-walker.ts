import type { Visitor } from './visitor.ts';

const STEPS = [
  { key: 'ArrowUp', button: '⬆️', down: -1, right: 0 },
  { key: 'ArrowDown', button: '⬇️', down: 1, right: 0 },
  { key: 'ArrowLeft', button: '⬅️', down: 0, right: -1 },
  { key: 'ArrowRight', button: '➡️', down: 0, right: 1 },
];

type Step = (typeof STEPS)[number];

/** The shortest way to a door, worked out from the picture on the latest board alone. */
export async function routeOnScreen(visitor: Visitor): Promise<Step[]> {
  const picture = (await visitor.latest.locator('pre').textContent()) ?? '';
  const grid = picture.split('\n').map((line) => [...line]);
  const row = grid.findIndex((cells) => cells.includes('🙂'));
  const queue = [{ row, column: grid[row]?.indexOf('🙂') ?? 0, route: [] as Step[] }];
  for (const from of queue) {
    for (const step of STEPS) {
      const to = {
        row: from.row + step.down,
        column: from.column + step.right,
        route: [...from.route, step],
      };
      const cells = grid[to.row] ?? [];
      if (cells[to.column] === '🚪') return to.route;
      if (cells[to.column] !== '⬜') continue;
      cells[to.column] = 'seen';
      queue.push(to);
    }
  }
  throw new Error(`No way out of:\n${picture}`);
}
