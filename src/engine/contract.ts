// What the engine and the features know of each other. The types refer to one another, so they share a file.

import type { WholeList } from '../games/hangman/word-list.ts';
import type { Random } from '../games/random.ts';
import type { Moved, Score, Situation, Step } from '../games/step.ts';
import type { GameName, Person } from '../store/fields.ts';
import type { Key, Kind } from '../store/kind.ts';
import type { Kinds } from '../store/kinds.ts';
import type { Store } from '../store/store.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Indexes } from './indexes.ts';
import type { RateLimit } from './rate-limit.ts';
import type { Reason } from './refusal.ts';
import type { Place } from './sessions/place.ts';
import type { GameKinds, Session } from './sessions/records.ts';
import type { Settings } from './settings/records.ts';
import type { FormerPack } from './words/records.ts';

/** Knows which first boards are on their way to their players. */
export interface BoardTracker {
  expect(gameId: string): void;
  mayHaveArrived(gameId: string): Promise<boolean>;
}

/** What one process plays with. Nothing in it but the store needs to survive a restart. */
export interface Play {
  readonly store: Store;
  readonly now: () => number;
  readonly random: Random;
  readonly features: readonly FeatureRules[];
  readonly kinds: Kinds;
  readonly indexes: Indexes;
  readonly rateLimit: RateLimit;
}

/** Who is asking, and where. */
export interface Caller {
  readonly play: Play;
  /** The server, the chat, or the DM. */
  readonly scope: string;
  readonly channel: string;
  readonly player: Person;
  readonly isModerator: boolean;
  /** Discord shows every answer to them alone. */
  readonly isPrivateOnly?: boolean;
  readonly settings: Settings;
  /** What they have said Yes to, when a request is made again. */
  readonly agreed?: string[];
  /** Absent where no board can be posted. */
  readonly firstBoards?: BoardTracker;
}

export interface GameTypes {
  name: GameName;
  state: unknown;
  /** The part of a game that moves do not change, such as a maze's grid. */
  backdrop: unknown;
  move: unknown;
  notice: unknown;
  view: unknown;
  /** What a race's host asked of its rounds. */
  wish: unknown;
}

/** All that drawing a word or a maze takes. */
export interface Dealer {
  readonly caller: Caller;
  readonly tx: Transaction;
}

/** What a game's functions are handed while its lock is held. */
export interface GameContext<T extends GameTypes> extends Dealer {
  /** Read on demand: most hangman moves never need it. */
  backdrop(): Promise<T['backdrop']>;
}

/** A game before its first move. */
export interface Opening<T extends GameTypes> {
  readonly state: T['state'];
  readonly backdrop: T['backdrop'];
  readonly capped: Session['capped'];
  readonly venue?: Session['venue'];
}

/** What a contest's rounds are drawn for. */
export type Occasion<T extends GameTypes> = {
  /** Answers that were dealt lately, oldest first. They come up only if nothing else is left. */
  readonly avoid: readonly string[];
} & ({ readonly day: string } | { readonly wish: T['wish']; readonly rounds: number });

/** All that sessions, scores and contests need to know of a game. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly name: T['name'];
  readonly keys: GameKinds<T['state'], T['backdrop'], T['wish']>;
  move(
    seat: Seat<T>,
    state: T['state'],
    move: T['move'],
    situation: Situation,
  ): Promise<Step<T['state'], T['notice'], Reason>>;
  /** In a shared game, some moves make other players wait a moment, since their boards lag. */
  readonly hold: { beginsWith(moved: Moved<T['state']>): boolean; stops(move: T['move']): boolean };
  outcome(state: T['state']): 'won' | 'lost' | undefined;
  score(state: T['state']): Score;
  view(context: GameContext<T>, state: T['state'], reveal: boolean): Promise<T['view']>;
  /** How long it may lie untouched before anyone may stop or replace it. */
  idleLimit(state: T['state']): number;
  /** Whether it has so much work in it that giving it up, or replacing it, asks first. */
  isLong?(state: T['state']): boolean;
  /** Whether a move is never free, so that a stray tap must not make it. */
  isCostly?(move: T['move']): boolean;
  /** Whether the server has blocked it since it was drawn. A contest then neither deals nor prints it. */
  isBlocked?(caller: Caller, state: T['state']): boolean;
  /** The game that `Play again` starts. */
  again(seat: Seat<T>): Promise<Opening<T>>;
  /** An opening for each round, no two alike; a daily has one. Rounds after the first may be left until they are needed. */
  contestRounds(dealer: Dealer, occasion: Occasion<T>): Promise<Opening<T>[]>;
  /** The answer as one line, if it has one, for the next day's players. */
  answer?(state: T['state']): string;
  /** What else in the channel would show its game again. It shares the game's lock. */
  traces?(caller: Caller): Key<unknown>[];
  /** Runs when a player turns to one of its games from anything else. */
  onFocus?(seat: Seat<T>): Promise<void>;
  /** Whether a player chose its answer. A moderator's Give up does not print such a one. */
  isChosen?(state: T['state']): boolean;
  /** What a rematch asks for, if the same wish would deal the same again. */
  rematchWish?(wish: T['wish'], backdrop: T['backdrop']): T['wish'];
  onWin?(seat: Seat<T>, session: Session<T['state']>): Promise<void>;
}

/** One game's slot, locked. It holds one game at a time: the live one, or the last to end. */
export interface Seat<T extends GameTypes = GameTypes> extends GameContext<T> {
  readonly game: Game<T>;
  readonly place: Place;
  readonly sessionKey: Key<Session<T['state']>>;
  readonly backdropKey: Key<T['backdrop']>;
}

/** What a board shows of where it is played. */
export interface Surroundings {
  /** Others are still playing the same word or maze. */
  readonly hidesAnswer?: boolean;
  /** The game has ended, and `Next` leads to another. */
  readonly hasNext?: boolean;
}

/** The rules of a kind of place. */
export interface Venue<Shown extends Surroundings = Surroundings, T extends GameTypes = GameTypes> {
  /** A contest's kind, or what its places begin with. */
  readonly name: string;
  /** The answer to a press on a game that is no longer kept. By default, that no game is running. */
  readonly whenGone?: Reason;
  /** Giving up here asks this first. It says what will be lost. */
  readonly askBeforeGivingUp?: Reason;
  /** Whether a puzzle here has `Hint`. By default it has none. */
  readonly hints?: 'always' | 'unlessContested';
  /** Brings a stored game up to date with what it was dealt from, before it is shown or played. */
  revise?(seat: Seat<T>, session: Session<T['state']>): Promise<Session<T['state']>>;
  /** Refuses a game that may not be shown. Resolves to when its time ran out, if it has. */
  admit?(seat: Seat<T>, session: Session<T['state']>): Promise<number | undefined>;
  /** Refuses those whose move it is not. */
  guardMoving?(seat: Seat<T>): Promise<void>;
  /** Stands round each move, which `make` plays by the game's own rules. */
  move?(
    seat: Seat<T>,
    session: Session<T['state']>,
    make: () => ReturnType<Game<T>['move']>,
  ): ReturnType<Game<T>['move']>;
  /** Refuses those who may not give up, in place of the rule about starters and moderators. */
  guardGivingUp?(seat: Seat<T>): Promise<void>;
  /** Records an ending, under the server's lock. Resolves to the session as it is to be kept. */
  settle(seat: Seat<T>, ended: Session<T['state']>): Promise<Session<T['state']>>;
  surroundings(seat: Seat<T>, session: Session<T['state']>): Promise<Shown>;
}

/** The part of a feature that the engine calls. */
export interface FeatureRules {
  readonly kinds?: readonly Kind<unknown>[];
  readonly game?: Game;
  readonly venue?: Venue;
  /** Told of a change to a pack before it is made, under the lock of the server's lists. Either may refuse. */
  readonly packChanges?: {
    beforeSaving(
      caller: Caller,
      name: string,
      former: FormerPack | undefined,
      list: WholeList,
    ): Promise<void>;
    beforeRemoving(caller: Caller, former: FormerPack): Promise<void>;
  };
  /** The named things that its records are about, for an export. */
  library?(caller: Caller): Promise<readonly { name: string }[]>;
  /** Removes one player's results, or with no `user` everyone's, under the server's lock. */
  resetScores?(tx: Transaction, store: Store, scope: string, user?: string): Promise<void>;
}
