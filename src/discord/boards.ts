import { type Board, noteBoard } from '../play/board.ts';
import { type Card, noteCard, readCard } from '../play/contests.ts';
import { GAMES } from '../play/games.ts';
import type { Drawing } from '../play/maze/channel-maze.ts';
import { SHARED } from '../play/table.ts';
import type { GameName } from '../store/records.ts';
import type { Call } from './call.ts';
import type { Posted } from './posted-messages.ts';
import { boardMessage, cardMessage, lookOf } from './views/index.ts';
import { drawingMessage } from './views/maze-panels.ts';

async function removeOutdated(
  { link, channel, player }: Call,
  message: string | undefined,
  isPrivate = false,
): Promise<void> {
  if (!message || link.posted.isPressedByOthers(message, player.id)) return;
  await link.posted.remove({ channel, message, isPrivate });
}

/** Cards are read under their server's lock, so the order of asking is the order of their states. */
let cardsRead = 0;

function editCard(call: Call, target: Posted, card: Card, isPress: boolean): Promise<void> {
  const reply = isPress ? call.reply : undefined;
  return call.link.edits.show(target, { version: ++cardsRead, render: () => cardMessage(call, card), reply });
}

/** A finished attempt changes its race's card. Failing at that is no reason to trouble the player. */
async function updateCardAfter(call: Call, { game, ending, contest }: Board): Promise<void> {
  if (!ending || !contest?.card) return;
  await editCard(call, contest.card, await readCard(call, GAMES[game], contest.id), false);
}

async function endReplaced(call: Call, { replaced, place }: Board): Promise<void> {
  if (!replaced) return;
  const { message, board } = replaced;
  const target = { channel: call.channel, message, isPrivate: place !== SHARED };
  await call.link.edits.show(target, { version: board.turn, render: () => boardMessage(call, board) });
}

/** Answers with a fresh board, and removes the one before it. `preface` goes first, privately. */
export async function postBoard(
  call: Call,
  board: Board,
  { note, preface }: { note?: string; preface?: string } = {},
): Promise<void> {
  const { link, reply } = call;
  const isPrivate = board.place !== SHARED;
  let message: string | undefined;
  try {
    if (preface) await reply.tell(preface);
    message = await reply.post(boardMessage(call, board, note), { isPrivate });
    link.posted.noteAddress(message, reply.addressOf(message));
  } finally {
    const tidying = noteBoard(call, GAMES[board.game], board, message).then((outdated) =>
      removeOutdated(call, outdated, isPrivate),
    );
    const chores = [tidying, endReplaced(call, board), updateCardAfter(call, board)];
    await Promise.all(chores.map((chore) => chore.catch(link.report)));
  }
}

function pressed({ channel, message }: Call): Posted {
  return { channel, message: message?.id ?? '' };
}

/** Answers a press by editing its board in place. */
export async function updateBoard(call: Call, moving: Promise<Board>, note?: string): Promise<void> {
  const { link, reply, player } = call;
  const target = pressed(call);
  link.posted.notePress(target.message, player.id);
  const board = await moving;
  await Promise.all([
    link.edits.show(
      { isPrivate: board.place !== SHARED, ...target },
      { version: board.turn, render: () => boardMessage(call, board, note), reply },
    ),
    updateCardAfter(call, board).catch(link.report),
  ]);
}

export async function postDrawing(call: Call, drawing: Drawing, { withFile = false } = {}): Promise<void> {
  await call.reply.post(drawingMessage(lookOf(call), drawing, withFile));
}

export async function postCard(call: Call, game: GameName, id: string): Promise<void> {
  const { link, reply } = call;
  const message = await reply.post(cardMessage(call, await readCard(call, GAMES[game], id)));
  link.posted.noteAddress(message, reply.addressOf(message));
  await noteCard(call, id, message)
    .then((outdated) => removeOutdated(call, outdated))
    .catch(link.report);
}

export async function refreshCard(call: Call, game: GameName, id: string): Promise<void> {
  await editCard(call, pressed(call), await readCard(call, GAMES[game], id), true);
}
