// What every list of players or things is drawn with.

import { MessageFlags } from 'discord.js';
import { button, type Message, type Row, row } from '../discord/message.ts';
import { bold, dotted, isolated, isRightToLeft, lines, plain, small } from '../discord/text.ts';
import type { PointsTable, Scorer } from '../engine/scores/leaderboard.ts';
import type { Catalogue } from '../locales/catalogue.ts';
import type { Call } from './call.ts';

export function nameOf(text: Catalogue, name: string | undefined, length?: number): string {
  const shown = plain(name ?? '', length) || text.ending.someone;
  // In a right-to-left row, a name in another direction would drag the number beside it along.
  return isRightToLeft(text.ending.someone) && !isRightToLeft(shown) ? isolated(shown) : shown;
}

/** In bold, since a line that begins `4.` becomes a list, which Discord renumbers. */
export function rankMark(rank: number): string {
  return ['🥇', '🥈', '🥉'][rank - 1] ?? bold(`${rank}.`);
}

export function scorerLine(text: Catalogue, { rank, name, points }: Scorer, nameLength?: number): string {
  return dotted(`${rankMark(rank)} ${nameOf(text, name, nameLength)}`, text.amounts.points({ n: points }));
}

/** What stands under a table's rows. `more` follows the caller's own rank. */
export function tableFoot(text: Catalogue, table: PointsTable, more?: string): string {
  const { own, pages, total } = table;
  return lines(
    '',
    own
      ? text.scores.ownRank({ rank: own.rank, points: text.amounts.points({ n: own.points }) })
      : text.scores.unranked,
    more,
    small(dotted(pages > 1 && text.scores.page(table), text.amounts.players({ n: total }))),
  );
}

export function pageButtons(
  text: Catalogue,
  { page, pages }: { page: number; pages: number },
  idOf: (page: number) => string,
): Row[] {
  if (pages === 1) return [];
  return [
    row(
      button(idOf(page - 1), { label: text.buttons.previous, disabled: page === 1 }),
      button(idOf(page + 1), { label: text.buttons.next, disabled: page === pages }),
    ),
  ];
}

/** A table shows its asker's rank, so anyone else pages through a copy of their own. */
export function turnPage(
  { message, player, reply, text, serverText }: Call,
  draw: (text: Catalogue) => Message,
): Promise<void> {
  if (((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0) return reply.update(draw(text));
  return message?.interaction_metadata?.user.id === player.id
    ? reply.update(draw(serverText))
    : reply.tell(draw(text));
}
