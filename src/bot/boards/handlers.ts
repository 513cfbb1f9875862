import { primary, verdict } from '../../discord/message.ts';
import { bold, dotted } from '../../discord/text.ts';
import { amendRequest } from '../../engine/asking.ts';
import type { Game } from '../../engine/contract.ts';
import { gameNamed } from '../../engine/play.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import { showGame, type Target } from '../../engine/sessions/finding.ts';
import { giveUp } from '../../engine/sessions/moving.ts';
import { SOLO } from '../../engine/sessions/place.ts';
import { playAgain } from '../../engine/sessions/starting.ts';
import { ORDINARY, payOut } from '../../engine/sessions/venue.ts';
import { maySetAside, setAside } from '../../engine/upkeep/set-aside.ts';
import { word } from '../../locales/wording.ts';
import { scopePrefix } from '../../store/kind.ts';
import type { ArgsOf } from '../action.ts';
import { confirmation, repeat } from '../asking.ts';
import type { Call } from '../call.ts';
import { answering, type Handlers } from '../command.ts';
import { failureMessage } from '../failure.ts';
import type { DrawnVenue, Feature } from '../feature.ts';
import type { BareRequest } from '../inputs.ts';
import { COMMON_ACTIONS, commonAction } from './actions.ts';
import { recap } from './ending-view.ts';
import { editBoard, postBoard, redrawingNamed, updateBoard } from './showing.ts';

/** Gives up, or asks first. A press is answered on its board, and a typed command with a fresh one. */
export async function stop(call: Call, game: Game, target?: Target): Promise<void> {
  const { reply, text, message } = call;
  const result = await giveUp(call, game, target);
  if (!('because' in result)) return target ? updateBoard(call, result) : postBoard(call, result);
  const sure = commonAction('stop-sure', { ...result, game: game.name, board: message?.id });
  const { because } = result;
  const question = typeof because === 'string' ? text.questions[because] : word(text.refusals, because);
  await reply.tell(confirmation(text, question, sure));
}

async function stopForSure(
  call: Call,
  { game, place, id, board: message }: ArgsOf<typeof COMMON_ACTIONS, 'stop-sure'>,
): Promise<void> {
  const board = await giveUp(call, gameNamed(call, game), { place, id }, { isSure: true }).catch(
    async (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      // The refusal takes the question's place, so that its buttons go.
      await call.reply.update(await failureMessage(call, error));
    },
  );
  if (!board || 'because' in board) return;
  const answering = call.reply.update(verdict(call.text.questions.over));
  // A private board may be past the reach of any token, and the channel's may have been posted anew since the question.
  if (message && !board.isPrivate)
    await Promise.all([answering, editBoard(call, call.delivery, board, board.shownIn ?? message)]);
  else await answering.then(() => postBoard(call, board));
}

/** A second tap does nothing. */
async function goAhead(call: Call, id: string, answer: string): Promise<void> {
  const { reply } = call;
  const kept = await amendRequest(call, id, { isAnswered: true });
  if (kept.isAnswered) {
    await reply.acknowledge();
    return;
  }
  await reply.update(verdict(`✅ ${answer}`));
  const again = { ...call, request: kept.request as BareRequest, agreed: kept.agreed };
  await repeat(again, kept).catch(async (error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    await reply.tell(await failureMessage(again, error));
  });
}

const handlers: Handlers<typeof COMMON_ACTIONS> = {
  stop: (call, { game, ...target }) => stop(call, gameNamed(call, game), target),
  'stop-sure': stopForSure,

  replace: ({ reply, text }) =>
    reply.update(verdict(text.refusals.uploadForgotten({ code: 'uploadForgotten' }))),
  yes: (call, { request }) => goAhead(call, request, call.text.buttons.yes),
  solo: (call, { request }) => goAhead(call, request, call.text.buttons.playSolo),
  refresh: (call, { game, ...target }) => updateBoard(call, showGame(call, gameNamed(call, game), target)),
  show: async (call, { game, place }) =>
    postBoard(call, await showGame(call, gameNamed(call, game), { place })),
  again: async (call, { game, place, id }) =>
    postBoard(call, await playAgain(call, gameNamed(call, game), place, id)),

  async 'set-aside'(call, { record }) {
    const { play, scope, reply, text } = call;
    const path = scopePrefix(scope) + record;
    if (!maySetAside(call, path)) refuse({ code: 'adminOnly' });
    await setAside(play, scope, path);
    await reply.update(verdict(text.faults.setAside));
  },

  cancel: ({ reply, text }) => reply.update(verdict(text.questions.cancelled)),
};

const venue: DrawnVenue = {
  name: ORDINARY,
  hints: 'unlessContested',
  settle: payOut,
  surroundings: async () => ({}),
  header: (text, { game, place }) => ({
    title: dotted(bold(text.names.games[game]), place === SOLO && text.ending.solo),
  }),
  footer: (text, { game, place, id }, _, ending) => ({
    result: recap(text, game, ending),
    buttons: [primary(commonAction('again', { game, place, id }), text.buttons.playAgain)],
  }),
};

/** The channel's game and solo games, and the buttons that every game has. */
export const boards = {
  venue,
  actions: answering(COMMON_ACTIONS, handlers),
  beforeForgetting: redrawingNamed,
} satisfies Feature;
