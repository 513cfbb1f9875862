import type { Score, Step } from '../games/step.ts';
import type { Key } from '../store/format.ts';
import type { GameKinds } from '../store/keys.ts';
import type { GameName, Session } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Caller } from './play.ts';
import type { Reason } from './refusal.ts';

export interface GameTypes {
  state: unknown;
  puzzle: unknown;
  move: unknown;
  notice: unknown;
  view: unknown;
}

/** What a game's functions are handed while its lock is held. */
export interface Turn<T extends GameTypes> {
  readonly caller: Caller;
  readonly tx: Transaction;
  /** Read on demand: most hangman moves never need it. */
  puzzle(): Promise<T['puzzle']>;
}

/** A game before its first move. */
export interface Opening<T extends GameTypes> {
  readonly state: T['state'];
  readonly puzzle: T['puzzle'];
  readonly capped: Session['capped'];
}

/** All that sessions, scores and contests need to know of a game. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly name: GameName;
  readonly keys: GameKinds<T['state'], T['puzzle']>;
  move(
    turn: Turn<T> & { readonly puzzleKey: Key<T['puzzle']> },
    state: T['state'],
    move: T['move'],
    others: { isStarter: boolean; rivalClaims: readonly string[] },
  ): Promise<Step<T['state'], T['notice'], Reason>>;
  outcome(state: T['state']): 'won' | 'lost' | undefined;
  score(state: T['state']): Score;
  view(turn: Turn<T>, state: T['state'], reveal: boolean): Promise<T['view']>;
  /** How long it may lie untouched before anyone may stop or replace it. */
  idleLimit(state: T['state']): number;
  /** The game that `Play again` starts. */
  again(turn: Turn<T>, shared: boolean): Promise<Opening<T>>;
  /** `previous` is the puzzle of the contest before, which must not come up again. */
  contest(caller: Caller, previous: T['puzzle'] | undefined): Opening<T>;
  /** The answer as one line, if it has one, for the next day's players. */
  answer?(state: T['state']): string;
  onWin?(turn: Turn<T>, session: Session<T['state']>): Promise<void>;
}
