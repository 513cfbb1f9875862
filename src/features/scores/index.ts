import type { Call } from '../../bot/call.ts';
import { answering } from '../../bot/command.ts';
import { type Feature, featuresOf } from '../../bot/feature.ts';
import { turnPage } from '../../bot/lists.ts';
import { dayAt } from '../../engine/calendar.ts';
import type { Caller } from '../../engine/contract.ts';
import { COSTS, charge } from '../../engine/rate-limit.ts';
import { type Leaderboard, noteName, readLeaderboard } from '../../engine/scores/leaderboard.ts';
import { scoreKinds } from '../../engine/scores/records.ts';
import { standingStreak } from '../../engine/scores/streaks.ts';
import { readTurnout } from '../../engine/scores/turnout.ts';
import { GAME_NAMES, type Person } from '../../store/fields.ts';
import { type GameStats, leaderboardMessage, SCORE_ACTIONS, statsMessage, turnoutMessage } from './views.ts';

export async function readStats(caller: Caller, user: string): Promise<GameStats[]> {
  const player = await caller.play.store.read(scoreKinds.player(caller.scope, user));
  const today = dayAt(caller.play.now(), caller.settings.timeZone);
  return GAME_NAMES.flatMap((game) => {
    const tally = player?.games[game];
    return tally ? { ...tally, game, standing: standingStreak(tally.daily, today, caller.settings) } : [];
  });
}

export async function showStats(
  call: Call,
  { user: { id, name } = call.player }: { user?: Person },
): Promise<void> {
  charge(call, COSTS.post);
  const parts = await Promise.all(featuresOf(call).map(async (feature) => feature.stats?.(call, id)));
  const others = parts.filter((part) => part !== undefined);
  await call.reply.post(statsMessage(call.serverText, name, await readStats(call, id), others, call.isAdmin));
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
