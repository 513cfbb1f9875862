import type { APIButtonComponent } from 'discord.js';
import type { Message, Row } from '../discord/message.ts';
import type { Card } from '../engine/contests/cards.ts';
import type { Caller, FeatureRules, Game, GameTypes, Play, Surroundings, Venue } from '../engine/contract.ts';
import type { Reason } from '../engine/refusal.ts';
import type { Board, Ending } from '../engine/sessions/board.ts';
import type { MazeStyle } from '../engine/settings/records.ts';
import type { Task } from '../engine/upkeep/due-work.ts';
import type { Catalogue } from '../locales/catalogue.ts';
import { type Transaction, unlessUnreadable } from '../store/transaction.ts';
import type { Call, Delivery } from './call.ts';
import type { Answered } from './command.ts';

export interface Appearance {
  readonly text: Catalogue;
  readonly mazeStyle: MazeStyle;
  readonly play: Play;
}

/** What a board shows because of where it is played. */
export interface Header {
  /** The first words of its title. */
  readonly title: string;
  /** Takes the place of a title that would wrap, on a board that has no line to spare. */
  readonly briefTitle?: string;
  /** Shown near the keys, as the title may be off a small screen. */
  readonly progress?: string;
  /** Takes the place of the lives and the last move, in a game that has other stakes. */
  readonly status?: string;
  /** The label of `Give up`, where it has another. */
  readonly giveUp?: string;
  /** Takes the place of the game's rules. */
  readonly lesson?: string;
  /** Left out, par is explained to those who are new to the game. */
  readonly explainsPar?: boolean;
  /** Beside `Give up`. */
  readonly buttons?: APIButtonComponent[];
}

/** What follows the answer on an ended board. */
export interface Footer {
  /** Takes the place of the game's own verdict, and of its par. */
  readonly headline?: string;
  readonly result: string;
  /** A phone cannot hold it with the whole board, so the board keeps only its headline and any answer. */
  readonly needsRoom?: boolean;
  /** Where a phone holds only one of them, the result is shown rather than the solution. */
  readonly isDecisive?: boolean;
  readonly buttons: APIButtonComponent[];
}

export type FramedBoard<T extends GameTypes> = Board<T> & {
  readonly header: Header;
  readonly footer?: Footer;
  /** The last button of a private ending: what is still waiting today. */
  readonly leadOn?: APIButtonComponent;
};

export interface DrawnVenue<Shown extends Surroundings = Surroundings> extends Venue<Shown> {
  header(text: Catalogue, board: Board, shown: Shown): Header;
  footer(text: Catalogue, board: Board, shown: Shown, ending: Ending): Footer;
  /** The public message of a contest that has one. */
  card?(appearance: Appearance, card: Card): Message;
}

/** How one game is drawn. */
export interface GameViews<T extends GameTypes> {
  readonly icon: string;
  board(appearance: Appearance, board: FramedBoard<T>, note?: string): Message;
  /** A message that can later be edited into a board, which Discord allows only within one layout. */
  placeholder(content: string, ...rows: Row[]): Message;
  /** The answer, for the card of a closed race. */
  solution(appearance: Appearance, view: T['view']): string;
  newGameButton(text: Catalogue, solo?: true): APIButtonComponent;
  /** How an attempt went, for sharing while others still play. */
  trace?(view: T['view']): string;
}

type DrawnGame<T extends GameTypes> = Game<T> & { readonly views: GameViews<T> };

export function drawnBy<T extends GameTypes>(
  game: Game<T>,
  views: GameViews<NoInfer<T>>,
): DrawnGame<GameTypes> {
  return { ...game, views };
}

/** Something that a player can do now. */
export interface Offer {
  /** Where they stand with it. */
  readonly line?: string;
  /** It answers with a new message, so it can stand in any. */
  readonly button: APIButtonComponent;
  /** It is theirs to do today, so the ending of a private game leads on to it. */
  readonly isWaiting?: boolean;
}

/** All that a feature adds to the bot, but for its commands and wording. */
export interface Feature extends FeatureRules {
  readonly game?: DrawnGame<GameTypes>;
  readonly venue?: DrawnVenue;
  readonly actions?: Readonly<Record<string, Answered>>;
  /** By the names that its jobs are stored under. */
  tasks?(play: Play, delivery: Delivery): Record<string, Task>;
  /** Buttons that lead on from a refusal of its own. */
  nextSteps?(text: Catalogue, reason: Reason): APIButtonComponent[] | undefined;
  /** Its line in `/settings show`. */
  setting?(call: Call): Promise<[label: string, value: string]>;
  /** Its part of `/play`, from a fixed number of reads. */
  offers?(caller: Caller, text: Catalogue): Promise<Offer[]>;
  /** Its part of a player's `/stats`. */
  stats?(call: Call, user: string): Promise<string | undefined>;
  /** Runs once a command has been answered with a message. */
  afterCommand?(call: Call): Promise<void>;
  /** Follows each answer in a chat: posts a result that no token could show. Discord allows five follow-ups in all. */
  showOwed?(call: Call): Promise<void>;
  /** Saved together with a new time zone. */
  onZoneChange?(tx: Transaction, caller: Caller): Promise<void>;
  /** Runs before `/privacy delete` removes the caller's records. Resolves to what is to be done after. */
  beforeForgetting?(call: Call): Promise<(() => Promise<void>) | undefined>;
}

type Distinct<List, Taken = never> = List extends [infer First, ...infer Rest]
  ? First extends { actions: infer Own }
    ? [First & { actions: Record<keyof Own & Taken, never> }, ...Distinct<Rest, Taken | keyof Own>]
    : [First, ...Distinct<Rest, Taken>]
  : [];

/** Two actions with one name do not compile. */
export function featureList<List extends Feature[]>(
  ...features: List & NoInfer<Distinct<List>>
): readonly Feature[] {
  return features;
}

/** A bot's `Play` is made from whole features, of which the engine knows only the rules. */
export function featuresOf({ play }: Pick<Caller, 'play'>): readonly Feature[] {
  return play.features as readonly Feature[];
}

/** A damaged record costs only its own feature's offers. */
export async function offersTo(caller: Caller, text: Catalogue): Promise<Offer[]> {
  const parts = featuresOf(caller).flatMap((feature) => feature.offers?.(caller, text) ?? []);
  return (await Promise.all(parts.map(unlessUnreadable))).flatMap((offers) => offers ?? []);
}

export function actionsOf(features: readonly Feature[]): Map<string, Answered> {
  return new Map(features.flatMap(({ actions = {} }) => Object.entries(actions)));
}
