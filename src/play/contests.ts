import { keys } from '../store/keys.ts';
import type { Contest } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';
import { type Board, boardOf } from './board.ts';
import { dayAt, MINUTE, nextMidnight } from './calendar.ts';
import { isClosed, readContest, type Standings, standingsOf } from './contest-standings.ts';
import type { Game, GameTypes } from './game.ts';
import { serverLock } from './locks.ts';
import { readMarker } from './marker.ts';
import { expireIfLate } from './moving.ts';
import type { Caller } from './play.ts';
import { refuse } from './refusal.ts';
import { seatGame } from './starting.ts';
import { atTable, newId } from './table.ts';

/** A race's public message. It has the puzzle only once the race has closed. */
export interface Card<T extends GameTypes = GameTypes> {
  readonly standings: Standings;
  readonly solution?: T['view'];
}

/** A series has one open contest at a time. Its puzzle is drawn at random when first asked for. */
function currentContest(
  caller: Caller,
  game: Game,
  series: string,
  terms: () => Pick<Contest, 'kind' | 'host' | 'closesAt'>,
): Promise<string> {
  const { play, scope } = caller;
  return play.store.transact(serverLock(scope), async (tx) => {
    const seriesKey = keys.series(scope, `${game.name}.${series}`);
    const lastId = (await tx.read(seriesKey))?.contest;
    const last = lastId ? await tx.read(keys.contest(scope, lastId)) : undefined;
    if (last && !isClosed(caller, last)) return last.id;

    const previous = last && (await tx.read(game.keys.opening(scope, last.id)));
    const { state, puzzle } = game.contest(caller, previous?.puzzle);
    const id = `c${newId()}`;
    tx.write(game.keys.opening(scope, id), { state, puzzle });
    tx.write(seriesKey, { contest: id });
    tx.write(keys.contest(scope, id), {
      ...terms(),
      id,
      game: game.name,
      day: dayAt(play.now(), caller.settings.timeZone),
      previousAnswer: last?.kind === 'daily' && previous ? game.answer?.(previous.state) : undefined,
      entries: {},
    });
    return id;
  });
}

/** A daily keeps the deadline it opened with, so changing the time zone buys no second attempt. */
export function openDaily(caller: Caller, game: Game): Promise<string> {
  return currentContest(caller, game, 'daily', () => ({
    kind: 'daily',
    host: null,
    closesAt: nextMidnight(caller.play.now(), caller.settings.timeZone),
  }));
}

export function openRace(caller: Caller, game: Game, minutes: number): Promise<string> {
  caller.play.rateLimit.spend(caller.player.id);
  return currentContest(caller, game, caller.channel, () => ({
    kind: 'race',
    host: caller.player,
    closesAt: caller.play.now() + minutes * MINUTE,
  }));
}

async function readOpening<T extends GameTypes>(
  tx: Transaction,
  { scope }: Caller,
  game: Game<T>,
  id: string,
): Promise<{ state: T['state']; puzzle: T['puzzle'] }> {
  return (await tx.read(game.keys.opening(scope, id))) ?? refuse({ code: 'contestGone' });
}

/** Begins the caller's one attempt, or resumes it. */
export function joinContest<T extends GameTypes>(
  caller: Caller,
  game: Game<T>,
  id: string,
): Promise<Board<T>> {
  return atTable(caller, game, id, async (table) => {
    const { tx } = table;
    const attempt = await tx.read(table.sessionKey);
    if (attempt) return boardOf(table, await expireIfLate(table, attempt));

    await tx.lock(serverLock(caller.scope));
    const contest = await readContest(tx, caller, id);
    if (isClosed(caller, contest)) refuse({ code: 'contestClosed' });
    const { player } = caller;
    const marker = await readMarker(tx, caller, player.id);
    if (contest.entries[player.id] || marker?.contests.includes(id)) refuse({ code: 'contestUsed' });
    const entries = { ...contest.entries, [player.id]: { name: player.name } };
    tx.write(keys.contest(caller.scope, id), { ...contest, entries });
    // Friends could open race after race and tell each other the answers.
    const capped = contest.kind === 'race' ? 'everyone' : [];
    return seatGame(table, { ...(await readOpening(tx, caller, game, id)), capped });
  });
}

function withContest<Result>(
  caller: Caller,
  id: string,
  work: (tx: Transaction, contest: Contest) => Promise<Result> | Result,
): Promise<Result> {
  return caller.play.store.transact(serverLock(caller.scope), async (tx) =>
    work(tx, await readContest(tx, caller, id)),
  );
}

export function readCard<T extends GameTypes>(caller: Caller, game: Game<T>, id: string): Promise<Card<T>> {
  return withContest(caller, id, async (tx, contest) => {
    const standings = { ...standingsOf(caller, contest, true), own: undefined };
    if (!standings.closed) return { standings };
    const { state, puzzle } = await readOpening(tx, caller, game, id);
    const view = await game.view({ caller, tx, puzzle: async () => puzzle }, state, true);
    return { standings, solution: view };
  });
}

export function closeRace(caller: Caller, id: string): Promise<void> {
  return withContest(caller, id, (tx, contest) => {
    if (isClosed(caller, contest)) return;
    const mayClose = contest.kind === 'race' && (contest.host?.id === caller.player.id || caller.isModerator);
    if (!mayClose) refuse({ code: 'notHost' });
    tx.write(keys.contest(caller.scope, id), { ...contest, closesAt: caller.play.now() });
  });
}

/** Notes the message that a race's card became. Resolves to the message that it outdates. */
export function noteCard(caller: Caller, id: string, message: string): Promise<string | undefined> {
  return withContest(caller, id, (tx, contest) => {
    tx.write(keys.contest(caller.scope, id), { ...contest, card: { channel: caller.channel, message } });
    return contest.card?.message;
  });
}
