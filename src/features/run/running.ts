import { z } from 'zod';
import { homeScope } from '../../engine/chats.ts';
import type { Caller, Opening, Seat, Surroundings, Venue } from '../../engine/contract.ts';
import { refuse } from '../../engine/refusal.ts';
import { credit } from '../../engine/scores/credit.ts';
import type { Board } from '../../engine/sessions/board.ts';
import { showGame } from '../../engine/sessions/finding.ts';
import { type Place, SOLO } from '../../engine/sessions/place.ts';
import type { Session } from '../../engine/sessions/records.ts';
import { atSeat } from '../../engine/sessions/seat.ts';
import { startGame } from '../../engine/sessions/starting.ts';
import { RUN_BONUS, RUN_LIVES, runDifficulty, suitsRun } from '../../games/hangman/run.ts';
import { completeRound, type HangmanState, type Secret, startHangman } from '../../games/hangman/state.ts';
import type { Language } from '../../games/language.ts';
import { int, ownedBy } from '../../store/fields.ts';
import { directScope, isChatScope, type Key, kind, serverLock } from '../../store/kind.ts';
import type { Transaction } from '../../store/transaction.ts';
import { drawBundled } from '../hangman/drawing.ts';
import { hangman } from '../hangman/game.ts';
import type { Hangman } from '../hangman/records.ts';

const RUN = 'run';
/** That of the easiest single word, with nothing for par: a run is played for its length. */
const POINTS_A_WORD = 8;

export const runKinds = {
  /** By user. */
  best: kind({
    name: 'best-run',
    schema: z.object({ words: int }),
    keep: 'until deleted',
    people: ownedBy<{ words: number }>('bestRun', (user, { id }) => id === user),
  }),
  longest: kind({
    name: 'longest-run',
    schema: z.object({ words: int }),
    keep: 'until deleted',
    people: 'nobody',
  }),
};

/** Outside a server that has the bot a player has one best run, that of their own DM. */
export function bestKey(caller: Caller, user: string): Key<{ words: number }> {
  return runKinds.best(homeScope(caller.scope, user), user);
}

export function wordsSolved({ round, solved }: Pick<HangmanState, 'round' | 'solved'>): number {
  return solved ? round : round - 1;
}

/** Nothing once all of the round's level have been `played`. */
function drawWord(
  caller: Caller,
  language: Language,
  round: number,
  played: readonly string[],
): Secret | undefined {
  const difficulty = runDifficulty(round);
  const suits = (secret: Secret): boolean => suitsRun(secret, difficulty) && !played.includes(secret.word);
  return drawBundled(caller, { language, difficulty }, 1, [], suits)[0];
}

/** A player's solo run that is under way goes on. */
export async function startRun(caller: Caller, place: Place): Promise<Board<Hangman>> {
  const { language, difficulty } = caller.settings;
  const own =
    place === SOLO && (await atSeat(caller, hangman, place, (seat) => seat.tx.read(seat.sessionKey)));
  if (own && own.venue === RUN && !own.outcome) return showGame(caller, hangman, { place });
  return startGame(caller, hangman, place, async (): Promise<Opening<Hangman>> => {
    const secret = drawWord(caller, language, 1, []) ?? refuse({ code: 'noWords' });
    return {
      state: startHangman(secret, { mode: RUN, difficulty: runDifficulty(1), lives: RUN_LIVES }),
      backdrop: { setup: { language, difficulty }, recentWords: [secret.word] },
      capped: [],
      venue: RUN,
    };
  });
}

async function nextWord(seat: Seat<Hangman>, solved: HangmanState): Promise<HangmanState> {
  const { caller, tx, backdropKey } = seat;
  const backdrop = await seat.backdrop();
  const round = solved.round + 1;
  const next = drawWord(caller, backdrop.setup.language, round, backdrop.recentWords);
  if (next) tx.write(backdropKey, { ...backdrop, recentWords: [...backdrop.recentWords, next.word] });
  return completeRound({ ...solved, difficulty: runDifficulty(round) }, RUN_BONUS, next);
}

/** Those who opened a blank, most first. */
function runnersOf({ movers }: Session): string[] {
  return Object.entries(movers)
    .filter(([, { progress }]) => progress > 0)
    .sort(([, a], [, b]) => b.progress - a.progress)
    .map(([id]) => id);
}

async function raise(tx: Transaction, key: Key<{ words: number }>, words: number): Promise<void> {
  if (words > ((await tx.read(key))?.words ?? 0)) tx.write(key, { words });
}

/** What an ended run's board shows of the records. */
export interface RunBests extends Surroundings {
  readonly players?: readonly { name: string; words: number }[];
  /** Absent in a player's own DM. */
  readonly here?: { words: number; isChat: boolean };
}

const PLAYERS_SHOWN = 3;

export const runVenue: Venue<RunBests, Hangman> = {
  name: RUN,
  askBeforeGivingUp: { code: 'giveUpRun' },

  async move(seat, _, make) {
    const step = await make();
    if (!('state' in step) || !step.state.solved) return step;
    return { ...step, state: await nextWord(seat, step.state) };
  },

  /** However it ends, a run that solved a word is paid, and counted, as one game won. */
  async settle({ caller, tx, game }, ended) {
    const words = wordsSolved(ended.state);
    await raise(tx, runKinds.longest(caller.scope), words);
    // In one order, so that runs ending in two chats cannot wait for each other.
    for (const user of runnersOf(ended).sort()) {
      await tx.lock(serverLock(homeScope(caller.scope, user)));
      await raise(tx, bestKey(caller, user), words);
    }
    const { cost, par } = game.score(ended.state);
    const { round } = ended.state;
    const work = Object.values(ended.movers).reduce((sum, { progress }) => sum + progress, 0);
    const movers = await credit(tx, caller, {
      game: game.name,
      session: words > 0 ? { ...ended, outcome: 'won' } : ended,
      score: {
        cost: Math.round(cost / round),
        par: Math.round(par / round),
        pot: words * POINTS_A_WORD,
        work,
      },
    });
    return { ...ended, movers };
  },

  async surroundings({ caller, tx }, session) {
    if (!session.outcome) return {};
    const { scope } = caller;
    const { starter, movers } = session;
    const runners = runnersOf(session).map((id) => ({ id, name: movers[id]?.name ?? '' }));
    const shown = runners.length === 0 && starter ? [starter] : runners.slice(0, PLAYERS_SHOWN);
    const wordsAt = async (key: Key<{ words: number }>): Promise<number> => (await tx.read(key))?.words ?? 0;
    return {
      players: await Promise.all(
        shown.map(async ({ id, name }) => ({ name, words: await wordsAt(bestKey(caller, id)) })),
      ),
      here:
        scope === directScope(caller.player.id)
          ? undefined
          : { words: await wordsAt(runKinds.longest(scope)), isChat: isChatScope(scope) },
    };
  },
};
