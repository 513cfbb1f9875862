import type { Message } from '../../src/playground/discord/types.ts';
import { idOf, isEnding, roundOf, slotShownBy } from './boards.ts';
import type { Dice } from './dice.ts';
import type { Game } from './model/game.ts';
import { blanksOf, type Hangman, wordOf } from './model/hangman.ts';
import { beside, DIRECTIONS, distanceOut, type Maze, walk } from './model/maze.ts';
import { type Act, isLive, type Move, SHARED, slotOf } from './model/table.ts';
import { LETTERS, randomPlan, randomWord, randomWords } from './puzzles.ts';
import { PLAYERS, type Seat, type Turn } from './scene.ts';

interface Mood {
  dice: Dice;
  /** Goes straight for the finish. */
  isEager: boolean;
}

function nextSteps({ dice, isEager }: Mood, maze: Maze, count: number): Move[] {
  const distance = (way: (typeof DIRECTIONS)[number]) => distanceOut(maze.plan.grid, beside(maze.at, way));
  const [best = 'up'] = DIRECTIONS.toSorted((a, b) => distance(a) - distance(b));
  const direction = isEager || dice.percent(75) ? best : dice.pick(DIRECTIONS);
  const next = walk(maze, direction)?.play ?? maze;
  return count === 0 ? [] : [{ direction }, ...nextSteps({ dice, isEager }, next, count - 1)];
}

function nextLetters({ dice, isEager }: Mood, game: Hangman, count: number): Move[] {
  const wanted = [...new Set(blanksOf(game))];
  // The word's own letters bring repeats and hints, and those taken lately bring races.
  const familiar = [...wordOf(game), ...game.taken.slice(-3).map(({ letter }) => letter)];
  return Array.from({ length: count }, (_, at) => ({
    letter: (isEager && wanted[at]) || dice.pick(dice.pick([familiar, familiar, LETTERS])),
  }));
}

function nextMoves(mood: Mood, { play }: Game, count: number): Move[] {
  if (play.kind === 'maze') return nextSteps(mood, play, count);
  const { dice, isEager } = mood;
  if (!dice.percent(isEager ? 60 : 12)) return nextLetters(mood, play, count);
  return [{ answer: isEager || dice.percent(50) ? wordOf(play).toLowerCase() : randomWord(dice) }];
}

function startOrLoad(dice: Dice, { name, table: { plan } }: Seat, by: string): Act {
  const start = { kind: 'start', by, slot: dice.percent(25) ? by : SHARED } as const;
  if (name === 'hangman') return { ...start, recipe: randomWords(dice) };
  if (dice.percent(15)) return { ...start, recipe: { kind: 'generated' } };
  if (plan && dice.percent(70)) return { ...start, recipe: { kind: 'plan', plan } };
  return { kind: 'load', by, plan: randomPlan(dice) };
}

function typedAct(mood: Mood, seat: Seat): Act {
  const { dice, isEager } = mood;
  const by = dice.pick(PLAYERS);
  const game = seat.table.games[slotOf(seat.table, { by })];
  if (dice.percent(isLive(game) ? 10 : 80) || !game) return startOrLoad(dice, seat, by);
  if (!isEager && dice.percent(15)) return { kind: isLive(game) && dice.percent(50) ? 'show' : 'stop', by };
  const [move] = nextMoves(mood, game, 1);
  return move ? { kind: 'move', by, move } : { kind: 'stop', by };
}

function presses(mood: Mood, { table }: Seat, board: Message): Act[] {
  const { dice, isEager } = mood;
  const slot = slotShownBy(board);
  const game = table.games[slot];
  const press = () => ({ by: slot === SHARED ? dice.pick(PLAYERS) : slot, slot, id: idOf(board) });
  if (isEnding(board))
    return Array.from({ length: dice.between(1, 2) }, () => ({ kind: 'again', ...press() }));
  if (!game || (!isEager && dice.percent(8))) return [{ kind: 'stop', ...press() }];
  const spent = board.buttons.filter(({ disabled }) => disabled).map(({ label }) => label);
  return nextMoves(mood, game, dice.between(1, 4))
    .filter((move) => !('letter' in move && spent.includes(move.letter.toUpperCase())))
    .map((move) => ({ kind: 'move', move, round: roundOf(board), ...press() }));
}

/** Mostly a slot's newest board; sometimes one of an earlier move, round or game. */
function boardToPress({ dice, isEager }: Mood, { boards }: Seat): Message | undefined {
  const standing = boards.filter(({ deleted }) => !deleted);
  if (standing.length === 0) return undefined;
  const any = dice.pick(standing);
  if (!isEager && dice.percent(25)) return any;
  return standing.findLast((board) => slotShownBy(board) === slotShownBy(any));
}

export function chooseTurn(mood: Mood, seat: Seat): Turn {
  const board = mood.dice.percent(55) ? boardToPress(mood, seat) : undefined;
  const [first, ...rest] = board ? presses(mood, seat, board) : [];
  return first ? { seat, board, acts: [first, ...rest] } : { seat, acts: [typedAct(mood, seat)] };
}
