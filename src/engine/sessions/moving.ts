import { SECOND } from '../../games/time.ts';
import { pseudonym } from '../../store/kind.ts';
import type { Caller, Game, GameTypes } from '../contract.ts';
import { type Reason, refuse } from '../refusal.ts';
import { type Board, boardOf } from './board.ts';
import { endGame, idleAt } from './ending.ts';
import { type Target, withLiveSession } from './finding.ts';
import { noteFocus } from './focus.ts';
import { isPublic, SHARED } from './place.ts';
import type { Session } from './records.ts';
import { venueOf } from './venue.ts';

/** Within this time, the same move again is a collision or a double tap, and no mistake. */
const RECENT_FOR = 4 * SECOND;
/** More than people make in that time. A flood neither swells the saved game nor pushes others' moves out. */
const MOST_RECENT = { ofAll: 30, ofOne: 8 };
/** About how long a board takes to reach the other players, and they to take it in. */
const HOLD = 2 * SECOND;
const DOUBLE_TAP = SECOND;

/** False for a time that lies ahead, as after the clock was set back. */
function isWithin(span: number, since: number | undefined, now: number): boolean {
  return since !== undefined && since <= now && now < since + span;
}

function isStarter({ scope, player }: Caller, { starter, formerStarter }: Session): boolean {
  return starter ? starter.id === player.id : formerStarter === pseudonym(scope, player.id);
}

/** Whether a press is likely the second tap on the button that began this game. */
function isSecondTap(caller: Caller, session: Session, target: Target | undefined): boolean {
  const { beganByPress = false, lastMover, startedAt } = session;
  return (
    beganByPress &&
    !!target &&
    !lastMover &&
    isStarter(caller, session) &&
    isWithin(DOUBLE_TAP, startedAt, caller.play.now())
  );
}

/** Whether a costly press is likely the second tap on that very button. */
function isRepeated({ play, player }: Caller, { movers }: Session, target: Target | undefined): boolean {
  const { wasCostly = false, movedAt } = movers[player.id] ?? {};
  return wasCostly && !!target && isWithin(DOUBLE_TAP, movedAt, play.now());
}

/** The name of the player for whom the caller has to wait, if there is one. */
function holderOf({ play, player }: Caller, { hold, movers }: Session): string | undefined {
  return hold && hold.by !== player.id && isWithin(HOLD, hold.at, play.now())
    ? movers[hold.by]?.name
    : undefined;
}

function refuseIfPaused({ play, player, settings }: Caller, { movers }: Session): void {
  const missedAt = movers[player.id]?.missedAt;
  const pause = settings.missPause * SECOND;
  if (missedAt && isWithin(pause, missedAt, play.now())) refuse({ code: 'paused', until: missedAt + pause });
}

function recentMoves({ recent = [] }: Session, mover: string, now: number): NonNullable<Session['recent']> {
  const outdated = recent.filter(({ by }) => by === mover).slice(0, -MOST_RECENT.ofOne);
  return recent
    .filter((move) => isWithin(RECENT_FOR, move.at, now) && !outdated.includes(move))
    .slice(-MOST_RECENT.ofAll);
}

/** For a move that takes typing, so that nobody types in vain. Only a venue's public board can be another's to play. */
export async function requireTurn(caller: Caller, game: Game, target: Target): Promise<void> {
  if (target.place === SHARED || !isPublic(target.place)) return;
  await withLiveSession(caller, game, target, async (seat, session) =>
    (await venueOf(seat, session)).guardMoving?.(seat),
  );
}

export function makeMove<T extends GameTypes>(
  caller: Caller,
  game: Game<T>,
  target: Target | undefined,
  // Code that serves every game alike knows no move of any.
  move: NoInfer<unknown extends T['move'] ? never : T['move']>,
): Promise<Board<T>> {
  return withLiveSession(caller, game, target, async (seat, session) => {
    const { id, name } = caller.player;
    const now = caller.play.now();
    const isShared = seat.place === SHARED;
    if (isShared) refuseIfPaused(caller, session);
    const wasCostly = game.isCostly?.(move) || undefined;
    if (wasCostly && (isSecondTap(caller, session, target) || isRepeated(caller, session, target)))
      refuse({ code: 'doubleTap' });
    await noteFocus(seat, session.id);
    const heldBy = game.hold.stops(move) ? holderOf(caller, session) : undefined;
    if (heldBy !== undefined) return { ...(await boardOf(seat, session)), heldBy };

    const recent = recentMoves(session, id, now);
    const make = (): ReturnType<typeof game.move> =>
      game.move(seat, session.state, move, {
        isStarter: isStarter(caller, session),
        recent: recent.map(({ by, signature }) => ({ signature, isOwn: by === id })),
      });
    const venue = await venueOf(seat, session);
    await venue.guardMoving?.(seat);
    const step = await (venue.move?.(seat, session, make) ?? make());
    if ('refusal' in step) refuse(step.refusal);
    if ('notice' in step) return boardOf(seat, session, step.notice);

    const { signature } = step;
    const progress = (session.movers[id]?.progress ?? 0) + step.progress;
    const moved: Session<T['state']> = {
      ...session,
      state: step.state,
      turn: session.turn + 1,
      movedAt: now,
      isUntimed: now < session.movedAt - SECOND || session.isUntimed,
      movers: {
        ...session.movers,
        [id]: { name, progress, movedAt: now, wasCostly, missedAt: step.missed ? now : undefined },
      },
      lastMover: id,
      recent: signature ? [...recent, { by: id, at: now, signature }] : recent,
      hold: isShared && game.hold.beginsWith(step) ? { by: id, at: now } : session.hold,
    };
    const outcome = game.outcome(moved.state);
    if (outcome) return boardOf(seat, await endGame(seat, moved, outcome));
    seat.tx.write(seat.sessionKey, moved);
    return boardOf(seat, moved);
  });
}

/** The game that would be given up, if the caller says that they mean it. */
export interface GiveUpQuestion extends Required<Target> {
  readonly because: 'othersMoved' | 'isLong' | 'justBegan' | Reason;
}

export function giveUp<T extends GameTypes>(
  caller: Caller,
  game: Game<T>,
  target?: Target,
  { isSure = false } = {},
): Promise<Board<T> | GiveUpQuestion> {
  return withLiveSession(caller, game, target, async (seat, session): Promise<Board<T> | GiveUpQuestion> => {
    const { player, play, isModerator } = caller;
    const { place } = seat;
    const until = idleAt(seat, session);
    const venue = await venueOf(seat, session);
    if (venue.guardGivingUp) await venue.guardGivingUp(seat);
    else if (!isStarter(caller, session) && !isModerator && play.now() < until)
      refuse({ code: 'notYourGame', until });
    const because =
      venue.askBeforeGivingUp ||
      (Object.keys(session.movers).some((id) => id !== player.id) && 'othersMoved') ||
      (game.isLong?.(session.state) && 'isLong') ||
      (isSecondTap(caller, session, target) && 'justBegan');
    if (because && !isSure) return { because, place, id: session.id };
    const isHushed =
      (isModerator && !isStarter(caller, session) && game.isChosen?.(session.state)) || undefined;
    return boardOf(seat, await endGame(seat, { ...session, isHushed }, 'stopped'));
  });
}
