import type { Call } from '../../bot/call.ts';
import { DeliveryFailed } from '../../discord/failures.ts';
import type { Posted } from '../../discord/posted-messages.ts';
import { entrantKey } from '../../engine/contests/contest.ts';
import { type ContestId, contestKinds } from '../../engine/contests/records.ts';
import type { Caller, Game } from '../../engine/contract.ts';
import { gameNamed } from '../../engine/play.ts';
import { refuse } from '../../engine/refusal.ts';
import { SHARED } from '../../engine/sessions/place.ts';
import { atSeat } from '../../engine/sessions/seat.ts';
import type { GameName } from '../../store/fields.ts';
import { serverLock } from '../../store/kind.ts';
import { raceOf } from '../duels/records.ts';
import { forgetDuel } from '../duels/removing.ts';

/** A race or a duel, or with neither the channel's game. */
export interface Removed {
  readonly game: GameName;
  readonly contest?: ContestId;
  readonly duel?: string;
}

/** Forgets the channel's game, live or ended, with no ending and no points. Resolves to its boards. */
function removeGame(caller: Caller, game: Game): Promise<Posted[]> {
  const { scope, channel } = caller;
  return atSeat(caller, game, SHARED, async ({ tx, sessionKey }) => {
    const traces = game.traces?.(caller) ?? [];
    const session = await tx.read(sessionKey);
    const found = await Promise.all(traces.map((key) => tx.read(key)));
    if (!session && !found.some(Boolean)) refuse({ code: 'nothingToRemove' });
    for (const key of [...caller.play.kinds.withCompanions(sessionKey), ...traces]) tx.remove(key);
    const boards = [...(session?.olderBoards ?? []), ...(session?.board ? [session.board.message] : [])];
    return boards.map((message) => ({ scope, channel, message }));
  });
}

/** Forgets the attempts at a race that is gone; tidying takes the rest. Resolves to their private boards. */
async function removeAttempts(
  { play, scope, channel }: Caller,
  game: Game,
  id: ContestId,
): Promise<Posted[]> {
  const messages: (string | undefined)[] = [];
  for await (const [, { waitingIn }] of play.store.scan(entrantKey(scope, id, ''))) messages.push(waitingIn);
  for await (const [user, { board }] of play.store.scan(game.keys.session(scope, `${id}.`))) {
    const key = game.keys.session(scope, `${id}.${user}`);
    await play.store.transact(key.path, (tx) => {
      for (const each of play.kinds.withCompanions(key)) tx.remove(each);
    });
    messages.push(board?.message);
  }
  return [...new Set(messages)].flatMap((message) =>
    message ? { scope, channel, message, isPrivate: true } : [],
  );
}

async function removeRace(caller: Caller, game: Game, id: ContestId): Promise<Posted[]> {
  const { play, scope } = caller;
  const { card } = await play.store.transact(serverLock(scope), async (tx) => {
    const race = (await tx.read(contestKinds.contest(scope, id))) ?? refuse({ code: 'nothingToRemove' });
    tx.remove(contestKinds.contest(scope, id));
    return race;
  });
  const boards = await removeAttempts(caller, game, id);
  return card ? [{ scope, ...card }, ...boards] : boards;
}

async function removeDuel(caller: Caller, game: Game, id: string): Promise<Posted[]> {
  const { scope, channel } = caller;
  const shown = (await forgetDuel(caller, id)).map((message) => ({ scope, channel, message }));
  return [...shown, ...(await removeAttempts(caller, game, raceOf({ id })))];
}

function removeRecords(caller: Caller, { game: name, contest, duel }: Removed): Promise<Posted[]> {
  const game = gameNamed(caller, name);
  if (duel) return removeDuel(caller, game, duel);
  return contest ? removeRace(caller, game, contest) : removeGame(caller, game);
}

/** Removes it and all that shows it. Resolves to what to say of that. */
export async function remove(call: Call, removed: Removed): Promise<string> {
  let staysUp = false;
  for (const posted of await removeRecords(call, removed)) {
    await call.delivery.edits.remove(posted).catch((error: unknown) => {
      if (!(error instanceof DeliveryFailed)) throw error;
      staysUp ||= !posted.isPrivate;
    });
  }
  return call.text.moderation[staysUp ? 'boardStays' : 'removed'];
}
