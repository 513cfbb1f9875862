import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Ranking } from '../../src/engine/indexes.ts';

it('ranks as a fresh count would, after any changes', () => {
  const change = fc.tuple(fc.constantFrom(...'abcdefgh'), fc.nat(5));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 60 }), (changes) => {
      const points = new Map<string, number>();
      const ranking = new Ranking<{ id: string; points: number }>((a, b) => b.points - a.points, []);
      const entry = (id: string, n = 0) => (n > 0 ? { id, points: n } : undefined);
      for (const [id, to] of changes) {
        ranking.replace(entry(id, points.get(id)), entry(id, to));
        points.set(id, to);
      }
      const expected = [...points]
        .filter(([, n]) => n > 0)
        .sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
      expect(ranking.slice(0, 99).map((entry) => [entry.id, entry.points])).toEqual(expected);
      for (const [id, n] of expected)
        expect(ranking.rankOf({ id, points: n })).toBe(1 + expected.filter(([, other]) => other > n).length);
    }),
    { seed: 3 },
  );
});
