import type { Catalogue } from '../../locales/catalogue.ts';
import { customId } from '../custom-id.ts';
import { button, type Message, panel, primary, row } from '../message.ts';
import { bold, lines, small } from '../text.ts';

export function helpMessage({ help, names, buttons }: Catalogue): Message {
  const section = (title: string, body: string): string => lines(bold(title), body, '');
  return panel(
    help.title,
    lines(
      section(`🔤 ${names.games.hangman}`, help.hangman),
      section(`🧭 ${names.games.maze}`, help.maze),
      section(`📅 ${help.contestsTitle}`, help.contests),
      section(`🏆 ${help.scoresTitle}`, help.scores),
      small(help.more),
    ),
    row(
      primary(customId('hangman-new'), buttons.playHangman),
      primary(customId('maze-new'), buttons.newMaze),
    ),
    row(
      button(customId('daily', 'hangman'), { label: buttons.dailyWord }),
      button(customId('daily', 'maze'), { label: buttons.dailyMaze }),
    ),
  );
}
