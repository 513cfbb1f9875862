import type { Command } from '../src/discord/command.ts';
import { guess } from './guess.ts';
import { hangman } from './hangman/index.ts';
import { help } from './help.ts';
import { leaderboard } from './leaderboard.ts';
import { maze } from './maze/index.ts';
import { move } from './move.ts';
import { pack } from './pack.ts';
import { privacy } from './privacy.ts';
import { settings } from './settings.ts';
import { stats } from './stats.ts';

export const commands: readonly Command[] = [
  hangman,
  guess,
  maze,
  move,
  leaderboard,
  stats,
  pack,
  settings,
  privacy,
  help,
];

export { sharedActions } from './shared/actions.ts';
