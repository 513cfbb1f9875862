/** The bot read its clock at some moment between these two. */
export interface Span {
  from: number;
  to: number;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/** Whether `limit` has passed: one answer, or both when the spans leave it open. */
export function hasPassed(limit: number, since: Span, now: Span): boolean[] {
  if (now.from - since.to >= limit) return [true];
  return now.to - since.from < limit ? [false] : [false, true];
}
