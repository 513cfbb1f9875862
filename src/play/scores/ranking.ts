export interface Entry {
  readonly id: string;
  readonly points: number;
}

function compare(a: Entry, b: Entry): number {
  return b.points - a.points || (a.id < b.id ? -1 : Number(a.id > b.id));
}

/** Players with points, best first, kept in order so that neither a win nor a look has to sort. */
export class Ranking {
  readonly #entries: Entry[];

  constructor(entries: Entry[]) {
    this.#entries = entries.filter(({ points }) => points > 0).sort(compare);
  }

  get size(): number {
    return this.#entries.length;
  }

  slice(from: number, to: number): Entry[] {
    return this.#entries.slice(from, to);
  }

  /** One more than the number of players ahead, so ties share a rank. */
  rankOf(points: number): number {
    return this.#indexOf({ id: '', points }) + 1;
  }

  move(id: string, from: number, to: number): void {
    if (from === to) return;
    if (from > 0) this.#entries.splice(this.#indexOf({ id, points: from }), 1);
    if (to > 0) this.#entries.splice(this.#indexOf({ id, points: to }), 0, { id, points: to });
  }

  #indexOf(entry: Entry): number {
    let [low, high] = [0, this.#entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare(this.#entries[middle] as Entry, entry) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
