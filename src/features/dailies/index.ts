import type { ArgsOf } from '../../bot/action.ts';
import { viewsOf } from '../../bot/boards/drawing.ts';
import type { Call } from '../../bot/call.ts';
import { answering } from '../../bot/command.ts';
import { join } from '../../bot/contests/entering.ts';
import { contestHeader } from '../../bot/contests/views.ts';
import type { DrawnVenue, Feature } from '../../bot/feature.ts';
import { isContestId } from '../../engine/contests/records.ts';
import type { Attempt } from '../../engine/contests/venue.ts';
import type { Caller, Game } from '../../engine/contract.ts';
import { gameNamed } from '../../engine/play.ts';
import { refuse } from '../../engine/refusal.ts';
import { type Board, boardOf } from '../../engine/sessions/board.ts';
import { type Target, withSession } from '../../engine/sessions/finding.ts';
import { type DailyAttempt, dailyVenue, readDay } from './day.ts';
import { openDaily } from './opening.ts';
import { DAILY_ACTIONS, dailyFooter, dayOffers, sharedResult } from './views.ts';

export async function playDaily(call: Call, game: Game): Promise<void> {
  await join(call, game, await openDaily(call, game));
}

/** Lets a finished attempt be posted once. With `wasPosted` false it takes that back, as the post failed. */
function markPosted(caller: Caller, game: Game, target: Target, wasPosted: boolean): Promise<Board> {
  return withSession(caller, game, target, (seat, session) => {
    if (!session.outcome || !isContestId(seat.place)) refuse({ code: 'nothingToShare' });
    if (wasPosted && session.wasPosted) refuse({ code: 'alreadyShared' });
    seat.tx.write(seat.sessionKey, { ...session, wasPosted });
    return boardOf(seat, session);
  });
}

async function share(
  call: Call,
  { game: name, ...target }: ArgsOf<typeof DAILY_ACTIONS, 'share'>,
): Promise<void> {
  const game = gameNamed(call, name);
  const board = await markPosted(call, game, target, true);
  const { ending } = board;
  if (!ending) return;
  const trace = viewsOf(call, name).trace?.(board.view);
  await call.reply
    .post(sharedResult(call.serverText, board, { contest: board.surroundings as Attempt, ending, trace }))
    .catch(async (error: unknown) => {
      await markPosted(call, game, target, false);
      throw error;
    });
}

const venue: DrawnVenue<DailyAttempt> = {
  ...dailyVenue,
  askBeforeGivingUp: { code: 'giveUpDaily' },
  header: contestHeader,
  footer: dailyFooter,
};

export const dailies = {
  venue,
  offers: async (caller, text) => dayOffers(text, await readDay(caller)),
  actions: answering(DAILY_ACTIONS, {
    daily: (call, { game }) => playDaily(call, gameNamed(call, game)),
    share,
  }),
} satisfies Feature;
