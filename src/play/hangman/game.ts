import { hangmanOutcome, playHangman, scoreHangman } from '../../games/hangman/rules.ts';
import { completeRound, type HangmanState } from '../../games/hangman/state.ts';
import { viewHangman } from '../../games/hangman/view.ts';
import { keys } from '../../store/keys.ts';
import type { HangmanSetup, WordSource } from '../../store/records.ts';
import type { Board } from '../board.ts';
import { HOUR, MINUTE } from '../calendar.ts';
import type { Game, Opening, Turn } from '../game.ts';
import type { Caller } from '../play.ts';
import { startGame } from '../starting.ts';
import { type Place, SHARED, type Table } from '../table.ts';
import { bundledOpening, challengeOpening, secretFor, sourceOpening } from './openings.ts';
import { cappedIn, readPack } from './packs.ts';
import type { Hangman } from './types.ts';

async function advanceCampaign(turn: Turn<Hangman>, state: HangmanState): Promise<HangmanState> {
  const { source } = await turn.puzzle();
  if (source?.kind !== 'campaign') return state;
  const [solved, next] = source.rounds.slice(state.round - 1, state.round + 1);
  return completeRound(state, solved?.bonus ?? 0, next && secretFor(next.word, source.alphabet));
}

async function open(
  { caller, tx }: Turn<Hangman>,
  setup: HangmanSetup,
  recentWords: string[],
  attached?: WordSource,
): Promise<Opening<Hangman>> {
  if (setup.pack !== undefined) {
    const { entry, source } = await readPack(tx, caller, setup.pack);
    return sourceOpening(caller, setup, recentWords, source, cappedIn(entry));
  }
  if (attached) return sourceOpening(caller, setup, recentWords, attached, 'everyone');
  return bundledOpening(caller, setup, recentWords);
}

export const hangman: Game<Hangman> = {
  name: 'hangman',
  keys: keys.hangman,
  outcome: hangmanOutcome,
  score: scoreHangman,
  answer: ({ word }) => word,
  idleLimit: ({ mode }) => (mode === 'campaign' ? HOUR : 10 * MINUTE),

  async move(turn, state, move, others) {
    const step = playHangman(state, move, { ...others, random: turn.caller.play.random });
    if (!('state' in step) || !step.state.solved || state.mode !== 'campaign') return step;
    return { ...step, state: await advanceCampaign(turn, step.state) };
  },

  async view(turn, state, reveal) {
    const view = viewHangman(state, reveal);
    return reveal && state.mode === 'challenge' ? { ...view, setup: (await turn.puzzle()).setup } : view;
  },

  async again(turn) {
    const { setup, recentWords, source } = await turn.puzzle();
    return open(turn, setup, recentWords, source);
  },

  contest(caller, previous) {
    const { language, difficulty } = caller.settings;
    return bundledOpening(caller, { language, difficulty }, previous?.recentWords ?? [], 'contest');
  },
};

async function recentWordsAt({ tx, puzzleKey }: Table<Hangman>): Promise<string[]> {
  return (await tx.read(puzzleKey))?.recentWords ?? [];
}

export function startWord(
  caller: Caller,
  place: Place,
  setup: HangmanSetup,
  attached?: WordSource,
): Promise<Board<Hangman>> {
  return startGame(caller, hangman, place, async (table) =>
    open(table, setup, await recentWordsAt(table), attached),
  );
}

export function startChallenge(
  caller: Caller,
  setup: HangmanSetup,
  challenge: { word: string; clue: string },
): Promise<Board<Hangman>> {
  return startGame(caller, hangman, SHARED, async (table) =>
    challengeOpening(caller, setup, await recentWordsAt(table), challenge),
  );
}
