import { type Actions, idsOf } from '../../bot/action.ts';
import { solutionText } from '../../bot/boards/drawing.ts';
import { recap } from '../../bot/boards/ending-view.ts';
import { placingLine } from '../../bot/contests/standings-view.ts';
import {
  answersButton,
  cardText,
  contestAction,
  leaveButton,
  onContest,
  refreshButton,
  standingsButton,
} from '../../bot/contests/views.ts';
import type { Appearance, Footer } from '../../bot/feature.ts';
import { pageButtons } from '../../bot/lists.ts';
import { button, type Message, primary, rowsOf } from '../../discord/message.ts';
import { lines, small } from '../../discord/text.ts';
import type { Card } from '../../engine/contests/cards.ts';
import type { Attempt } from '../../engine/contests/venue.ts';
import type { Board, Ending } from '../../engine/sessions/board.ts';
import type { Catalogue } from '../../locales/catalogue.ts';

export const RACE_ACTIONS = {
  'race-start': onContest,
  'race-refresh': onContest,
  'race-close': onContest,
  'race-close-sure': onContest,
  rematch: onContest,
} satisfies Actions;

export const raceAction = idsOf(RACE_ACTIONS);

/** It is everyone's, so it stays on its first page, and later pages come in private. */
export function raceCard(appearance: Appearance, card: Card): Message {
  const { text } = appearance;
  const { contest, standings } = card;
  const solution = solutionText(appearance, contest.game, card.solution);
  const { phase } = contest;
  const race = { game: contest.game, contest: contest.id };
  const { buttons } = text;
  const main = rowsOf(
    phase === 'closed'
      ? primary(raceAction('rematch', race), buttons.rematch)
      : primary(contestAction('join', race), buttons.join),
    phase === 'lobby' && leaveButton(text, contest),
    phase === 'lobby' && primary(raceAction('race-start', race), buttons.start),
    phase === 'open' && button(raceAction('race-refresh', race), { label: buttons.refresh }),
    phase !== 'closed' && button(raceAction('race-close', race), { label: buttons.close }),
    answersButton(text, contest),
  );
  return {
    ...cardText(text, { ...card, standings: { ...standings, own: undefined } }, solution),
    components: [
      ...main,
      ...pageButtons(text, standings, (page) => contestAction('standings', { contest: contest.id, page })),
    ],
  };
}

/** The table is on the race's card, which leaves room for Next on a small screen. */
export function raceFooter(text: Catalogue, board: Board, race: Attempt, ending: Ending): Footer {
  const { game, id: contest, standings, phase, hasNext } = race;
  return {
    result: lines(
      recap(text, game, ending),
      standings?.own && placingLine(text, race, standings.own),
      phase !== 'closed' && ending.outcome !== 'won' && small(text.contest.answerHeld),
    ),
    buttons: hasNext
      ? [primary(contestAction('next-round', { game, contest }), text.buttons.next)]
      : [standingsButton(text, contest), refreshButton(text, board)],
  };
}
