import { postBoard, refreshCard, updateBoard } from '../../src/discord/boards.ts';
import type { Call } from '../../src/discord/call.ts';
import type { Actions } from '../../src/discord/command.ts';
import { oneOf } from '../../src/discord/inputs.ts';
import { verdict } from '../../src/discord/message.ts';
import { sharedResult } from '../../src/discord/views/contest.ts';
import { spoilerFreeTrail } from '../../src/discord/views/index.ts';
import { closeRace, joinContest } from '../../src/play/contests.ts';
import type { Game } from '../../src/play/game.ts';
import { GAMES } from '../../src/play/games.ts';
import { giveUp, showGame } from '../../src/play/moving.ts';
import { Refusal, refuse } from '../../src/play/refusal.ts';
import { setAside } from '../../src/play/set-aside.ts';
import { playAgain } from '../../src/play/starting.ts';
import { GAME_NAMES } from '../../src/store/records.ts';
import { playDaily } from './subcommands.ts';

/** For a button whose arguments are a game's name, a place and perhaps a game's id. */
function onGame(
  handle: (call: Call, game: Game, target: { place: string; id: string }) => Promise<void>,
): (call: Call) => Promise<void> {
  return (call) => {
    const [name, place = '', id = ''] = call.args;
    return handle(call, GAMES[oneOf(GAME_NAMES, name)], { place, id });
  };
}

/** The buttons that belong to no one command. */
export const sharedActions: Actions = {
  stop: onGame((call, game, target) => updateBoard(call, giveUp(call, game, target))),
  refresh: onGame((call, game, target) => updateBoard(call, showGame(call, game, target))),
  show: onGame(async (call, game, target) => postBoard(call, await showGame(call, game, target))),
  again: onGame(async (call, game, { place, id }) => postBoard(call, await playAgain(call, game, place, id))),
  daily: onGame(playDaily),
  'race-refresh': onGame((call, game, { place }) => refreshCard(call, game.name, place)),

  join: onGame(async (call, game, { place }) => {
    const attempt = await joinContest(call, game, place).catch(async (error: unknown) => {
      // No timer closes a race, so its card may be the last to know.
      if (error instanceof Refusal && error.reason.code === 'contestClosed')
        await refreshCard(call, game.name, place);
      throw error;
    });
    await postBoard(call, attempt);
  }),

  'race-close': onGame(async (call, game, { place }) => {
    await closeRace(call, place);
    await refreshCard(call, game.name, place);
  }),

  share: onGame(async (call, game, target) => {
    const board = await showGame(call, game, target);
    const { contest, ending } = board;
    if (!contest || !ending) refuse({ code: 'nothingToShare' });
    await call.reply.post(
      sharedResult(call.serverText, board, { contest, ending, trail: spoilerFreeTrail(board) }),
    );
  }),

  async 'set-aside'(call) {
    await setAside(call, call.args[0] ?? '');
    await call.reply.update(verdict(call.text.faults.setAside));
  },

  cancel: (call) => call.reply.update(verdict(call.text.settings.cancelled)),
};
