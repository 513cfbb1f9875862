import { type Actions, idsOf } from '../../bot/action.ts';
import { viewsOf } from '../../bot/boards/drawing.ts';
import type { Call } from '../../bot/call.ts';
import { standingsTable } from '../../bot/contests/standings-view.ts';
import { contestAction, contestTitle } from '../../bot/contests/views.ts';
import { input, optional } from '../../bot/inputs.ts';
import { button, type Message, panel, primary, row } from '../../discord/message.ts';
import { directed, dotted, lines, small } from '../../discord/text.ts';
import type { Card } from '../../engine/contests/cards.ts';
import type { ContestView } from '../../engine/contests/standings.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import type { MorningPlan } from './records.ts';

export const MORNING_ACTIONS = {
  /** A post is known again by this button: by its day, and by not being an answer to `/daily`. */
  'day-standings': { args: { day: input.text, isAnswer: optional(input.flag) } },
  'announce-here': { args: {}, access: 'admin' },
} satisfies Actions;

export const morningAction = idsOf(MORNING_ACTIONS);

const TABLE_ROWS = 10;

/** The top of each daily's table, with a way to the whole of a long one. */
export function dayStandingsMessage(caller: Call, cards: readonly Card[]): Message {
  const { text } = caller;
  const titleOf = (contest: ContestView): string => dotted(contestTitle(text, contest), contest.day);
  const embeds = cards.flatMap(({ contest, standings }) => {
    const table = standingsTable(text, contest, { ...standings, rows: standings.rows.slice(0, TABLE_ROWS) });
    return panel(titleOf(contest), directed(table)).embeds ?? [];
  });
  const whole = cards
    .filter(({ standings }) => standings.entrants > TABLE_ROWS)
    .map(({ contest }) =>
      row(
        button(contestAction('standings', { contest: contest.id, page: 1 }), {
          label: dotted(text.buttons.showAll, contest.day),
          emoji: viewsOf(caller, contest.game).icon,
        }),
      ),
    );
  return {
    content: cards.length === 0 ? text.morning.noStandings : undefined,
    embeds,
    components: whole,
  };
}

export function offerMessage(text: Catalogue): Message {
  return {
    content: `☀️ ${text.morning.offer}`,
    components: [row(primary(morningAction('announce-here'), text.buttons.postHere))],
  };
}

interface Circumstances {
  readonly isAtRest: boolean;
  /** Present while the bot is no member of the server. */
  readonly invite?: string;
  readonly hasFormerChampions: boolean;
}

/** The morning post's entry in `/settings show`. */
export function planState(
  { morning: words, settings, refusals }: Catalogue,
  plan: MorningPlan | undefined,
  { isAtRest, invite, hasFormerChampions }: Circumstances,
): string {
  const { stoppedBy, roleStoppedBy = hasFormerChampions ? 'noPermission' : undefined } = plan ?? {};
  const warnings = [
    stoppedBy && words.stopped[stoppedBy],
    roleStoppedBy && words.roleStopped[roleStoppedBy],
  ].map((warning) => warning && `⚠️ ${warning}`);
  if (!plan?.isOn) return lines(!stoppedBy && settings.off, ...warnings);
  const { channel, hour, ping, champion } = plan;
  return lines(
    dotted(`<#${channel}>`, `${hour}:00`, ping && `🔔 <@&${ping}>`, champion && `👑 <@&${champion}>`),
    isAtRest && small(words.resting),
    invite && `⚠️ ${refusals.botNotInServer({ code: 'botNotInServer', invite })}`,
    ...warnings,
    stoppedBy && small(words.triesAgain),
  );
}
