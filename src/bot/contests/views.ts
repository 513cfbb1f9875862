import type { APIButtonComponent } from 'discord.js';
import { button, type Message, panel, row } from '../../discord/message.ts';
import { bold, directed, dotted, lines, plain, small } from '../../discord/text.ts';
import type { Card } from '../../engine/contests/cards.ts';
import type { ContestId } from '../../engine/contests/records.ts';
import type { ContestView } from '../../engine/contests/standings.ts';
import type { Attempt } from '../../engine/contests/venue.ts';
import type { Board } from '../../engine/sessions/board.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import { relativeTime } from '../../locales/wording.ts';
import { type Actions, arg, idsOf } from '../action.ts';
import { commonAction } from '../boards/actions.ts';
import type { Header } from '../feature.ts';
import { input, optional } from '../inputs.ts';
import { nameOf, pageButtons } from '../lists.ts';
import { podium, standingsTable } from './standings-view.ts';

export const onContest = { args: { game: arg.game, contest: arg.contest } };
/** Without `inPlace` the page comes as a private message, and what was pressed stays as it is. */
const onPage = { args: { contest: arg.contest, page: arg.page, inPlace: optional(input.flag) } };

export const CONTEST_ACTIONS = {
  join: onContest,
  'next-round': onContest,
  leave: onContest,
  standings: onPage,
  answers: onPage,
} satisfies Actions;

export const contestAction = idsOf(CONTEST_ACTIONS);

/** Twenty answers of this length, a podium and a page of names fit one message. Answers has them whole. */
const ANSWER_LENGTH = 40;

export function contestTitle(text: Catalogue, { kind, game }: ContestView): string {
  return text.contest[kind][game];
}

function deadline(text: Catalogue, { phase, closesAt }: ContestView): string {
  return phase === 'lobby'
    ? text.contest.waitsForHost
    : text.contest[phase === 'closed' ? 'closed' : 'closes']({ time: relativeTime(closesAt) });
}

export function standingsButton(text: Catalogue, contest: ContestId): APIButtonComponent {
  return button(contestAction('standings', { contest, page: 1 }), { label: text.buttons.standings });
}

function answerList(text: Catalogue, answers: readonly string[]): string {
  return lines(bold(text.buttons.answers), answers.map((answer) => plain(answer, ANSWER_LENGTH)).join(' · '));
}

/** One page of the table; at the end, with the podium and the answers. */
export function cardText(
  text: Catalogue,
  { contest, standings, answers }: Card,
  solution: string | undefined,
): Message {
  const { phase, game, rounds, minutes, host } = contest;
  const name = contestTitle(text, contest);
  const { title, rules } = {
    daily: { title: dotted(`📅 ${name}`, contest.day), rules: undefined },
    race: { title: `🏁 ${name}`, rules: text.contest.rules[game]({ n: rounds }) },
    duel: { title: `🏁 ${name}`, rules: undefined },
  }[contest.kind];
  const result = contest.hasStarted
    ? standings.page === 1 && podium(text, standings)
    : text.contest.neverStarted;
  const description = lines(
    phase === 'closed' ? result : rules,
    dotted(
      host !== undefined && text.contest.hostedBy({ name: nameOf(text, host) }),
      phase === 'lobby' && minutes !== undefined && text.amounts.minutes({ n: minutes }),
      deadline(text, contest),
    ),
    '',
    standingsTable(text, contest, standings),
    standings.pages > 1 && small(text.scores.page(standings)),
  );

  const revealed = answers.length > 0 ? answerList(text, answers) : solution;
  const parts = [
    panel(title, directed(description)),
    ...(revealed ? [panel(undefined, directed(revealed))] : []),
  ];
  return { embeds: parts.flatMap(({ embeds = [] }) => embeds) };
}

export function answersButton(
  text: Catalogue,
  { id, phase, rounds }: ContestView,
): APIButtonComponent | false {
  return (
    phase === 'closed' &&
    rounds > 1 &&
    button(contestAction('answers', { contest: id, page: 1 }), { label: text.buttons.answers })
  );
}

/** A private copy, which its reader pages through. */
export function standingsMessage(text: Catalogue, card: Card, solution: string | undefined): Message {
  const { contest, standings } = card;
  const answers = answersButton(text, contest);
  const pages = pageButtons(text, standings, (page) =>
    contestAction('standings', { contest: contest.id, page, inPlace: true }),
  );
  return { ...cardText(text, card, solution), components: answers ? [...pages, row(answers)] : pages };
}

export function answerMessage(
  text: Catalogue,
  contest: ContestView,
  round: number,
  solution: string | undefined,
): Message {
  const { id, rounds } = contest;
  return panel(
    dotted(contestTitle(text, contest), rounds > 1 ? text.contest.round({ round, rounds }) : contest.day),
    directed(solution ?? text.contest.answerGone),
    ...pageButtons(text, { page: round, pages: rounds }, (page) =>
      contestAction('answers', { contest: id, page, inPlace: true }),
    ),
  );
}

export function contestHeader(text: Catalogue, _: Board, attempt: Attempt): Header {
  const { rounds, hasNext } = attempt;
  const briefTitle = dotted(rounds > 1 && text.contest.round(attempt), !hasNext && deadline(text, attempt));
  return { title: dotted(bold(contestTitle(text, attempt)), briefTitle), briefTitle };
}

export function refreshButton(text: Catalogue, { game, place, id }: Board): APIButtonComponent {
  return button(commonAction('refresh', { game, place, id }), { label: text.buttons.refresh });
}

export function leaveButton(text: Catalogue, { game, id }: ContestView): APIButtonComponent {
  return button(contestAction('leave', { game, contest: id }), { label: text.buttons.leave });
}
