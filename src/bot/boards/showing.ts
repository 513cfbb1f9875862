import type { Posted } from '../../discord/posted-messages.ts';
import type { Caller } from '../../engine/contract.ts';
import { gameNamed, nobodyIn } from '../../engine/play.ts';
import { type Board, noteBoard, noteOlderBoard } from '../../engine/sessions/board.ts';
import { gamesNaming, showGame } from '../../engine/sessions/finding.ts';
import { SHARED } from '../../engine/sessions/place.ts';
import { tidySoon } from '../../engine/upkeep/tidying.ts';
import { GAME_NAMES } from '../../store/fields.ts';
import type { Call, Delivery } from '../call.ts';
import { boardMessage } from './drawing.ts';

/** Resolves to false if it is left up, for others who are pressing it. */
export async function removeOutdated(
  { delivery, scope, channel, player }: Call,
  message: string | undefined,
  isPrivate = false,
): Promise<boolean> {
  if (!message) return true;
  if (delivery.posted.isPressedByOthers(message, player.id)) return false;
  await delivery.edits.remove({ scope, channel, message, isPrivate });
  return true;
}

/** Edits a board that is not the message being answered. */
export function editBoard(caller: Caller, delivery: Delivery, board: Board, message: string): Promise<void> {
  const target = { scope: caller.scope, channel: caller.channel, message, isPrivate: board.isPrivate };
  return delivery.edits.show(target, {
    version: board.turn,
    render: () => boardMessage({ delivery, ...caller }, board),
  });
}

async function endReplaced(call: Call, { replaced }: Board): Promise<void> {
  if (replaced) await editBoard(call, call.delivery, replaced.board, replaced.message);
}

/** Makes a message, if it arrived, its game's board in place of the one before. */
async function takeOver(call: Call, board: Board, message: string | undefined): Promise<void> {
  const { outdated, ended } =
    (await call.delivery.firstBoards.settle(board.id, message, (posted) => noteBoard(call, board, posted))) ??
    {};
  if (ended && message) await editBoard(call, call.delivery, ended, message);
  const isGone = await removeOutdated(call, outdated, board.isPrivate).catch(call.delivery.report);
  if (outdated && !isGone && !board.isPrivate) await noteOlderBoard(call, board, outdated);
}

/** Answers with a fresh board, and removes the one before it. */
export async function postBoard(call: Call, board: Board, note?: string): Promise<void> {
  const { delivery, reply } = call;
  const { isPrivate } = board;
  if (!isPrivate && call.isPrivateOnly) {
    // Nobody else would see this one, so the channel keeps the board that it has.
    await reply.tell(await boardMessage(call, board, note));
    if (board.shownIn) await editBoard(call, delivery, board, board.shownIn);
    return;
  }
  let message: string | undefined;
  try {
    message = await reply.post(await boardMessage(call, board, note), { isPrivate });
  } finally {
    const chores = [takeOver(call, board, message), endReplaced(call, board), tidySoon(call)];
    await Promise.all(chores.map((chore) => chore.catch(delivery.report)));
  }
}

export function pressed({ scope, channel, message }: Call): Posted {
  return { scope, channel, message: message?.id ?? '' };
}

/** Answers a press by editing its board in place. */
export async function updateBoard(call: Call, moving: Promise<Board> | Board, note?: string): Promise<void> {
  const { delivery, reply, player } = call;
  const target = pressed(call);
  delivery.posted.notePress(target.message, player.id);
  const board = await moving;
  await delivery.edits.show(
    { isPrivate: board.isPrivate, ...target },
    { version: board.turn, render: () => boardMessage(call, board, note), reply },
  );
}

/** Answers a press by editing its message into the board of another game. */
export async function turnInto(call: Call, board: Board): Promise<void> {
  const { message } = pressed(call);
  await updateBoard(call, board);
  await takeOver(call, board, message).catch(call.delivery.report);
}

/** Finds the channels' games that name the caller. Resolves to a way of redrawing them once the name is gone. */
export async function redrawingNamed(call: Call): Promise<() => Promise<void>> {
  const games = GAME_NAMES.map((name) => gameNamed(call, name));
  const named = await Promise.all(
    games.map(async (game) => (await gamesNaming(call, game)).map((shown) => ({ game, ...shown }))),
  );
  return async () => {
    for (const { game, channel, message } of named.flat()) {
      const there = await nobodyIn(call.play, call.scope, { channel, language: call.settings.language });
      await showGame(there, game, { place: SHARED })
        .then((board) => editBoard(there, call.delivery, board, message))
        .catch(call.delivery.report);
    }
  };
}
