import type { GameName } from '../store/records.ts';
import type { Game } from './game.ts';
import { hangman } from './hangman/game.ts';
import { maze } from './maze/game.ts';

export const GAMES: Record<GameName, Game> = { hangman, maze };
