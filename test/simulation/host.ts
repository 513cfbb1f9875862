import type { StandInOptions } from '../../src/playground/discord/types.ts';

/** Speed is the benchmark's business: a busy machine must not fail the simulation. */
export const PATIENT: StandInOptions = { deadlineMs: 60_000, patienceMs: 60_000, history: 1000 };

/** Runs the bot for a simulation. */
export interface Host {
  readonly databasePath: string;
  /** By the bot's clock. */
  now(): number;
  /** Only where the clock is the host's own. */
  skip?(ms: number): void;
  start(): Promise<void>;
  stop(): Promise<void>;
  /** Only where the bot is a process of its own. */
  kill?(): Promise<void>;
  /** Resolves once the bot has done all that it does for the interactions it has. */
  idle(): Promise<void>;
  /** What it has logged since the last call. */
  takeLog(): { text: string; hasFailures: boolean };
}
