import { StoreRefused, StoreUnavailable, UnreadableRecord } from '../store/errors.ts';

/** Something that the operator can mend. The message says how. */
export class OperatorError extends Error {}

export class UsageError extends OperatorError {}

/** One sentence for what is expected to go wrong; a stack only for a bug. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isExpected = [OperatorError, StoreRefused, StoreUnavailable, UnreadableRecord].some(
    (kind) => error instanceof kind,
  );
  const isFromSystem = 'syscall' in error || 'severity' in error || 'errno' in error;
  return isExpected || isFromSystem ? error.message : (error.stack ?? error.message);
}
