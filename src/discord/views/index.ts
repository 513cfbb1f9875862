import type { Board } from '../../play/board.ts';
import type { Card } from '../../play/contests.ts';
import type { GameTypes } from '../../play/game.ts';
import type { GameName } from '../../store/records.ts';
import type { Call } from '../call.ts';
import type { Message } from '../message.ts';
import { raceCard } from './contest.ts';
import { hangmanViews } from './hangman-board.ts';
import { mazeViews } from './maze-board.ts';
import type { GameViews, Look } from './types.ts';

const VIEWS: Record<GameName, GameViews<GameTypes>> = { hangman: hangmanViews, maze: mazeViews };

export function lookOf({ serverText, settings }: Call): Look {
  return { text: serverText, mazeStyle: settings.mazeStyle };
}

export function boardMessage(call: Call, board: Board, note?: string): Message {
  return VIEWS[board.game].board(lookOf(call), board, note);
}

export function cardMessage(call: Call, { standings, solution }: Card): Message {
  return raceCard(
    call.serverText,
    standings,
    solution ? VIEWS[standings.game].solution(lookOf(call), solution) : undefined,
  );
}

export function spoilerFreeTrail(board: Board): string | undefined {
  return VIEWS[board.game].trail?.(board.view);
}
