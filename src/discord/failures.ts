import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';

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

/** For a call on a message whose deletion is no failure. */
export async function unlessGone<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return undefined;
    throw error;
  }
}
