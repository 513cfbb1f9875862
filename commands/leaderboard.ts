import { MessageFlags } from 'discord.js';
import { type Command, choicesOf, option } from '../src/discord/command.ts';
import { oneOf } from '../src/discord/inputs.ts';
import { leaderboardMessage } from '../src/discord/views/scores.ts';
import { noteName, readLeaderboard } from '../src/play/scores/leaderboard.ts';
import { PERIODS } from '../src/play/scores/rankings.ts';
import { GAME_NAMES } from '../src/store/records.ts';

const GAME_CHOICES = ['all', ...GAME_NAMES] as const;

export const leaderboard: Command = {
  name: 'leaderboard',
  description: 'leaderboard',
  access: 'server',
  options: [
    option.text('game', 'game', choicesOf('games')),
    option.text('period', 'period', choicesOf('periods')),
  ],

  async run(call) {
    const game = call.inputs.choice('game', GAME_CHOICES) ?? 'all';
    const period = call.inputs.choice('period', PERIODS) ?? 'all';
    await noteName(call).catch(call.link.report);
    await call.reply.post(leaderboardMessage(call.serverText, await readLeaderboard(call, game, period, 1)));
  },

  actions: {
    async leaderboard(call) {
      const [game, period, page] = call.args;
      const board = await readLeaderboard(
        call,
        oneOf(GAME_CHOICES, game),
        oneOf(PERIODS, period),
        Number(page),
      );
      // It shows its asker's rank, so anyone else pages through a copy of their own.
      if (((call.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0)
        await call.reply.update(leaderboardMessage(call.text, board));
      else if (call.message?.interaction_metadata?.user.id !== call.player.id)
        await call.reply.tell(leaderboardMessage(call.text, board));
      else await call.reply.update(leaderboardMessage(call.serverText, board));
    },
  },
};
