import type { APIButtonComponent } from 'discord.js';
import { type Actions, arg, idsOf } from '../../bot/action.ts';
import { namesOf } from '../../bot/contests/standings-view.ts';
import { input, optional } from '../../bot/inputs.ts';
import { pageButtons, scorerLine, tableFoot } from '../../bot/lists.ts';
import { button, type Message, panel } from '../../discord/message.ts';
import { bold, directed, dotted, lines, small } from '../../discord/text.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import type { Champions } from './champions.ts';
import { CUP_PERIODS, type CupPeriod, type CupRow, type CupTable } from './standings.ts';

const NAME_LENGTH = 20;

export const CUP_ACTIONS = {
  /** Without `inPlace` the page comes as a private message, and what was pressed stays as it is. */
  cup: { args: { period: input.oneOf(CUP_PERIODS), page: arg.page, inPlace: optional(input.flag) } },
} satisfies Actions;

const cupAction = idsOf(CUP_ACTIONS);

export function cupButton(text: Catalogue): APIButtonComponent {
  return button(cupAction('cup', { period: 'cup', page: 1 }), { label: text.buttons.cup });
}

export function championLine(text: Catalogue, champions: Champions | undefined): string | undefined {
  const { winners = [] } = champions ?? {};
  if (!winners[0]) return undefined;
  const points = text.amounts.points({ n: winners[0].points });
  return `👑 ${text.morning.champion({ n: winners.length, names: bold(namesOf(text, winners)), points })}`;
}

export function cupRowLine(text: Catalogue, scorer: CupRow): string {
  return scorerLine(text, scorer, NAME_LENGTH);
}

function daysLine({ days }: CupRow): string {
  return small(
    dotted(...days.map(({ points, counts }) => (counts ? bold(`${points}`) : `${points || '–'}`))),
  );
}

export function cupMessage(
  text: Catalogue,
  period: CupPeriod,
  table: CupTable,
  champions?: Champions,
): Message {
  const { rows, own } = table;
  const standings = lines(
    championLine(text, champions),
    ...rows.flatMap((each) => [cupRowLine(text, each), daysLine(each)]),
    tableFoot(text, table, own && daysLine(own)),
  );
  const empty = period === 'cup' ? text.cup.empty : text.contest.nobodyPlayed;
  return panel(
    `🏆 ${text.names.periods[period]}`,
    directed(lines(small(text.cup.rules), rows.length > 0 ? standings : empty)),
    ...pageButtons(text, table, (page) => cupAction('cup', { period, page, inPlace: true })),
  );
}
