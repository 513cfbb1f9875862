import type { Dealer, GameContext, Opening } from '../../engine/contract.ts';
import { refuse } from '../../engine/refusal.ts';
import { blocker } from '../../engine/settings/blocked-words.ts';
import { MOST_BYTES_IN_A_GAME, type WordList } from '../../engine/words/records.ts';
import { findWordAt, readWhole, wordAt } from '../../engine/words/word-lists.ts';
import { completeRound, type HangmanState, type Secret, startHangman } from '../../games/hangman/state.ts';
import type { Key } from '../../store/kind.ts';
import { listedSecret } from './drawing.ts';
import type { Hangman, HangmanBackdrop } from './records.ts';

/** After so many blocked rounds in a row, the campaign is taken to be over. */
const MOST_SKIPPED_AT_ONCE = 500;

/** Blocked words are passed over as they come up, so that a start costs the same in any campaign. */
async function roundFrom(
  { caller, tx }: Dealer,
  list: WordList,
  from: number,
  { setup }: HangmanBackdrop,
): Promise<{ skipped: number; secret: Secret } | undefined> {
  const isBlocked = blocker(caller.settings.blocked);
  for (let skipped = 0; skipped <= MOST_SKIPPED_AT_ONCE; skipped++) {
    const round = await findWordAt(tx, caller.scope, list, from + skipped);
    if (!round) break;
    if (!isBlocked(round.word))
      return { skipped, secret: listedSecret(caller, list, round, setup.pack === undefined) };
  }
  return undefined;
}

export async function campaignOpening(
  dealer: Dealer,
  list: WordList,
  backdrop: HangmanBackdrop,
): Promise<Opening<Hangman>> {
  const { caller, tx } = dealer;
  // Words that are gone must not be taken for blocked ones.
  await wordAt(tx, caller.scope, list, 0);
  const { skipped, secret } = (await roundFrom(dealer, list, 0, backdrop)) ?? refuse({ code: 'noWords' });
  const words = list.bytes <= MOST_BYTES_IN_A_GAME ? await readWhole(tx, caller.scope, list) : list;
  return {
    state: startHangman(secret, { ...backdrop.setup, mode: 'campaign', rounds: list.count - skipped }),
    backdrop: { ...backdrop, words, skipped },
    // A campaign has the same answers every time.
    capped: 'everyone',
  };
}

/** If the rest of its words are blocked or gone, the round just solved was the last. */
export async function advanceCampaign(
  context: GameContext<Hangman> & { readonly backdropKey: Key<HangmanBackdrop> },
  state: HangmanState,
): Promise<HangmanState> {
  const { caller, tx, backdropKey } = context;
  const backdrop = await context.backdrop();
  const { words, skipped = 0 } = backdrop;
  const position = state.round - 1 + skipped;
  const solved = words && (await findWordAt(tx, caller.scope, words, position));
  const next = words && (await roundFrom(context, words, position + 1, backdrop));
  if (next?.skipped) tx.write(backdropKey, { ...backdrop, skipped: skipped + next.skipped });
  const rounds = next ? state.rounds - next.skipped : state.round;
  return completeRound({ ...state, rounds }, solved?.bonus ?? 0, next?.secret);
}
