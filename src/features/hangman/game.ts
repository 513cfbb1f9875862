import type { Game } from '../../engine/contract.ts';
import { isNewTo } from '../../engine/sessions/venue.ts';
import { blocker } from '../../engine/settings/blocked-words.ts';
import { hangmanOutcome, playHangman, scoreHangman } from '../../games/hangman/rules.ts';
import { viewHangman } from '../../games/hangman/view.ts';
import { HOUR, MINUTE } from '../../games/time.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import { advanceCampaign } from './campaigns.ts';
import { dealAgain, dealRounds, isListUsedUp } from './dealing.ts';
import { type Hangman, hangmanKinds } from './records.ts';

export const hangman: Game<Hangman> = {
  name: 'hangman',
  keys: hangmanKinds,
  outcome: hangmanOutcome,
  score: scoreHangman,
  answer: ({ word }) => word,
  idleLimit: ({ mode }) => (mode === 'campaign' || mode === 'run' ? HOUR : 10 * MINUTE),
  isLong: ({ mode }) => mode === 'campaign' || mode === 'run',
  // A whole answer is never held: it was typed, so it is no tap on a board that lags.
  hold: { beginsWith: ({ missed = false }) => missed, stops: ({ kind }) => kind !== 'answer' },
  isCostly: ({ kind }) => kind === 'hint',
  isChosen: ({ mode }) => mode === 'challenge',
  isBlocked: ({ settings }, { word, clue = '' }) => [word, clue].some(blocker(settings.blocked)),
  again: dealAgain,
  contestRounds: dealRounds,

  async move(context, state, move, situation) {
    const step = playHangman(state, move, { random: context.caller.play.random, ...situation });
    if (!('state' in step) || !step.state.solved || state.mode !== 'campaign') return step;
    return { ...step, state: await advanceCampaign(context, step.state) };
  },

  async view(context, state, reveal) {
    const view = { isNewcomer: reveal && (await isNewTo('hangman', context)), ...viewHangman(state, reveal) };
    if (state.mode === 'challenge') return { ...view, setup: (await context.backdrop()).setup };
    if (!reveal) return view;
    const backdrop = state.mode === 'ordinary' && (await unlessUnreadable(context.backdrop()));
    return backdrop && isListUsedUp(backdrop) ? { ...view, endsList: true } : view;
  },
};
