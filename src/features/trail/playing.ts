import { homeScope } from '../../engine/chats.ts';
import type { Caller, Surroundings, Venue } from '../../engine/contract.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Board } from '../../engine/sessions/board.ts';
import { lookAt } from '../../engine/sessions/finding.ts';
import type { Place } from '../../engine/sessions/place.ts';
import type { Session } from '../../engine/sessions/records.ts';
import { atSeat } from '../../engine/sessions/seat.ts';
import { seatGame } from '../../engine/sessions/starting.ts';
import type { MazeState } from '../../games/maze/state.ts';
import { serverLock } from '../../store/kind.ts';
import { maze } from '../maze/game.ts';
import { openMaze } from '../maze/openings.ts';
import type { MazeGame } from '../maze/records.ts';
import {
  firstUnsolved,
  isOpen,
  LAST_LEVEL,
  mazeOfLevel,
  progressKey,
  readStars,
  type Stars,
  starsEarned,
  withResult,
} from './progress.ts';

/** A player has one seat on the trail, and its session's round is the level. */
const TRAIL: Place = 'trail-level';

/** What a board shows of the trail. */
export interface TrailView extends Surroundings {
  readonly level: number;
  /** Once the try has ended: what it earned, and the player's stars with it. */
  readonly result?: { earned: number; stars: Stars };
}

function starsOf({ outcome, state }: Session<MazeState>): number {
  return outcome === 'won' ? starsEarned(state) : 0;
}

export const trailVenue: Venue<TrailView, MazeGame> = {
  name: 'trail',
  hints: 'always',

  async settle({ caller, tx }, ended) {
    const earned = starsOf(ended);
    if (earned === 0) return ended;
    // In a chat the stars are those of the player's own DM, which other chats write too.
    await tx.lock(serverLock(homeScope(caller.scope, caller.player.id)));
    const stars = withResult(await readStars(tx, caller), ended.round ?? 1, earned);
    tx.write(progressKey(caller), { stars, solvedAt: ended.movedAt });
    return ended;
  },

  async surroundings({ caller, tx }, session) {
    const view = { level: session.round ?? 1, hidesAnswer: true };
    if (!session.outcome) return view;
    return {
      ...view,
      hasNext: true,
      result: { earned: starsOf(session), stars: await readStars(tx, caller) },
    };
  },
};

export interface TrailRequest {
  readonly level?: number;
  /** The try to begin afresh. A second tap names one that is gone, and so changes nothing. */
  readonly retries?: string;
  readonly byPress?: boolean;
}

/** The try under way, or a new one. With no level asked for and none left to solve, there is no board. */
export function walkTrail(
  caller: Caller,
  { level: asked, retries, byPress }: TrailRequest,
): Promise<Board<MazeGame> | undefined> {
  return atSeat(caller, maze, TRAIL, async (seat) => {
    const last = await seat.tx.read(seat.sessionKey);
    if (last && !last.outcome && last.id !== retries && (asked ?? last.round) === last.round)
      return lookAt(seat, last);

    const stars = await readStars(seat.tx, caller);
    const next = firstUnsolved(stars);
    const level = asked ?? next;
    if (level === undefined) return undefined;
    if (!isOpen(stars, level)) refuse({ code: 'levelLocked', next: next ?? LAST_LEVEL });
    // One message can carry every level, so their boards are counted on.
    return seatGame(seat, openMaze(caller, { maze: mazeOfLevel(level), fog: false }), {
      round: level,
      beganByPress: byPress,
      turn: last ? last.turn + 1 : 0,
      board: last?.board,
    });
  });
}
