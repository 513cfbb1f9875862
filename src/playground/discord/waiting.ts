/** Conditions that are tried again each time their owner says that something happened. */
export class Waiting {
  readonly #attempts = new Set<() => void>();

  /** Resolves with the first truthy result of `check`, and rejects if it throws. */
  until<T>(check: () => T, timeoutMs: number, explain: () => string): Promise<NonNullable<T>> {
    return new Promise((resolve, reject) => {
      const stop = (): void => {
        clearTimeout(timer);
        this.#attempts.delete(attempt);
      };
      const attempt = (lastChance = false): void => {
        try {
          const result = check();
          if (!result && !lastChance) return;
          if (!result) throw new Error(explain());
          resolve(result);
        } catch (error) {
          reject(error);
        }
        stop();
      };
      const timer = setTimeout(attempt, Math.max(timeoutMs, 0), true).unref();
      this.#attempts.add(attempt);
      attempt();
    });
  }

  wake(): void {
    for (const attempt of this.#attempts) attempt();
  }
}
