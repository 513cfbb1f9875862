/** Keeps each value for at least a span of time. A limit by count would let one busy server push out what others need. */
export class Recent<T> {
  readonly #spanMs: number;
  readonly #now: () => number;
  #newer = new Map<string, T>();
  #older = new Map<string, T>();
  #spanStart = 0;

  constructor(spanMs: number, now: () => number) {
    this.#spanMs = spanMs;
    this.#now = now;
  }

  get(key: string): T | undefined {
    return this.#newer.get(key) ?? this.#older.get(key);
  }

  set(key: string, value: T): void {
    const now = this.#now();
    if (Math.abs(now - this.#spanStart) > this.#spanMs)
      [this.#older, this.#newer, this.#spanStart] = [this.#newer, new Map(), now];
    this.#newer.set(key, value);
  }
}
