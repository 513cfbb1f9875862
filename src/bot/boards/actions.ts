import { type Actions, arg, idsOf, onBoard } from '../action.ts';
import { input, optional } from '../inputs.ts';

const onGame = { args: { game: arg.game, ...onBoard } };

export const COMMON_ACTIONS = {
  stop: onGame,
  /** `board` is the message on which Give up was pressed. */
  'stop-sure': { args: { ...onGame.args, board: optional(input.text) } },
  /** Released versions kept the new game in memory alone. */
  replace: onGame,
  yes: { args: { request: input.text }, isOpenToBanned: true },
  solo: { args: { request: input.text } },
  again: onGame,
  refresh: onGame,
  show: { args: { game: arg.game, place: arg.place } },
  /** `record` is its path within the server. */
  'set-aside': { args: { record: input.text }, isOpenToBanned: true },
  cancel: { isOpenToBanned: true },
} satisfies Actions;

export const commonAction = idsOf(COMMON_ACTIONS);
