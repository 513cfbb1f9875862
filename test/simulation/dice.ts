import { pick, seededRandom } from '../../src/games/random.ts';

export function diceFor(seed: string) {
  const below = seededRandom(seed);
  return {
    below,
    between: (least: number, most: number) => least + below(most - least + 1),
    percent: (chance: number) => below(100) < chance,
    pick: <T>(items: readonly T[]) => pick(items, below),
  };
}

export type Dice = ReturnType<typeof diceFor>;
