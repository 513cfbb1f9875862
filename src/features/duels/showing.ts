// A duel has one public message: its card, or once a hangman duel is accepted its board.

import { appearanceOf, boardMessage } from '../../bot/boards/drawing.ts';
import { postBoard, pressed, removeOutdated, turnInto } from '../../bot/boards/showing.ts';
import type { Call, Delivery } from '../../bot/call.ts';
import { DeliveryFailed, isLasting } from '../../discord/failures.ts';
import type { Caller, Play } from '../../engine/contract.ts';
import { gameNamed, nobodyIn } from '../../engine/play.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Board } from '../../engine/sessions/board.ts';
import { showGame } from '../../engine/sessions/finding.ts';
import type { Task } from '../../engine/upkeep/due-work.ts';
import type { Person } from '../../store/fields.ts';
import { serverLock } from '../../store/kind.ts';
import { changeDuel, hasLostBoard, nextDue, reminderOf, saveDuel } from './course.ts';
import { type Duel, duelKinds, turnsPlace } from './records.ts';
import { duelCard, reminder } from './views.ts';

async function boardIn(caller: Caller, duel: Duel): Promise<Board | undefined> {
  if (duel.game !== 'hangman' || !duel.isAccepted || (await hasLostBoard(caller.play.store, caller, duel)))
    return undefined;
  return showGame(caller, gameNamed(caller, duel.game), { place: turnsPlace(duel.id) });
}

/** Answers with a fresh message, and removes the one before it. */
export async function postDuel(call: Call, duel: Duel): Promise<void> {
  if (duel.channel !== call.channel) refuse({ code: 'duelElsewhere', channel: duel.channel });
  const board = await boardIn(call, duel);
  if (board) return postBoard(call, board);
  if (call.isPrivateOnly) return call.reply.tell(duelCard(call, duel));
  const message = await call.reply.post(duelCard(call, duel));
  let outdated: string | undefined;
  await changeDuel(call, duel.id, (tx, now) => {
    outdated = now.message;
    // It may have changed while the card was on its way.
    return saveDuel(tx, call, { ...now, message }, { isStale: now.changes !== duel.changes });
  });
  await removeOutdated(call, outdated).catch(call.delivery.report);
}

/** Answers a press on its card. */
export async function updateDuel(call: Call, duel: Duel): Promise<void> {
  const board = await boardIn(call, duel);
  if (board) return turnInto(call, board);
  const edit = { version: duel.changes, render: () => duelCard(call, duel), reply: call.reply };
  await call.delivery.edits.show(pressed(call), edit);
}

/** With no interaction to answer. Where its message cannot be reached, the next press shows it. */
export async function refreshDuel(caller: Caller, delivery: Delivery, id: string): Promise<void> {
  await delivery.edits.refresh({
    name: `${caller.scope} ${id}`,
    async find() {
      const duel = await changeDuel(caller, id);
      const message = (await boardIn(caller, duel))?.shownIn ?? duel.message;
      return message === undefined ? undefined : { scope: caller.scope, channel: duel.channel, message };
    },
    async render() {
      const duel = await changeDuel(caller, id);
      const board = await boardIn(caller, duel);
      return board ? boardMessage({ delivery, ...caller }, board) : duelCard(caller, duel);
    },
    lost: () => markOwed(caller, id, true).then(() => {}),
  });
}

/** Resolves to the duel if that changed it. */
function markOwed({ play, scope }: Caller, id: string, isOwed: boolean): Promise<Duel | undefined> {
  return play.store.transact(serverLock(scope), async (tx) => {
    const duel = await tx.read(duelKinds.duel(scope, id));
    if (!duel?.end || (duel.isOwed ?? false) === isOwed) return undefined;
    tx.write(duelKinds.duel(scope, id), { ...duel, isOwed });
    return duel;
  });
}

/** One for each answer, since follow-ups are few. A duel that never began has no result. */
export async function postOwedDuel(call: Call): Promise<void> {
  for await (const [id, { isOwed, isAccepted, channel }] of call.play.store.scan(
    duelKinds.duel(call.scope),
  )) {
    const duel = isOwed && isAccepted && channel === call.channel && (await markOwed(call, id, false));
    if (!duel) continue;
    return postDuel(call, duel).catch(async (error: unknown) => {
      if (error instanceof DeliveryFailed) await markOwed(call, id, true);
      throw error;
    });
  }
}

/** It is noted before it is sent, so that no crash makes a second mention. */
async function remind(caller: Caller, { posted }: Delivery, id: string): Promise<Duel> {
  let to: Person | undefined;
  const duel = await changeDuel(caller, id, (tx, now) => {
    const due = reminderOf(now);
    if (!due || due.at > caller.play.now()) return now;
    to = due.to;
    return saveDuel(tx, caller, { ...now, wasReminded: true });
  });
  if (!to) return duel;
  const message = reminder(appearanceOf(caller).text, duel, to);
  await posted.post(duel.channel, message, `duel ${id} ${duel.changes}`).catch((error: unknown) => {
    if (!isLasting(error)) throw error;
  });
  return duel;
}

export function duelTask(play: Play, delivery: Delivery): Task {
  return {
    atOnce: 10,
    needsBot: true,
    async run({ scope, subject: id }) {
      const stored = await play.store.read(duelKinds.duel(scope, id));
      if (!stored) return undefined;
      const caller = await nobodyIn(play, scope, stored);
      const duel = await remind(caller, delivery, id);
      // A hangman board under way is kept up to date by its presses.
      if (duel.end || (duel.isAccepted && duel.game !== 'hangman')) await refreshDuel(caller, delivery, id);
      return nextDue(duel);
    },
  };
}
