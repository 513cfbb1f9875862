import { type Message, primary } from '../../discord/message.ts';
import { readCard, readSolution } from '../../engine/contests/cards.ts';
import { type ContestId, contestKinds } from '../../engine/contests/records.ts';
import { gameNamed } from '../../engine/play.ts';
import { appearanceOf, solutionText } from '../boards/drawing.ts';
import type { Call } from '../call.ts';
import { answering } from '../command.ts';
import type { Feature } from '../feature.ts';
import { editCard, postOwedCards } from './cards.ts';
import { join, leave, nextRound } from './entering.ts';
import { answerMessage, CONTEST_ACTIONS, contestAction, standingsButton, standingsMessage } from './views.ts';

export async function standingsOf(call: Call, id: ContestId, page = 1): Promise<Message> {
  const card = await readCard(call, id, page);
  const appearance = { ...appearanceOf(call), text: call.text };
  return standingsMessage(call.text, card, solutionText(appearance, card.contest.game, card.solution));
}

/** What all kinds of contest share. */
export const contests = {
  actions: answering(CONTEST_ACTIONS, {
    join: (call, { game, contest }) => join(call, gameNamed(call, game), contest),
    leave: (call, { game, contest }) => leave(call, gameNamed(call, game), contest),
    'next-round': (call, { game, contest }) => nextRound(call, gameNamed(call, game), contest),

    async standings(call, { contest, page, inPlace }) {
      await call.reply[inPlace ? 'update' : 'tell'](await standingsOf(call, contest, page));
    },

    async answers(call, { contest: id, page, inPlace }) {
      const { contest, round, solution } = await readSolution(call, id, page);
      const shown = solutionText({ ...appearanceOf(call), text: call.text }, contest.game, solution);
      await call.reply[inPlace ? 'update' : 'tell'](answerMessage(call.text, contest, round, shown));
    },
  }),

  showOwed: postOwedCards,

  nextSteps(text, reason) {
    if (reason.code === 'contestClosed') return [standingsButton(text, reason.contest)];
    if (reason.code === 'raceOn') return [primary(contestAction('join', reason), text.buttons.join)];
    if (reason.code !== 'roundBlocked') return undefined;
    return [primary(contestAction('join', reason), text.buttons.play), standingsButton(text, reason.contest)];
  },

  async beforeForgetting({ play, delivery, scope, player }) {
    const hosted: ContestId[] = [];
    for await (const [, { id, host }] of play.store.scan(contestKinds.contest(scope))) {
      if (host?.id === player.id) hosted.push(id);
    }
    return async () => {
      for (const id of hosted) await editCard(play, delivery, scope, id).catch(delivery.report);
    };
  },
} satisfies Feature;
