import type { ArgsOf } from '../../bot/action.ts';
import { postBoard } from '../../bot/boards/showing.ts';
import { type Handlers, opensForm } from '../../bot/command.ts';
import { draftIn, failureMessage, remarkLine, withDraft } from '../../bot/failure.ts';
import type { Message } from '../../discord/message.ts';
import { oneLine, small } from '../../discord/text.ts';
import { requirePublic } from '../../engine/chats.ts';
import type { Caller } from '../../engine/contract.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import type { Board } from '../../engine/sessions/board.ts';
import { SHARED } from '../../engine/sessions/place.ts';
import { startGame } from '../../engine/sessions/starting.ts';
import { isUnwelcome } from '../../engine/settings/blocked-words.ts';
import { cleanAnswer } from '../../games/hangman/answer.ts';
import { secretFor } from '../../games/hangman/secret.ts';
import { startHangman } from '../../games/hangman/state.ts';
import { isChatScope } from '../../store/kind.ts';
import { type CHALLENGE_ACTIONS, type HANGMAN_ACTIONS, hangmanAction } from './actions.ts';
import { withDefaults } from './dealing.ts';
import { hangman } from './game.ts';
import type { Hangman, HangmanSetup } from './records.ts';
import { challengeForm, type Draft, draftText, parseDraft } from './views/forms.ts';

export function startChallenge(
  caller: Caller,
  setup: HangmanSetup,
  { word, clue }: Draft,
): Promise<Board<Hangman>> {
  return startGame(caller, hangman, SHARED, async ({ tx, backdropKey }) => {
    const recentWords = (await tx.read(backdropKey))?.recentWords ?? [];
    if (isUnwelcome(caller.settings, word)) refuse({ code: 'blockedWord' });
    if (isUnwelcome(caller.settings, clue)) refuse({ code: 'blockedClue' });
    const state = startHangman(secretFor(word, setup.language, clue), { ...setup, mode: 'challenge' });
    return { state, backdrop: { setup, recentWords }, capped: 'everyone' };
  });
}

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
