// Each strategy plays one day against the real scoring and store; docs/scoring.md quotes the outcome.
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { enterContest } from '../../src/engine/contests/attempts.ts';
import { readRound } from '../../src/engine/contests/rounds.ts';
import type { Caller } from '../../src/engine/contract.ts';
import { createPlay } from '../../src/engine/play.ts';
import { RateLimit } from '../../src/engine/rate-limit.ts';
import type { Board } from '../../src/engine/sessions/board.ts';
import { giveUp, makeMove } from '../../src/engine/sessions/moving.ts';
import { SHARED } from '../../src/engine/sessions/place.ts';
import { defaultSettings } from '../../src/engine/settings/settings.ts';
import { bundledWords } from '../../src/features/hangman/bundled-words.ts';
import { startChallenge } from '../../src/features/hangman/challenge.ts';
import { hangman } from '../../src/features/hangman/game.ts';
import type { Hangman } from '../../src/features/hangman/records.ts';
import { startAttached, startWord } from '../../src/features/hangman/starting.ts';
import { FEATURES } from '../../src/features/index.ts';
import { playChannelMaze, setChannelMaze } from '../../src/features/maze/channel-maze.ts';
import { maze, startNewMaze } from '../../src/features/maze/game.ts';
import { openRace } from '../../src/features/races/races.ts';
import { startRun } from '../../src/features/run/running.ts';
import { readStats } from '../../src/features/scores/index.ts';
import { ALPHABETS } from '../../src/games/hangman/alphabet.ts';
import { listOf } from '../../src/games/hangman/word-list.ts';
import type { MazeSize } from '../../src/games/maze/generate.ts';
import {
  DIRECTIONS,
  distanceToExit,
  type Maze,
  neighbour,
  type PuzzleKind,
} from '../../src/games/maze/maze.ts';
import { bestSolution } from '../../src/games/maze/solve.ts';
import { pick, seededRandom } from '../../src/games/random.ts';
import { MINUTE } from '../../src/games/time.ts';
import { openStore } from '../../src/store/store.ts';
import { moveFor } from '../games/maze/support.ts';
import { keys } from '../support/keys.ts';
import { HOLD } from '../support/playing.ts';
import { tempFolder } from '../support/world.ts';

const settings = defaultSettings('en');
const setup = { difficulty: 'normal', language: 'en' } as const;
const TAPS_A_DAY = 2500;

async function openDay() {
  const store = await openStore(`sqlite://${join(tempFolder(), 'store.sqlite')}`);
  onTestFinished(() => store.close());
  const random = seededRandom('fair');
  let now = Date.parse('2026-03-11T12:00Z');
  let taps = 0;
  // The day's clock stands still, but a patient player keeps within the limit.
  const rateLimit = new RateLimit(() => taps * MINUTE);
  const play = { ...createPlay(store, FEATURES, () => now, random), rateLimit };
  const [player, friend] = ['1', '2'].map(
    (id): Caller => ({
      play,
      scope: 'g1',
      channel: '1',
      player: { id, name: id },
      isModerator: false,
      settings,
    }),
  ) as [Caller, Caller];

  function tap<T>(action: Promise<T>) {
    // A move that never counts would otherwise loop without letting the test time out.
    if (++taps > 2 * TAPS_A_DAY) throw new Error('The game does not end');
    return action;
  }

  /** Goes by letter frequency, and thinks of a word that fits more often as fewer do. */
  function nextLetter({ view: { mask, guessed, category } }: Board<Hangman>) {
    const blank = guessed.length > 0 ? `[^${guessed.join('')}]` : '.';
    const pattern = new RegExp(`^${mask.map((place) => (place === '_' ? blank : place)).join('')}$`, 'i');
    const fits = (secret) => secret.category === category && pattern.test(secret.word);
    const thinks = random(100) < (100 * mask.filter((place) => place !== '_').length) / mask.length;
    const letters = thinks ? pick(bundledWords('en').filter(fits), random).word.toUpperCase() : '';
    return (
      ALPHABETS.en.byFrequency.find((key) => !guessed.includes(key) && (!letters || letters.includes(key))) ??
      ''
    );
  }

  /** Plays until the game ends or `until` says to stop. */
  async function guessUntil(who: Caller, start: Board<Hangman>, until?: (board: Board<Hangman>) => boolean) {
    let board = start;
    while (!board.ending && !until?.(board)) {
      board = await tap(makeMove(who, hangman, undefined, { kind: 'letter', text: nextLetter(board) }));
    }
    return board;
  }

  /** By the shortest route, a corridor a tap. */
  async function walkOut(starting: Promise<unknown>) {
    await tap(starting);
    const walked = (await store.read(keys.maze.backdrop('g1', '1')))?.maze as Maze;
    for (;;) {
      const { state, outcome } = (await store.read(keys.maze.session('g1', '1'))) ?? {};
      if (!state || outcome) return;
      const direction = DIRECTIONS.find(
        (way) => distanceToExit(walked, neighbour(state.at, way)) === state.closest - 1,
      );
      await tap(makeMove(player, maze, undefined, { direction: direction ?? 'up', run: true }));
    }
  }

  /** By the best solution, or by arrows at random and Restart when stuck. */
  async function playPuzzle(kind: PuzzleKind, how: 'thinking' | 'tapping', seed?: string) {
    let board = await tap(startNewMaze(player, SHARED, { kind, size: 'small', seed }));
    const puzzle = (await store.read(keys.maze.backdrop('g1', '1')))?.maze as Maze;
    const solution = bestSolution(puzzle, { at: puzzle.start ?? [0, 0], minotaur: puzzle.minotaur });
    while (!board.ending) {
      const blindly = board.view.puzzle?.trouble ? 'restart' : pick(board.view.openWays, random);
      const move = how === 'thinking' ? (solution.shift() ?? '') : blindly;
      board = await tap(makeMove(player, maze, undefined, moveFor(move)));
    }
  }

  return {
    player,
    friend,
    playPuzzle,
    tap,
    guessUntil,
    walkOut,
    newWord: () => tap(startWord(player, SHARED, setup)),
    newMaze: (size: MazeSize, seed?: string) =>
      walkOut(startNewMaze(player, SHARED, { size, fog: false, seed })),
    solve: (who: Caller, text: string) => tap(makeMove(who, hangman, undefined, { kind: 'answer', text })),
    passTime: (ms: number) => {
      now += ms;
    },
    pause: (asLongAsTaps: number) => {
      taps += asLongAsTaps;
    },
    hasTapsLeft: (budget: number) => taps < budget,
  };
}

type Day = Awaited<ReturnType<typeof openDay>>;

async function pointsFor(game: (day: Day) => Promise<unknown>, budget = TAPS_A_DAY) {
  const day = await openDay();
  while (day.hasTapsLeft(budget)) await game(day);
  return (await readStats(day.player, day.player.player.id)).reduce((sum, { points }) => sum + points, 0);
}

/** The days run side by side, as each mostly waits for its database. */
async function pointsForEach(strategies: Record<string, (day: Day) => Promise<unknown>>, budget?: number) {
  const days = Object.entries(strategies).map(async ([name, game]) => [name, await pointsFor(game, budget)]);
  return Object.fromEntries<number>(await Promise.all(days));
}

const honestWords = async (day: Day) => day.guessUntil(day.player, await day.newWord());

describe('a trick with a known answer earns the daily cap and no more', () => {
  const ownFile = listOf({ kind: 'words', alphabet: 'en' }, [{ word: 'jazz' }]);
  const tiny: Maze = { grid: ['# #', '# #', '###'], start: null, goals: [] };

  it.each<[string, (day: Day) => Promise<unknown>]>([
    [
      'their own file',
      (day) => startAttached(day.player, SHARED, setup, ownFile).then(() => day.solve(day.player, 'jazz')),
    ],
    [
      '99 lives',
      async (day) => day.guessUntil(day.player, await startWord(day.player, SHARED, { ...setup, lives: 99 })),
    ],
    [
      'a tiny maze of their own',
      (day) => setChannelMaze(day.player, tiny).then(() => day.walkOut(playChannelMaze(day.player, SHARED))),
    ],
    ['one puzzle’s seed again and again', (day) => day.playPuzzle('ice', 'thinking', 'known')],
    ['one seed again and again', (day) => day.newMaze('huge', 'known')],
    [
      'a friend passing on the word of race after race',
      async ({ player, friend, tap, passTime }) => {
        passTime(MINUTE);
        const { id: place } = await openRace(friend, hangman, { minutes: 1, wish: {} });
        const text = (await readRound(player.play.store, 'g1', hangman, place, 1)).state.word;
        await enterContest(player, hangman, place);
        await tap(makeMove(player, hangman, { place }, { kind: 'answer', text }));
      },
    ],
    [
      'two friends trading challenges',
      async ({ player, friend, solve }) => {
        for (const [setter, solver] of [
          [player, friend],
          [friend, player],
        ] as const) {
          await startChallenge(setter, setup, { word: 'jazz', clue: '' });
          await solve(solver, 'jazz');
        }
      },
    ],
  ])('%s', async (_, trick) => {
    expect(await pointsFor(trick, 200)).toBe(settings.dailyCap);
  });

  it('replaying a generated maze once it is known', async () => {
    let isKnown = false;
    const points = await pointsFor(async (day) => {
      if (!isKnown)
        await startNewMaze(day.player, SHARED, { size: 'large', fog: false }).then(() =>
          giveUp(day.player, maze),
        );
      isKnown = true;
      await day.walkOut(playChannelMaze(day.player, SHARED));
    }, 200);
    expect(points).toBe(settings.dailyCap);
  });
});

it('pays each other trick less than honest play, tap for tap', { timeout: 120_000 }, async () => {
  const quitting = (isHard: (board: Board<Hangman>) => boolean) => async (day: Day) => {
    const board = await day.guessUntil(day.player, await day.newWord(), isHard);
    if (!board.ending) await day.tap(giveUp(day.player, hangman));
  };
  const words = await pointsForEach({
    honest: honestWords,
    givingUpShortWords: quitting(({ view }) => view.mask.length <= 5),
    givingUpAfterTwoMisses: quitting(({ view }) => view.misses >= 2),
    givingUpAfterFourMisses: quitting(({ view }) => view.misses >= 4),
    runs: async (day) => day.guessUntil(day.player, await day.tap(startRun(day.player, SHARED))),
    runsGivenUpAfterTheEasyWords: async (day) => {
      const start = await day.tap(startRun(day.player, SHARED));
      const board = await day.guessUntil(day.player, start, ({ view }) => view.round > 3);
      if (!board.ending) await day.tap(giveUp(day.player, hangman, undefined, { isSure: true }));
    },
    // Waiting for a friend to do the rest takes as long as playing, so their taps count too.
    onlyTheLastLetter: async (day) => {
      const oneLeft = ({ view }: Board<Hangman>) => view.mask.filter((place) => place === '_').length === 1;
      const nearlyDone = await day.guessUntil(day.friend, await day.newWord(), oneLeft);
      day.passTime(HOLD);
      await day.guessUntil(day.player, nearlyDone);
    },
  });
  const mazes = await pointsForEach({
    honest: (day) => day.newMaze('medium'),
    onlySmallMazes: (day) => day.newMaze('small'),
  });
  // By the minute, a run also saves the pause between games.
  const unhurried = await pointsFor((day) => honestWords(day).then(() => day.pause(3)));
  expect(unhurried).toBeGreaterThan(Math.max(words.runs, words.runsGivenUpAfterTheEasyWords));
  console.table({ words: { ...words, unhurried }, mazes });
  for (const { honest, ...tricks } of [words, mazes]) {
    expect(Object.entries(tricks).filter(([, points]) => points >= honest)).toEqual([]);
  }
});

it('pays thinking through puzzles more than tapping through any maze, tap for tap', {
  timeout: 60_000,
}, async () => {
  const taps = 400;
  const thinking = await pointsForEach(
    {
      ice: (day) => day.playPuzzle('ice', 'thinking'),
      minotaur: (day) => day.playPuzzle('minotaur', 'thinking'),
    },
    taps,
  );
  const tapping = await pointsForEach(
    {
      medium: (day) => day.newMaze('medium'),
      large: (day) => day.newMaze('large'),
      huge: (day) => day.newMaze('huge'),
      iceAtRandom: (day) => day.playPuzzle('ice', 'tapping'),
    },
    taps,
  );
  console.table({ thinking, tapping });
  expect(Math.min(...Object.values(thinking))).toBeGreaterThan(Math.max(...Object.values(tapping)));
});
