import { plural, type Wording } from '../wording.ts';

const count = plural('en');

export const commands = {
  maze: 'Play mazes and puzzles, or make your own',
  mazeMenu: 'Open the maze menu',
  mazeNew: 'Play a new maze or puzzle',
  mazeCreate: 'Type a maze of your own',
  mazeLoad: 'Load a maze from a file or from the library',
  mazeSave: 'Save the maze you are looking at to the library, and get its file',
  mazeShow: 'Show the game being played, or this channel’s maze',
  mazePlay: 'Play this channel’s maze',
  mazeStop: 'Give up the maze',
  mazeList: 'List the mazes in the library',
  mazeDelete: 'Delete a maze from the library',
  mazeKind: 'A classic maze, or a puzzle: ice, a Minotaur, or mixed with a key or portals',
  size: 'How large the maze is',
  fog: 'Hide the parts you have not seen yet (classic mazes only)',
  seed: 'Any text: the same text gives the same maze',
  rows: 'Number of rows, 5 to 10',
  cols: 'Number of columns, 5 to 10',
  mazeFile: 'A text file with a maze',
  mazeName: 'The maze’s name',
  raceMaze: 'Race on a maze from the library, for one round',
  move: 'Take a step in the maze',
  direction: 'Which way to go',
};

export const names = {
  mazeKinds: { classic: 'Classic', ice: 'Ice', minotaur: 'Minotaur', mixed: 'Mixed' },
  twists: { ice: 'Ice', minotaur: 'Minotaur', key: 'Key', portal: 'Portals' },
  sizes: { small: 'Small', medium: 'Medium', large: 'Large', huge: 'Huge' },
  directions: { up: 'Up', down: 'Down', left: 'Left', right: 'Right' },
  mazeStyles: { emoji: 'Emoji', text: 'Text' },
};

export const buttons = {
  menu: 'Menu',
  create: 'Create',
  save: 'Save',
  load: 'Load',
  edit: 'Edit',
  wait: 'Wait',
  undo: 'Undo',
  restart: 'Restart',
};

export const forms = {
  maze: 'Create a maze',
  grid: 'One row on each line',
  gridHelp:
    '# wall, . floor. A gap in the outer wall is an exit. S start, ~ ice, M Minotaur, K key, @ portal.',
  save: 'Save the maze',
  load: 'Load a maze',
  name: 'Name',
  nameHelp: 'From the library; /maze list shows them all.',
  file: 'Or a file',
};

type MazeReason =
  | { code: 'replaceMaze'; name: string }
  | {
      code:
        | 'noMaze'
        | 'noHintHere'
        | 'mazeInFog'
        | 'mazeChanged'
        | 'undrawnExit'
        | 'undrawnGap'
        | 'mazeNotYours'
        | 'mazeNotEditable'
        | 'mazeBeingSolved'
        | 'mazeContested'
        | 'notAuthor'
        | 'notAuthorToDelete'
        | 'bundledMaze'
        | 'bundledToDelete'
        | 'oneSource'
        | 'namedRace';
    }
  | { code: 'unknownMaze'; name: string }
  | { code: 'libraryFull' | 'shelfFull'; max: number };

export const refusals: Wording<MazeReason> = {
  undrawnGap: () => 'That leaves a gap in the outer wall. Use the maze like this?',
  undrawnExit: () => 'That leaves a gap in the outer wall, which is an exit. Use the maze like this?',
  noMaze: () => 'This channel has no maze yet. Start a new one, create your own, or load one.',
  mazeInFog: () => 'That maze is being played in fog, so it stays hidden until the game ends.',
  mazeChanged: () => 'The channel has another maze now. `/maze show` shows it.',
  mazeNotEditable: () =>
    'Only mazes of 5 to 10 cells a side fit the form. `/maze save` gives you a file to edit.',
  mazeBeingSolved: () =>
    'A game on that maze is already running in this channel. Join in, or play it alone when that game ends.',
  notAuthor: () =>
    'That name is taken. Only its author or a moderator can replace that maze. Pick another name.',
  notAuthorToDelete: () => 'Only its author or a moderator can delete that maze.',
  bundledMaze: () => 'A built-in maze has that name. Pick another name.',
  bundledToDelete: () => 'That is a built-in maze, so it cannot be deleted.',
  unknownMaze: ({ name }) => `There is no maze called ${name}. \`/maze list\` shows the library.`,
  libraryFull: ({ max }) => `The library is full (limit: ${max}). Make room with \`/maze delete\`.`,
  shelfFull: ({ max }) =>
    `You have saved as many mazes as one player may (${max}). Make room with \`/maze delete\`.`,
  oneSource: () => 'Give a file or a name, but not both.',
  noHintHere: () => 'Dailies, races and duels have no hints.',
  namedRace: () =>
    'A race on a library maze is one round of just that maze. Leave out `kind`, `size` and `rounds`, or leave out `name`.',
  replaceMaze: ({ name }) => `Replace ${name}? Its best results will be lost.`,
  mazeNotYours: () =>
    'Your last maze was a daily, a race, a duel or a level, which cannot be saved. To save another, press Save on its drawing.',
  mazeContested: () =>
    'This puzzle is in a contest that is still open, so it has no hints until that closes.',
};

export const maze = {
  moves: ({ n }: { n: number }): string => `Moves: ${n}`,
  fog: 'Fog',
  neverInFog: 'No fog here: a puzzle is always in full view.',
  begin: 'Find the door. ⏩ runs to the next fork.',
  exitLies: ({ arrow }: { arrow: string }): string => `Exit: ${arrow}`,
  openWays: ({ ways }: { ways: string }): string => `Open: ${ways}`,
  runWay: ({ way }: { way: string }): string => `Run: ${way}`,
  steering: ({ name }: { name: string }): string => `${name} is steering. Wait a moment.`,
  wall: 'A wall. That was not counted.',
  locked: 'Locked. Get the key first.',
  door: { locked: 'Door locked', unlocked: 'Door open' },
  rules: {
    ice: 'You slide on ice until a wall or floor stops you.',
    minotaur: 'After each move he takes 2 steps toward you, sideways first. Trap him behind a wall!',
    key: 'opens the door.',
    portal: 'leads to the other.',
  },
  /** A line each on a phone, for the tallest board if it has both. */
  briefRules: {
    ice: 'You slide as far as a wall or floor.',
    minotaur: 'chases you: 2 steps, sideways first.',
  },
  parMeans: ({ n }: { n: number }): string =>
    count(n, {
      one: 'Get to the door. Par: it can be done in # move.',
      other: 'Get to the door. Par: it can be done in # moves.',
    }),
  getOut: 'Get to the door.',
  parIs: 'Par is the fewest moves possible.',
  slid: ({ n }: { n: number }): string => count(n, { one: 'slid # cell', other: 'slid # cells' }),
  chased: ({ n }: { n: number }): string =>
    n === 0 ? 'did not move' : count(n, { one: 'took # step', other: 'took # steps' }),
  did: {
    wait: 'waited',
    undo: 'took a move back',
    restart: 'went back to the start',
    hint: 'went back to where there is a way out',
  },
  reached: { key: 'took the key', portal: 'took the portal' },
  hinted: ({ n }: { n: number }): string => `Hint: +${n} moves`,
  caught: 'Caught! Undo or Restart.',
  stuck: {
    minotaur: 'Stuck: he catches you on every way out.',
    key: 'Stuck: the key is out of reach from here.',
    ice: 'Stuck: all slides from here miss the door.',
    cutOff: 'Stuck: no path from here leads to the door.',
  },
  undoHelps: 'Undo takes you back.',
  nothingToUndo: 'There is nothing more to undo.',
  won: 'Out of the maze!',
  taken: 'Route taken',
  detours: 'Detours',
  shortest: 'Shortest route',
  bestSolution: 'Best solution',
  routesInFile: 'The file has the route taken and the shortest one.',
  drawingInFile: 'Too large to show here: the file has all of it.',
  tooLargeToShow: 'This maze is too large to show here.',
  exits: ({ n }: { n: number }): string => count(n, { one: '# exit', other: '# exits' }),
  markedStart: 'marked start',
  randomStart: 'random start',
  bests: 'Best results',
  greeting: ({ name }: { name: string }): string =>
    `Hello, ${name}! Slide across ice, outwit the Minotaur, walk a classic maze, or make your own.`,
  menuHelp: 'Play, Show and Save are for the maze that is already here.',
  menuClosed: 'Menu closed. `/maze menu` opens it again.',
  read: 'Your maze was read.',
  saved: ({ name }: { name: string }): string => `Saved as ${name}.`,
  savedInPlay: 'This puzzle is no secret now, so its points count toward the daily cap.',
  replaced: ({ facts, file }: { facts: string; file: string }): string =>
    `It replaced another maze (${facts}), whose best results are gone. To get that maze back, load ${file}.`,
  deleted: ({ name }: { name: string }): string => `Deleted ${name}.`,
  deletedFile: ({ facts }: { facts: string }): string =>
    `Here is its file (${facts}). \`/maze load\` brings it back.`,
  library: 'Maze library',
  bundled: 'built in',
  libraryHelp: '`/maze load` loads one by name.',
  cost: ({ n }: { n: number }): string => count(n, { one: '# move', other: '# moves' }),
  newGame: 'New maze',
  lost: 'No way out.',
  help: '`/maze new` makes a maze: tap the arrows until you reach the door. For a puzzle, pick a `kind`: slippery ice, or a Minotaur who chases you. `/maze menu` lets you make your own.',
  withheld: {
    contest: 'No solution yet: this puzzle is in a contest that is still open.',
    trail: 'No solution: this puzzle is a level of the trail.',
  },
};
