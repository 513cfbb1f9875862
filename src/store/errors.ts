/** The store cannot be used as asked. The message is one sentence for the operator. */
export class StoreRefused extends Error {}

/** The database did not answer, or did not take a write. Trying again later may work. */
export class StoreUnavailable extends Error {
  constructor(cause: unknown) {
    super(`The database failed: ${cause instanceof Error ? cause.message : String(cause)}`);
  }
}

/** Carries no cause: a parser's message would quote the record, and with it an answer. */
export class UnreadableRecord extends Error {
  readonly path: string;

  constructor(path: string) {
    super(`The record ${path} cannot be read`);
    this.path = path;
  }
}
