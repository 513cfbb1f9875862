import type { Call } from '../../bot/call.ts';
import { answering } from '../../bot/command.ts';
import { type Feature, featuresOf } from '../../bot/feature.ts';
import { turnPage } from '../../bot/lists.ts';
import { COSTS, charge } from '../../engine/rate-limit.ts';
import { type Leaderboard, noteName, readLeaderboard } from '../../engine/scores/leaderboard.ts';
import { readStats } from '../../engine/scores/stats.ts';
import { readTurnout } from '../../engine/scores/turnout.ts';
import type { Person } from '../../store/fields.ts';
import { leaderboardMessage, SCORE_ACTIONS, statsMessage, turnoutMessage } from './views.ts';

export async function showStats(
  call: Call,
  { user: { id, name } = call.player }: { user?: Person },
): Promise<void> {
  charge(call, COSTS.post);
  const others = await Promise.all(featuresOf(call).map(async (feature) => feature.stats?.(call, id)));
  await call.reply.post(
    statsMessage(
      call.serverText,
      name,
      await readStats(call, id),
      others.filter((part) => part !== undefined),
      call.isAdmin,
    ),
  );
}

export async function showLeaderboard(
  call: Call,
  { game = 'all', period = 'all' }: Partial<Pick<Leaderboard, 'game' | 'period'>>,
): Promise<void> {
  charge(call, COSTS.post);
  await noteName(call).catch(call.delivery.report);
  await call.reply.post(leaderboardMessage(call.serverText, await readLeaderboard(call, game, period, 1)));
}

export const scores = {
  actions: answering(SCORE_ACTIONS, {
    async leaderboard(call, { game, period, page }) {
      const board = await readLeaderboard(call, game, period, page);
      await turnPage(call, (text) => leaderboardMessage(text, board));
    },
    'server-stats': async (call) => call.reply.tell(turnoutMessage(call.text, await readTurnout(call))),
  }),
} satisfies Feature;
