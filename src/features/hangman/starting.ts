import type { APIAttachment } from 'discord.js';
import { editBoard, postBoard } from '../../bot/boards/showing.ts';
import type { Call } from '../../bot/call.ts';
import { receiveWords, type Upload } from '../../bot/uploads/receiving.ts';
import { askFirst } from '../../engine/asking.ts';
import type { Caller } from '../../engine/contract.ts';
import { refuse } from '../../engine/refusal.ts';
import { type Board, boardOf } from '../../engine/sessions/board.ts';
import { type Place, placeOf } from '../../engine/sessions/place.ts';
import { atSeat } from '../../engine/sessions/seat.ts';
import { startGame } from '../../engine/sessions/starting.ts';
import type { WordList } from '../../engine/words/records.ts';
import { keepAttached } from '../../engine/words/word-lists.ts';
import { deal, isListUsedUp, withDefaults } from './dealing.ts';
import { hangman } from './game.ts';
import type { Hangman, HangmanSetup } from './records.ts';

export function startWord(caller: Caller, place: Place, setup: HangmanSetup): Promise<Board<Hangman>> {
  return startGame(caller, hangman, place, async (seat) =>
    deal(seat, setup, await seat.tx.read(seat.backdropKey)),
  );
}

/** `startsOver` says that the same list had been used up in this place. */
export async function startAttached(
  caller: Caller,
  place: Place,
  setup: HangmanSetup,
  attached: WordList,
): Promise<{ board: Board<Hangman>; startsOver: boolean }> {
  let startsOver = false;
  const board = await startGame(caller, hangman, place, async (seat) => {
    const before = await seat.tx.read(seat.backdropKey);
    startsOver = before?.dealt?.revision === attached.revision && isListUsedUp(before);
    return deal(seat, setup, before, attached);
  });
  return { board, startsOver };
}

/**
 * Gives a running game a word from the corrected reading of its file, on the same board.
 * Nothing if no game from the `mistaken` revision is running.
 */
function redealWord(
  caller: Caller,
  place: Place,
  mistaken: string,
  attached: WordList,
): Promise<Board<Hangman> | undefined> {
  return atSeat(caller, hangman, place, async (seat) => {
    const { tx, sessionKey, backdropKey } = seat;
    const [session, before] = [await tx.read(sessionKey), await tx.read(backdropKey)];
    if (!session || session.outcome || before?.words?.revision !== mistaken) return undefined;
    if (Object.keys(session.movers).some((id) => id !== caller.player.id))
      refuse({ code: 'othersArePlaying' });
    if (session.state.mode === 'campaign' && session.lastMover)
      askFirst(caller, { code: 'restartCampaign' }, session.id);
    const { state, backdrop } = await deal(seat, before.setup, before, attached);
    const redealt = { ...session, state, movers: {}, lastMover: undefined, turn: session.turn + 1 };
    tx.write(sessionKey, redealt);
    tx.write(backdropKey, backdrop);
    return boardOf(seat, redealt);
  });
}

export async function startHangmanGame(
  call: Call,
  { config: attachment, solo, ...asked }: Partial<HangmanSetup> & { config?: APIAttachment; solo?: boolean },
): Promise<void> {
  const setup = withDefaults(call, asked);
  if ([attachment, setup.pack, setup.category].filter(Boolean).length > 1) refuse({ code: 'oneWordSource' });
  if (!attachment) return postBoard(call, await startWord(call, placeOf(solo), setup));

  const game = { blocked: call.settings.blocked, seed: String(call.play.random(2 ** 32)) };
  await receiveWords(call, {
    file: attachment,
    request: { language: setup.language, game },
    use: playing(placeOf(solo), setup),
  });
}

/** Starts a game on an upload's words, or after a correction gives the running game a new one. */
function playing(place: Place, setup: HangmanSetup): Upload['use'] {
  return async (call, list, earlier) => {
    const { text, delivery } = call;
    if (list.count === 0) refuse({ code: 'noWords' });
    const words = await keepAttached(call, list);
    const redealt = earlier === undefined ? undefined : await redealWord(call, place, earlier, words);
    if (!redealt) {
      const { board, startsOver } = await startAttached(call, place, setup, words);
      return { note: startsOver ? text.packs.startsOver : undefined, show: () => postBoard(call, board) };
    }
    const show = (): Promise<void> =>
      redealt.shownIn ? editBoard(call, delivery, redealt, redealt.shownIn) : postBoard(call, redealt);
    return { note: text.packs.redealt, show };
  };
}
