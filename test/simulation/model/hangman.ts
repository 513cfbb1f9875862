import { hasPassed, SECOND, type Span } from './time.ts';

export const LEVELS = {
  easy: { lives: 12, worth: 8 },
  normal: { lives: 10, worth: 12 },
  hard: { lives: 6, worth: 18 },
};
const COMMONEST_FIRST = 'EARIOTNSLCUDPMHGBFYWKVXZJQ';
const RACE = 4 * SECOND;

/** One round is an ordinary game; more are a campaign, whose capitals are hints. */
export interface Words {
  kind: 'words';
  rounds: { word: string; bonus: number }[];
  difficulty: keyof typeof LEVELS;
  lives?: number;
}

export interface Hangman {
  kind: 'hangman';
  words: Words;
  /** From 1. */
  round: number;
  lives: number;
  misses: number;
  tried: string[];
  taken: { letter: string; round: number; by: string; at: Span }[];
  outcome?: 'won' | 'lost';
}

export type Guess = { letter: string } | { answer: string };

export function beginHangman(words: Words): Hangman {
  const lives = words.lives ?? LEVELS[words.difficulty].lives;
  return { kind: 'hangman', words, round: 1, lives, misses: 0, tried: [], taken: [] };
}

export function isCampaign({ rounds }: Words): boolean {
  return rounds.length > 1;
}

export function wordOf({ words, round }: Hangman): string {
  return words.rounds[round - 1]?.word ?? '';
}

export function maskOf(game: Hangman): string[] {
  return [...wordOf(game)].map((letter) => {
    const capital = letter.toUpperCase();
    return letter === capital || game.tried.includes(capital) ? capital : '_';
  });
}

/** The letter under each blank. */
export function blanksOf(game: Hangman): string[] {
  const mask = maskOf(game);
  return [...wordOf(game).toUpperCase()].filter((_, place) => mask[place] === '_');
}

function miss(game: Hangman): Hangman {
  const lives = game.lives - 1;
  return { ...game, lives, misses: game.misses + 1, outcome: lives === 0 ? 'lost' : undefined };
}

function solveRound(game: Hangman): Hangman {
  const { rounds } = game.words;
  const lives = game.lives + (rounds[game.round - 1]?.bonus ?? 0);
  if (game.round === rounds.length) return { ...game, lives, outcome: 'won' };
  return { ...game, lives, round: game.round + 1, tried: [] };
}

interface Guesser {
  by: string;
  now: Span;
  /** That of the pressed board. A typed guess has none. */
  round?: number;
}

/** Whether another player took this letter a moment ago, in this round or the one before. */
function isRace(game: Hangman, letter: string, { by, now }: Guesser): boolean[] {
  const last = game.taken.findLast(
    (taken) => taken.letter === letter && taken.by !== by && taken.round >= game.round - 1,
  );
  return last ? hasPassed(RACE, last.at, now).map((passed) => !passed) : [false];
}

/** Each thing that the guess may do. `undefined` is nothing at all. */
export function guess(game: Hangman, move: Guess, guesser: Guesser) {
  const { by, now, round = game.round } = guesser;
  if (round !== game.round) return [undefined];
  const blanks = blanksOf(game);
  if ('answer' in move) {
    const isRight = move.answer.toUpperCase() === wordOf(game).toUpperCase();
    return [isRight ? { play: solveRound(game), work: blanks.length } : { play: miss(game), work: 0 }];
  }

  const letter = move.letter.toUpperCase();
  const isTyped = guesser.round === undefined;
  return (isTyped ? isRace(game, letter, guesser) : [false]).map((raced) => {
    if (raced) return undefined;
    if (game.tried.includes(letter)) {
      return isTyped && isCampaign(game.words) ? { play: miss(game), work: 0 } : undefined;
    }
    const taken = [...game.taken, { letter, round, by, at: now }];
    const next = { ...game, tried: [...game.tried, letter], taken };
    const work = blanks.filter((blank) => blank === letter).length;
    if (work === 0) return { play: miss(next), work };
    return { play: work === blanks.length ? solveRound(next) : next, work };
  });
}

function missesByFrequency(word: string): number {
  const needed = new Set(word.toUpperCase());
  const rarest = Math.max(...[...needed].map((letter) => COMMONEST_FIRST.indexOf(letter)));
  return rarest + 1 - needed.size;
}

export function scoreHangman({ words, round, misses }: Hangman) {
  const played = words.rounds.slice(0, round).map(({ word }) => word);
  const par = played.reduce((sum, word) => sum + missesByFrequency(word), 0);
  const worth = LEVELS[words.difficulty].worth + 2 * Math.min(par / round, 4);
  const closeness = Math.max(0.4, 1 - 0.1 * (Math.max(0, misses - par) / round));
  return { par, pot: worth * closeness * round, work: played.join('').replace(/[A-Z]/g, '').length };
}
