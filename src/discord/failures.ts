import { DiscordAPIError } from 'discord.js';

/** A call to Discord failed. It keeps nothing of the request, whose address holds a token. */
export class DeliveryFailed extends Error {
  /** Discord's error code, if it gave one. */
  readonly code: number | string | undefined;

  constructor(cause: unknown) {
    super(`Discord did not take a call: ${cause instanceof Error ? cause.message : String(cause)}`);
    this.code = cause instanceof DiscordAPIError ? cause.code : undefined;
  }
}

export async function delivered<T>(call: Promise<unknown>): Promise<T> {
  try {
    return (await call) as T;
  } catch (error) {
    throw new DeliveryFailed(error);
  }
}

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof DeliveryFailed && codes.includes(Number(error.code));
}
