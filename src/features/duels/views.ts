import { type APIButtonComponent, type APISelectMenuOption, ButtonStyle } from 'discord.js';
import { type Actions, idsOf } from '../../bot/action.ts';
import { appearanceOf, viewsOf } from '../../bot/boards/drawing.ts';
import { againstPar } from '../../bot/boards/ending-view.ts';
import { placingLine } from '../../bot/contests/standings-view.ts';
import { contestAction, refreshButton } from '../../bot/contests/views.ts';
import type { Footer, Header, Offer } from '../../bot/feature.ts';
import { input } from '../../bot/inputs.ts';
import { nameOf } from '../../bot/lists.ts';
import { button, type Message, primary, row } from '../../discord/message.ts';
import { bold, clip, directed, dotted, lines, oneLine, plain, small } from '../../discord/text.ts';
import { dayAt } from '../../engine/calendar.ts';
import type { Attempt } from '../../engine/contests/venue.ts';
import type { Caller, Surroundings } from '../../engine/contract.ts';
import type { Board, Ending } from '../../engine/sessions/board.ts';
import {
  DUEL_ROUNDS,
  FINISHING_BONUS,
  leaderOf,
  otherSide,
  SIDES,
  type Side,
} from '../../games/duel/rules.ts';
import { MAX_ANSWER_LENGTH } from '../../games/hangman/answer.ts';
import type { HangmanView } from '../../games/hangman/view.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import { relativeTime } from '../../locales/wording.ts';
import type { Person } from '../../store/fields.ts';
import { deadlineOf } from './course.ts';
import { type Duel, type DuelEnd, gameOf, type Rivalry, raceOf, sideOf } from './records.ts';

const onDuel = { args: { id: input.text } };

export const DUEL_ACTIONS = {
  'duel-new': {},
  'duel-accept': onDuel,
  'duel-decline': onDuel,
  'duel-play': onDuel,
  'duel-open': onDuel,
  'duel-resign': onDuel,
  'duel-rematch': onDuel,
} satisfies Actions;

export const duelAction = idsOf(DUEL_ACTIONS);

export interface Shown extends Surroundings {
  readonly duel: Duel;
}

/** Two of these fit across a phone, on buttons or with their scores. */
const SHORT_NAME = 12;
const NAME_LENGTH = 16;
const RIVALS_SHOWN = 5;

function nameOn(text: Catalogue, { players }: Duel, side: Side, length = NAME_LENGTH): string {
  return nameOf(text, players[side]?.name, length);
}

function labelOf(text: Catalogue, name: string, length = SHORT_NAME): string {
  return clip(oneLine(name) || text.ending.someone, length);
}

function titleOf(text: Catalogue, { game }: Duel): string {
  return `⚔️ ${dotted(bold(text.buttons.duel), text.names.duelGames[game])}`;
}

/** Invites anyone in the channel to a hangman duel. */
export function newDuelButton(text: Catalogue): APIButtonComponent {
  return button(duelAction('duel-new'), { label: text.buttons.duel, emoji: '⚔️' });
}

/** Tells a duel from the others in its channel, in a menu. */
export function duelOption(text: Catalogue, duel: Duel, timeZone: string): APISelectMenuOption {
  const names = duel.players.map((player) => (player ? labelOf(text, player.name, NAME_LENGTH) : '?'));
  return {
    value: duel.id,
    label: names.reverse().join(' – '),
    description: dotted(text.names.duelGames[duel.game], dayAt(duel.since, timeZone)),
    emoji: { name: duel.end ? '🏁' : '⚔️' },
  };
}

/** Its button brings the duel to whoever presses it. */
export function waitingOffer(text: Catalogue, duel: Duel, user: string): Offer {
  const rival = duel.players[sideOf(duel, user) === 0 ? 1 : 0]?.name ?? '';
  const label = labelOf(text, rival);
  return {
    line: `⚔️ ${text.home.waitsForYou({ name: bold(nameOf(text, rival, NAME_LENGTH)) })}`,
    button: button(duelAction('duel-open', duel), { label, emoji: '⚔️' }, ButtonStyle.Primary),
    isWaiting: true,
  };
}

function recordLine(text: Catalogue, duel: Duel, wins: [number, number]): string {
  const leader = leaderOf(wins);
  const score = `${Math.max(...wins)}–${Math.min(...wins)}`;
  return leader === undefined
    ? text.duel.level({ score })
    : text.duel.leads({ name: nameOn(text, duel, leader), score });
}

function verdictOf(text: Catalogue, duel: Duel, { how, winner, wins }: DuelEnd): string {
  const words = text.duel;
  if (how === 'declined' || how === 'withdrawn')
    return words[how]({ name: nameOn(text, duel, how === 'declined' ? 0 : 1) });
  if (how === 'lapsed' || how === 'calledOff') return `⌛ ${words[how]}`;
  return lines(
    winner === undefined
      ? `🤝 ${bold(words.draw)}`
      : `🏆 ${bold(words.wins({ name: nameOn(text, duel, winner) }))}`,
    winner !== undefined && how !== 'played' && words[how]({ name: nameOn(text, duel, otherSide(winner)) }),
    wins && recordLine(text, duel, wins),
  );
}

function rematchButtons(text: Catalogue, duel: Duel): APIButtonComponent[] {
  return duel.players.includes(null)
    ? [newDuelButton(text)]
    : [primary(duelAction('duel-rematch', duel), text.buttons.rematch)];
}

function resultLines(text: Catalogue, duel: Duel): string {
  const race = { game: gameOf(duel), rounds: DUEL_ROUNDS, phase: duel.end ? 'closed' : 'open' } as const;
  const line = (side: Side): string =>
    placingLine(text, race, { ...duel.results[side], name: duel.players[side]?.name ?? '', isOwn: false });
  return lines(...SIDES.map(line));
}

function cardOf(text: Catalogue, duel: Duel): [body: string, ...buttons: APIButtonComponent[]] {
  const { end, game, pack, isAccepted, isForAnyone } = duel;
  const { buttons, duel: words } = text;
  const rules = game === 'hangman' ? words.rules({ bonus: FINISHING_BONUS }) : words.raceRules;
  const closes = small(text.contest.closes({ time: relativeTime(deadlineOf(duel)) }));
  if (end && !isAccepted) return [verdictOf(text, duel, end)];
  if (end) {
    const answers = button(contestAction('answers', { contest: raceOf(duel), page: 1 }), {
      label: buttons.answers,
    });
    return [
      lines(resultLines(text, duel), verdictOf(text, duel, end)),
      ...rematchButtons(text, duel),
      answers,
    ];
  }
  if (isAccepted) {
    return [
      lines(rules, resultLines(text, duel), closes),
      primary(duelAction('duel-play', duel), buttons.play),
      button(duelAction('duel-resign', duel), { label: buttons.resign }),
    ];
  }
  const [rival, name] = [bold(nameOn(text, duel, 0)), bold(nameOn(text, duel, 1))];
  return [
    lines(
      isForAnyone ? words.invitesAnyone({ name }) : words.invites({ name, rival }),
      pack && `📚 ${plain(pack)}`,
      rules,
      closes,
    ),
    primary(duelAction('duel-accept', duel), buttons.accept),
    button(duelAction('duel-decline', duel), { label: buttons.decline }),
  ];
}

/** An invitation, or a race of two. It has its game's layout, so that it can become a board. */
export function duelCard(caller: Caller, duel: Duel): Message {
  const { text } = appearanceOf(caller);
  const [body, ...buttons] = cardOf(text, duel);
  const rows = buttons.length > 0 ? [row(...buttons)] : [];
  return viewsOf(caller, gameOf(duel)).placeholder(directed(lines(titleOf(text, duel), body)), ...rows);
}

function lastGuess(text: Catalogue, { view, lastMover }: Board): string | undefined {
  const { last } = view as HangmanView;
  const name = nameOf(text, lastMover, SHORT_NAME);
  if (!last || last.kind === 'solved') return undefined;
  if ('word' in last)
    return `⭐ ${text.duel.finished({ name, word: bold(plain(last.word, MAX_ANSWER_LENGTH)) })}`;
  if (!('letter' in last)) return `❌ ${text.duel.wrongAnswer({ name })}`;
  const guess = { name, letter: bold(plain(last.letter)) };
  return last.kind === 'hit' ? `✅ ${text.hangman.hit(guess)}` : `❌ ${text.duel.miss(guess)}`;
}

export function turnsHeader(text: Catalogue, board: Board, { duel }: Shown): Header {
  const { points, turn } = duel.tally;
  return {
    title: titleOf(text, duel),
    progress: text.contest.round({ round: (board.view as HangmanView).round, rounds: DUEL_ROUNDS }),
    status: lines(
      !duel.end && lastGuess(text, board),
      dotted(
        ...SIDES.map((side) => `${nameOn(text, duel, side, SHORT_NAME)}: ${bold(String(points[side]))}`),
      ),
      !duel.end && `👉 ${bold(text.duel.turn({ name: nameOn(text, duel, turn, SHORT_NAME) }))}`,
    ),
    giveUp: text.buttons.resign,
  };
}

export function turnsFooter(text: Catalogue, _: Board, { duel }: Shown): Footer {
  return {
    headline: duel.end && verdictOf(text, duel, duel.end),
    result: '',
    buttons: rematchButtons(text, duel),
  };
}

export function raceFooter(
  text: Catalogue,
  board: Board,
  race: Attempt & Shown,
  { cost, par, outcome }: Ending,
): Footer {
  const { duel, game, id: contest, hasNext } = race;
  const goOn = hasNext
    ? primary(contestAction('next-round', { game, contest }), text.buttons.next)
    : refreshButton(text, board);
  return {
    // A resignation or a ban cuts a round short too, so it may not be the time that is up.
    headline: outcome === 'expired' ? `🏁 ${bold(text.questions.over)}` : undefined,
    result: lines(
      `🎯 ${againstPar(text, game, cost, par, outcome === 'won')}`,
      !hasNext && resultLines(text, duel),
      duel.end && verdictOf(text, duel, duel.end),
    ),
    isDecisive: !hasNext,
    buttons: duel.end ? rematchButtons(text, duel) : [goOn],
  };
}

export function reminder(text: Catalogue, duel: Duel, to: Person): Message {
  const name = nameOn(text, duel, sideOf(duel, to.id) === 0 ? 1 : 0);
  return {
    content: `⚔️ <@${to.id}> ${text.duel.waits({ name })}`,
    components: [row(primary(duelAction('duel-open', duel), text.buttons.show))],
    pingUser: to.id,
  };
}

/** Those played most often. */
export function rivalsPart(text: Catalogue, rivals: readonly Rivalry[]): string {
  const played = ({ won, lost, drawn }: Rivalry): number => won + lost + drawn;
  const shown = rivals.toSorted((a, b) => played(b) - played(a)).slice(0, RIVALS_SHOWN);
  const line = ({ rivalName, won, lost, drawn }: Rivalry): string =>
    dotted(
      `⚔️ ${nameOf(text, rivalName, NAME_LENGTH)}`,
      `${won}–${lost}`,
      drawn > 0 && text.duel.draws({ n: drawn }),
    );
  return directed(
    lines(
      bold(text.duel.rivals),
      ...shown.map(line),
      rivals.length > shown.length && text.ending.more({ n: rivals.length - shown.length }),
    ),
  );
}
