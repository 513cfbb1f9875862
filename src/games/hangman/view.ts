import { canHint } from './rules.ts';
import { type HangmanState, maskOf } from './state.ts';

/** All that players may see of a game. */
export interface HangmanView extends Omit<HangmanState, 'word' | 'definition' | 'hiddenPlaces' | 'par'> {
  readonly mask: readonly string[];
  readonly canHint: boolean;
  readonly answer?: { word: string; definition?: string };
}

export function viewHangman(state: HangmanState, reveal: boolean): HangmanView {
  const { word, definition, hiddenPlaces: _places, par: _par, ...visible } = state;
  return {
    ...visible,
    mask: maskOf(reveal ? { ...state, solved: true } : state),
    canHint: canHint(state),
    answer: reveal ? { word, definition } : undefined,
  };
}
