import { dayAt } from '../../engine/calendar.ts';
import { writeContest } from '../../engine/contests/contest.ts';
import { drawRounds } from '../../engine/contests/rounds.ts';
import type { Caller, GameTypes, Opening } from '../../engine/contract.ts';
import { gameNamed } from '../../engine/play.ts';
import { COSTS, charge } from '../../engine/rate-limit.ts';
import { refuse } from '../../engine/refusal.ts';
import { noteFocus } from '../../engine/sessions/focus.ts';
import { newId } from '../../engine/sessions/place.ts';
import { atSeat } from '../../engine/sessions/seat.ts';
import { seatGame } from '../../engine/sessions/starting.ts';
import { isBanned } from '../../engine/settings/bans.ts';
import { DUEL_ROUNDS, FIRST_TALLY } from '../../games/duel/rules.ts';
import type { HangmanState } from '../../games/hangman/state.ts';
import type { Person } from '../../store/fields.ts';
import { directScope, serverLock } from '../../store/kind.ts';
import { type Reader, type Transaction, unlessUnreadable } from '../../store/transaction.ts';
import {
  awaited,
  changeDuel,
  currentDuel,
  deadlineOf,
  endDuel,
  ownSide,
  quietKey,
  saveDuel,
} from './course.ts';
import { type Duel, duelKinds, gameOf, raceOf, sideOf, turnsPlace } from './records.ts';

/** It bounds the reads that listing a player's duels takes. */
const MOST_OPEN = 10;
const NOT_BEGUN = { played: 0, solved: 0, cost: 0 };

export interface Terms extends Pick<Duel, 'game' | 'pack' | 'mayRemind'> {
  readonly guest: Person | null;
  /** Those of the duel before. */
  readonly words?: Duel['words'];
}

/** A player's duels that have not ended. */
export async function openDuels(reader: Reader, { play, scope }: Caller, user: string): Promise<Duel[]> {
  const ids = (await reader.read(duelKinds.open(scope, user))) ?? [];
  const duels = await Promise.all(ids.map((id) => unlessUnreadable(reader.read(duelKinds.duel(scope, id)))));
  return duels.flatMap((duel) => (duel && !duel.end && play.now() < deadlineOf(duel) ? [duel] : []));
}

/** The caller's duels in which the next move, or the answer to the invitation, is theirs. */
export async function waitingDuels(caller: Caller): Promise<Duel[]> {
  const { play, player } = caller;
  return (await openDuels(play.store, caller, player.id)).filter(
    (duel) =>
      awaited(duel).some((each) => duel.players[each]?.id === player.id) &&
      !duel.players.some((each) => each && isBanned(caller, each.id)),
  );
}

function drawWords(
  tx: Transaction,
  caller: Caller,
  { pack, words = [] }: Pick<Terms, 'pack' | 'words'>,
): Promise<Opening<GameTypes>[]> {
  const avoid = words.map(({ word }) => word);
  return gameNamed(caller, 'hangman').contestRounds(
    { caller, tx },
    { wish: { pack }, rounds: DUEL_ROUNDS, avoid },
  );
}

async function refuseIfPestering(tx: Transaction, caller: Caller, { guest, game }: Terms): Promise<void> {
  const { play, scope, player } = caller;
  const own = await openDuels(tx, caller, player.id);
  const earlier = own.find(
    (duel) =>
      (guest ? sideOf(duel, guest.id) !== undefined : duel.isForAnyone) &&
      (!duel.isAccepted || duel.game === game),
  );
  if (earlier) refuse({ code: 'duelOn', id: earlier.id });
  if (own.length >= MOST_OPEN) refuse({ code: 'tooManyDuels', max: MOST_OPEN });
  if (!guest) return;
  const until = (await tx.read(quietKey(scope, player, guest)))?.until ?? 0;
  if (until > play.now()) refuse({ code: 'duelDeclined', until });
  const theirs = (await unlessUnreadable(openDuels(tx, caller, guest.id))) ?? [];
  if (isBanned(caller, guest.id) || theirs.length >= MOST_OPEN) refuse({ code: 'rivalAway' });
}

export function invite(caller: Caller, terms: Terms): Promise<Duel> {
  const { play, scope, channel, player, settings } = caller;
  const { guest, words = [], ...asked } = terms;
  if (guest?.id === player.id || scope === directScope(player.id)) refuse({ code: 'duelNeedsTwo' });
  if (terms.pack !== undefined && terms.game !== 'hangman') refuse({ code: 'duelPack' });
  charge(caller, COSTS.post);
  const id = newId();
  return atSeat(caller, gameNamed(caller, 'hangman'), turnsPlace(id), async (seat) => {
    const { tx } = seat;
    if (terms.game === 'hangman') {
      // A pack that will not do is the host's to hear of. The words themselves are drawn on Accept.
      await drawWords(tx, caller, terms);
      await noteFocus(seat);
    }
    await tx.lock(serverLock(scope));
    await refuseIfPestering(tx, caller, terms);
    return saveDuel(tx, caller, {
      ...asked,
      id,
      channel,
      language: settings.language,
      players: [guest, player],
      isForAnyone: !guest,
      isAccepted: false,
      changes: 0,
      since: play.now(),
      wasReminded: false,
      words,
      tally: FIRST_TALLY,
      results: [NOT_BEGUN, NOT_BEGUN],
    });
  });
}

/** Whether the invitation still stands. It refuses those whom it is not for. */
function mayAccept(caller: Caller, duel: Duel): boolean {
  if (duel.end) return false;
  const own = duel.isForAnyone ? (sideOf(duel, caller.player.id) ?? 0) : ownSide(caller, duel);
  if (own === 1 && !duel.isAccepted) refuse({ code: 'ownInvitation' });
  return !duel.isAccepted;
}

/** A second Accept changes nothing. */
export async function accept(caller: Caller, id: string): Promise<Duel> {
  const { play, scope, player, settings } = caller;
  const asked = await changeDuel(caller, id);
  if (!mayAccept(caller, asked)) return asked;
  const game = gameNamed(caller, gameOf(asked));
  return atSeat(caller, game, turnsPlace(id), async (seat) => {
    const { tx } = seat;
    const before = await tx.read(duelKinds.duel(scope, id));
    if (before && !mayAccept(caller, before)) return before;
    // Drawing puzzles can take seconds, so the server's lock comes after.
    const openings =
      asked.game === 'hangman'
        ? await drawWords(tx, caller, asked)
        : await drawRounds(seat, game, raceOf(asked), {
            wish: { kind: asked.game },
            rounds: DUEL_ROUNDS,
            avoid: [],
          });
    const duel = await currentDuel(tx, caller, id);
    if (duel.end) refuse({ code: 'duelGone' });
    if (duel.isForAnyone && (await openDuels(tx, caller, player.id)).length >= MOST_OPEN)
      refuse({ code: 'tooManyDuels', max: MOST_OPEN });
    const since = play.now();
    const accepted = await saveDuel(tx, caller, {
      ...duel,
      players: [player, duel.players[1]],
      isForAnyone: false,
      isAccepted: true,
      since,
      wasReminded: false,
      words: duel.game === 'hangman' ? openings.map(({ state }) => state as HangmanState) : [],
    });
    const [first] = openings;
    if (duel.game === 'hangman' && first) {
      // The card becomes the board, whose edits must count as later than the card's.
      const turn = accepted.changes;
      await seatGame(seat, first, {
        turn,
        board: duel.message ? { message: duel.message, turn } : undefined,
      });
    } else {
      await writeContest(tx, scope, {
        id: raceOf(duel),
        game: game.name,
        kind: 'duel',
        day: dayAt(since, settings.timeZone),
        host: null,
        rounds: DUEL_ROUNDS,
        closesAt: deadlineOf(accepted),
      });
    }
    return accepted;
  });
}

/** Its host withdraws it. Once it is accepted, nothing changes. */
export function decline(caller: Caller, id: string): Promise<Duel> {
  return changeDuel(caller, id, (tx, duel) =>
    duel.end || duel.isAccepted
      ? duel
      : endDuel(tx, caller, duel, ownSide(caller, duel) === 0 ? 'declined' : 'withdrawn'),
  );
}
