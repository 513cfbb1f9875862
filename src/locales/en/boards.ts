import { plural } from '../wording.ts';

const count = plural('en');

export const amounts = {
  points: ({ n }: { n: number }): string => count(n, { one: '# point', other: '# points' }),
  misses: ({ n }: { n: number }): string => count(n, { one: '# miss', other: '# misses' }),
  moves: ({ n }: { n: number }): string => count(n, { one: '# move', other: '# moves' }),
  players: ({ n }: { n: number }): string => count(n, { one: '# player', other: '# players' }),
  words: ({ n }: { n: number }): string => count(n, { one: '# word', other: '# words' }),
  rounds: ({ n }: { n: number }): string => count(n, { one: '# round', other: '# rounds' }),
  seconds: ({ n }: { n: number }): string => count(n, { one: '# second', other: '# seconds' }),
};

type ByLetter = { name: string; letter: string };

export const hangman = {
  campaign: 'Campaign',
  challengeBy: ({ name }: { name: string }): string => `${name}’s challenge`,
  round: ({ round, rounds }: { round: number; rounds: number }): string => `Round ${round}/${rounds}`,
  lives: ({ n }: { n: number }): string => `Lives: ${n}`,
  missed: ({ letters }: { letters: string }): string => `Missed: ${letters}`,
  clue: ({ clue }: { clue: string }): string => `Clue: ${clue}`,
  begin: 'Tap a letter to begin.',
  hit: ({ name, letter }: ByLetter): string => `${name} found ${letter}.`,
  miss: ({ name, letter }: ByLetter): string => `${name} tried ${letter} and lost a life.`,
  hint: ({ name, letter }: ByLetter): string => `${name} paid a life to open ${letter}.`,
  solved: ({ name }: { name: string }): string => `${name} solved it.`,
  wrongAnswer: ({ name }: { name: string }): string => `${name} tried a whole answer and lost a life.`,
  roundSolved: ({ name, word, n }: { name: string; word: string; n: number }): string =>
    `${name} solved ${word}: ${count(n, { one: '+# life', other: '+# lives' })}.`,
  repeated: ({ letter }: { letter: string }): string => `${letter} was tried already. No life lost.`,
  raced: ({ letter }: { letter: string }): string => `Someone took ${letter} a moment earlier. No life lost.`,
  tooLate: 'That was meant for the last round. No life lost.',
  firstOnly: 'Only the first character counts. For a whole answer, use Solve.',
  won: 'Solved!',
  lost: 'Out of lives.',
  answer: ({ word }: { word: string }): string => `The answer: ${word}`,
};

export const maze = {
  moves: ({ n }: { n: number }): string => `Moves: ${n}`,
  fog: 'Fog',
  begin: 'Find the door. ⏩ runs to the next junction.',
  exitLies: ({ arrow }: { arrow: string }): string => `Exit: ${arrow}`,
  wall: 'A wall. That was not counted.',
  won: 'Out of the maze!',
  taken: 'Route taken',
  shortest: 'Shortest route',
  routesInFile: 'The file has the route taken and the shortest one.',
  drawingInFile: 'Too large to draw here: the file has all of it.',
  exits: ({ n }: { n: number }): string => count(n, { one: '# exit', other: '# exits' }),
  markedStart: 'marked start',
  randomStart: 'random start',
  bests: 'Best results',
  greeting: ({ name }: { name: string }): string =>
    `Hello, ${name}! Play this channel’s maze, draw it, make your own, or start a new one.`,
  menuClosed: 'Menu closed. `/maze menu` opens it again.',
  read: 'Your maze was read.',
  saved: ({ name }: { name: string }): string => `Saved as ${name}.`,
  deleted: ({ name }: { name: string }): string => `Deleted ${name}.`,
  library: 'Maze library',
  bundled: 'built in',
  libraryHelp: '`/maze load` loads one by name.',
};

export const ending = {
  stopped: 'Given up.',
  expired: 'Time is up.',
  par: ({ n }: { n: number }): string => `par ${n}`,
  onPar: 'right on par',
  overPar: ({ n }: { n: number }): string => `${n} over`,
  underPar: ({ n }: { n: number }): string => `${n} under`,
  noPoints: 'No points this time.',
  capped: 'daily cap reached',
  more: ({ n }: { n: number }): string => `and ${n} more`,
  someone: 'Someone',
  solo: 'Solo',
};

export const contest = {
  daily: { hangman: 'Daily word', maze: 'Daily maze' },
  race: { hangman: 'Hangman race', maze: 'Maze race' },
  rules: {
    hangman: 'The same word for everyone, one private attempt each. Fewest misses wins, then the quickest.',
    maze: 'The same maze for everyone, in fog, one private attempt each. Fewest moves wins, then the quickest.',
  },
  hostedBy: ({ name }: { name: string }): string => `Hosted by ${name}`,
  closes: ({ time }: { time: string }): string => `Closes ${time}`,
  closed: ({ time }: { time: string }): string => `Closed ${time}`,
  answerHeld: 'The answer shows when it closes.',
  previousAnswer: ({ word }: { word: string }): string => `The last daily word was ${word}.`,
  standings: 'Standings',
  nobodyFinished: 'Nobody has finished.',
  unsolved: 'not solved',
  streak: ({ n }: { n: number }): string => `Streak: ${count(n, { one: '# day', other: '# days' })}`,
};
