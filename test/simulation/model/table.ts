import { beginGame, type Chance, type Game, type Recipe } from './game.ts';
import { type Guess, guess, isCampaign } from './hangman.ts';
import { type Direction, type Plan, walk } from './maze.ts';
import { hasPassed, MINUTE, type Span } from './time.ts';

export const SHARED = 'shared';
export const MODERATOR = 'Mod';

/** One kind of game in one channel. */
export interface Table {
  /** The latest game of each slot: `SHARED`, or a solo player's name. */
  games: Record<string, Game>;
  /** The channel's maze, if the players know it. */
  plan?: Plan;
}

export type Move = Guess | { direction: Direction };

/** A button names its slot, and most name a game. A typed command names neither, unless it starts one. */
export type Act = { by: string; slot?: string; id?: string } & (
  | { kind: 'start'; recipe: Recipe }
  | { kind: 'load'; plan: Plan }
  | { kind: 'move'; move: Move; round?: number }
  | { kind: 'again' | 'stop' | 'show' }
);

export type RefusalName = 'noGame' | 'gameRunning' | 'earlierGame' | 'notYourGame';

export interface Effect {
  table: Table;
  /** The game whose board answers the act. */
  shown?: Game;
  refusal?: RefusalName;
  finished?: Game;
}

export function isLive(game: Game | undefined): game is Game {
  return game !== undefined && !game.ending;
}

export function slotOf({ games }: Table, { by, slot }: Pick<Act, 'by' | 'slot'>): string {
  return slot ?? (isLive(games[by]) ? by : SHARED);
}

function isIdle({ recipe, movedAt }: Game, now: Span): boolean[] {
  return hasPassed((recipe.kind === 'words' && isCampaign(recipe) ? 60 : 10) * MINUTE, movedAt, now);
}

function put(table: Table, slot: string, game: Game): Effect {
  const finished = game.ending && game;
  return { table: { ...table, games: { ...table.games, [slot]: game } }, shown: game, finished };
}

function stopped(game: Game): Game {
  return { ...game, ending: 'stopped' };
}

function moved(game: Game, { by, move, round }: Act & { kind: 'move' }, now: Span): Game[] {
  const { play } = game;
  let steps: ({ play: Game['play']; work: number } | undefined)[] = [];
  if (play.kind === 'maze' && 'direction' in move) steps = [walk(play, move.direction)];
  if (play.kind === 'hangman' && !('direction' in move)) steps = guess(play, move, { by, now, round });
  return steps.map((step) => {
    if (!step) return game;
    const work = { ...game.work, [by]: (game.work[by] ?? 0) + step.work };
    return { ...game, play: step.play, work, movedAt: now, ending: step.play.outcome };
  });
}

/** Everything that the rules allow an act to do: one effect, unless it hangs on an unknown moment. */
export function effectsOf(table: Table, act: Act, now: Span, chance: Chance | undefined): Effect[] {
  const slot = slotOf(table, act);
  const game = table.games[slot];
  const refuse = (refusal: RefusalName): Effect[] => [{ table, refusal }];
  const begin = (recipe: Recipe): Effect[] => {
    const fresh = chance && chance.id !== game?.id && beginGame(recipe, act.by, now, chance);
    if (!fresh) return [];
    const staysInChannel = recipe.kind === 'generated' && slot === SHARED;
    const plan = staysInChannel && fresh.play.kind === 'maze' ? fresh.play.plan : table.plan;
    return [{ ...put({ ...table, plan }, slot, fresh), finished: isLive(game) ? stopped(game) : undefined }];
  };

  if (act.kind === 'load') return [{ table: { ...table, plan: act.plan } }];
  if (act.kind === 'start') {
    const mayReplace = isLive(game) ? isIdle(game, now) : [true];
    return mayReplace.flatMap((may) => (may ? begin(act.recipe) : refuse('gameRunning')));
  }
  if (!game || (game.ending && !act.slot)) return refuse('noGame');
  if (act.kind === 'again' && !game.ending) return refuse('gameRunning');
  if (act.id && act.id !== game.id) return refuse('earlierGame');
  if (act.kind === 'again') return begin(game.recipe);
  if (act.kind === 'show' || game.ending) return [{ table, shown: game }];
  if (act.kind === 'move') return moved(game, act, now).map((next) => put(table, slot, next));
  const mayStop = act.by === game.starter || act.by === MODERATOR ? [true] : isIdle(game, now);
  return mayStop.flatMap((may) => (may ? put(table, slot, stopped(game)) : refuse('notYourGame')));
}
