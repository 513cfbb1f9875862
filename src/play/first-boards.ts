/** Longer than Discord usually takes, and short enough to leave a waiting `start` time to answer. */
const PATIENCE_MS = 1500;

/**
 * First boards on their way to Discord. A game whose board never arrived may be replaced at once,
 * but a rival `start` must not mistake one still in flight for that.
 */
export class FirstBoards {
  readonly #flights = new Map<string, { promise: Promise<boolean>; resolve(arrived: boolean): void }>();

  expect(gameId: string): void {
    let resolve: (arrived: boolean) => void = () => {};
    const promise = new Promise<boolean>((settle) => {
      resolve = settle;
    });
    setTimeout(resolve, PATIENCE_MS, true).unref();
    this.#flights.set(gameId, { promise, resolve });
  }

  /** Tells those who wait, then keeps the verdict until `record` has stored it. */
  async settle<T>(gameId: string, arrived: boolean, record: () => Promise<T>): Promise<T> {
    this.#flights.get(gameId)?.resolve(arrived);
    try {
      return await record();
    } finally {
      this.#flights.delete(gameId);
    }
  }

  async mayHaveArrived(gameId: string): Promise<boolean> {
    return (await this.#flights.get(gameId)?.promise) ?? false;
  }
}
