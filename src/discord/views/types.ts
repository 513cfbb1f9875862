import type { Catalogue } from '../../locales/catalogue.ts';
import type { Board } from '../../play/board.ts';
import type { GameTypes } from '../../play/game.ts';
import type { MazeStyle } from '../../store/records.ts';
import type { Message } from '../message.ts';

export interface Look {
  readonly text: Catalogue;
  readonly mazeStyle: MazeStyle;
}

/** How one game is drawn. */
export interface GameViews<T extends GameTypes> {
  board(look: Look, board: Board<T>, note?: string): Message;
  /** The answer, for the card of a closed race. */
  solution(look: Look, view: T['view']): string;
  /** How an attempt went, for sharing while others still play. */
  trail?(view: T['view']): string;
}
