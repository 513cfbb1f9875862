import type { ArgsOf } from '../../bot/action.ts';
import { postBoard } from '../../bot/boards/showing.ts';
import { type Handlers, opensForm } from '../../bot/command.ts';
import { draftIn, failureMessage, remarkLine, withDraft } from '../../bot/failure.ts';
import type { Message } from '../../discord/message.ts';
import { oneLine, small } from '../../discord/text.ts';
import { requirePublic } from '../../engine/chats.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import type { Board } from '../../engine/sessions/board.ts';
import { cleanAnswer } from '../../games/hangman/answer.ts';
import { isChatScope } from '../../store/kind.ts';
import { type CHALLENGE_ACTIONS, type HANGMAN_ACTIONS, hangmanAction } from './actions.ts';
import { startChallenge } from './challenge.ts';
import { withDefaults } from './starting.ts';
import { challengeForm, draftText, parseDraft } from './views/forms.ts';

export const askForChallenge = opensForm((call, setup: ArgsOf<typeof HANGMAN_ACTIONS, 'challenge'>) => {
  // In the bot's DM there is nobody to guess.
  if (!call.inServer && !isChatScope(call.scope)) refuse({ code: 'serverOnly' });
  requirePublic(call);
  return challengeForm(call.text, setup);
});

export const challengeActions: Handlers<typeof CHALLENGE_ACTIONS> = {
  'challenge-form': opensForm((call, setup) => challengeForm(call.text, setup, parseDraft(draftIn(call)))),

  async challenge(call, { word, clue, ...setup }) {
    const { text, reply } = call;
    const formId = hangmanAction('challenge-form', setup);
    const handBack = (why: Message): Promise<void> =>
      reply.tell(withDraft(text, why, draftText({ word, clue }), formId, small(text.hangman.kept)));
    const cleaned = cleanAnswer(word);
    if ('problem' in cleaned) return handBack({ content: remarkLine(text, cleaned.problem) });

    let board: Board;
    try {
      board = await startChallenge(call, withDefaults(call, setup), {
        word: cleaned.answer,
        clue: oneLine(clue),
      });
    } catch (error) {
      if (!(error instanceof Refusal)) call.delivery.report(error);
      return handBack(await failureMessage(call, error));
    }
    await postBoard(call, board);
  },
};
