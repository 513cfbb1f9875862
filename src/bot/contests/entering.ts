import { MessageFlags } from 'discord.js';
import pMap from 'p-map';
import { type Message, primary, row } from '../../discord/message.ts';
import {
  asEntrant,
  enterContest,
  entrantsOf,
  leaveLobby,
  noteWaiting,
} from '../../engine/contests/attempts.ts';
import { KINDS_OF_CONTEST } from '../../engine/contests/contest.ts';
import type { Contest, ContestId } from '../../engine/contests/records.ts';
import type { ListedEntrant } from '../../engine/contests/rosters.ts';
import type { ContestView } from '../../engine/contests/standings.ts';
import type { Caller, Game } from '../../engine/contract.ts';
import { gameNamed } from '../../engine/play.ts';
import { noteBoard } from '../../engine/sessions/board.ts';
import { showGame } from '../../engine/sessions/finding.ts';
import { slotOf } from '../../engine/sessions/place.ts';
import { appearanceOf, viewsOf } from '../boards/drawing.ts';
import { editBoard, postBoard, removeOutdated, turnInto } from '../boards/showing.ts';
import type { Call, Delivery } from '../call.ts';
import { contestAction, leaveButton } from './views.ts';

const BOARDS_AT_ONCE = 20;

function waitingMessage(caller: Caller, contest: ContestView): Message {
  const { game, id } = contest;
  const { text } = appearanceOf(caller);
  return viewsOf(caller, game).placeholder(
    `🏁 ${text.contest.waiting}`,
    row(
      primary(contestAction('next-round', { game, contest: id }), text.buttons.play),
      leaveButton(text, contest),
    ),
  );
}

/** Turns the message in which an entrant waits into their first board, if a token still reaches it. */
async function dealTo(
  entrant: Caller,
  delivery: Delivery,
  game: Game,
  id: ContestId,
  message: string,
): Promise<void> {
  const board = await enterContest(entrant, game, id);
  if ('waitingFor' in board) return;
  await editBoard(entrant, delivery, board, message);
  await noteBoard(entrant, board, message);
}

export async function join(call: Call, game: Game, id: ContestId): Promise<void> {
  const { reply, delivery } = call;
  const entered = await enterContest(call, game, id);
  if (!('waitingFor' in entered)) return postBoard(call, entered);
  const message = await reply.post(waitingMessage(call, entered.waitingFor), { isPrivate: true });
  const { outdated, hasStarted } = await noteWaiting(call, id, message);
  if (hasStarted) await dealTo(call, delivery, game, id, message);
  await removeOutdated(call, outdated, true).catch(delivery.report);
}

export async function dealToAllWaiting(call: Call, game: Game, id: ContestId): Promise<void> {
  const { delivery } = call;
  await pMap(
    await entrantsOf(call, id),
    async (entrant) => {
      if (!entrant.waitingIn) return;
      await dealTo(asEntrant(call, entrant), delivery, game, id, entrant.waitingIn).catch(delivery.report);
    },
    { concurrency: BOARDS_AT_ONCE },
  );
}

/** Answers in place, on a round's ending or on the message in which the caller waits. */
export async function nextRound(call: Call, game: Game, id: ContestId): Promise<void> {
  const { reply, delivery, message } = call;
  const entered = await enterContest(call, game, id, { byNext: true });
  if (!('waitingFor' in entered)) return turnInto(call, entered);
  await reply.update(waitingMessage(call, entered.waitingFor));
  if (message) delivery.posted.noteAddress(message.id, reply.original);
}

export async function leave(call: Call, game: Game, id: ContestId): Promise<void> {
  const { reply, text, message, delivery } = call;
  const waitingIn = await leaveLobby(call, id);
  if ((message?.flags ?? 0) & MessageFlags.Ephemeral)
    await reply.update(viewsOf(call, game.name).placeholder(text.contest.left));
  else await reply.tell(text.contest.left);
  if (waitingIn !== message?.id) await removeOutdated(call, waitingIn, true).catch(delivery.report);
}

/** Shows a closed contest's ending in each entrant's private message, if a token still reaches it. */
export async function endPrivately(nobody: Caller, delivery: Delivery, contest: Contest): Promise<void> {
  const { scope, channel } = nobody;
  const game = gameNamed(nobody, contest.game);
  const entrants = (await entrantsOf(nobody, contest.id)).filter(
    ({ played }) => played === 0 || KINDS_OF_CONTEST[contest.kind].redrawsFinished,
  );
  async function end(entrant: ListedEntrant): Promise<void> {
    const caller = asEntrant(nobody, entrant);
    const attempt = await nobody.play.store.read(
      game.keys.session(scope, slotOf(contest.id, channel, entrant.id)),
    );
    const message = attempt?.board?.message ?? entrant.waitingIn;
    if (!message || (attempt && game.isBlocked?.(caller, attempt.state))) return;
    const target = { scope, channel, message, isPrivate: true };
    if (!delivery.posted.canReach(target)) return;
    if (attempt)
      return editBoard(caller, delivery, await showGame(caller, game, { place: contest.id }), message);
    const render = (): Message =>
      viewsOf(caller, game.name).placeholder(`🏁 ${appearanceOf(caller).text.contest.neverStarted}`);
    await delivery.edits.show(target, { render });
  }
  await pMap(entrants, (entrant) => end(entrant).catch(delivery.report), { concurrency: BOARDS_AT_ONCE });
}
