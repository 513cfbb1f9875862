import { type Logger, pino } from 'pino';
import { DeliveryFailed } from '../discord/failures.ts';
import { explain } from './errors.ts';

export function createLog(level: string): Logger {
  return pino({
    level,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
  });
}

/** Only the error's own words: its other fields can hold a token, or a message with an answer in it. */
export function logFailure(log: Logger, error: unknown): void {
  if (error instanceof DeliveryFailed) log.warn({ code: error.code }, error.message);
  else log.error(explain(error));
}
