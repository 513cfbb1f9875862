// What the tour types. small-screens.test.ts names any command or control that it does not reach.
import { HOUR } from '../../src/games/time.ts';
import type { FormValues, OptionValues } from '../../src/playground/discord/types.ts';
import { serverScope } from '../../src/store/kind.ts';
import { keys } from '../support/keys.ts';
import { manyWords, nthWord, seedPack } from '../support/packs.ts';
import { file, pressAll, startWith } from '../support/playing.ts';
import { puzzleSolution, solveTrail } from '../support/puzzles.ts';
import { addPack, wordOn } from '../support/studying.ts';
import type { World } from '../support/world.ts';

export type Stop = [path: string, values?: OptionValues];

const HALL = '#####\n#S   \n#####\n#####\n#####';
const PACK = 'Animals of farm and forest';
const WORDS = 'word,clue\nhippopotamus,It spends its days in a river\ndog,Barks\n=,Skipped\n';

export const STUDY: Stop = ['study', { pack: PACK }];

/** What goes into each form, in turn: what is refused comes first. */
export const FILLED: Record<string, FormValues[]> = {
  solve: [{ word: '123' }, { word: 'not the answer' }],
  'typed-letter': [{ letter: 'ㅎ' }],
  challenge: [{ word: `${'w'.repeat(63)}=` }, { word: 'sea lion', clue: 'It barks, but is no dog' }],
  'maze-create': [{ grid: '###' }, { grid: HALL }],
  'maze-load': [{}, { file: [file(HALL)] }],
  'maze-save': [{ name: 'Hall' }],
  'pack-save': [{ words: '123' }, { words: 'otter;It floats' }],
};

/** Commands that need options, or that show another kind of message with some. An inner list shares a channel. */
export function withOptions({ ben, channel }: World): Stop[][] {
  return [
    [['announce on', { channel, hour: 0 }]],
    [
      ['pack add', { name: PACK, file: file(WORDS, 'animals.csv') }],
      ['pack add', { name: PACK, file: file(WORDS, 'animals.csv') }],
      ['pack edit', { name: 'Rivers' }],
      ['pack export', { name: 'Rivers' }],
      ['pack remove', { name: 'Rivers' }],
      STUDY,
      ['pack report', { name: PACK }],
    ],
    [['hangman start', { config: file('parola;3\ncane;2\n') }]],
    [['hangman start', { config: file('한글') }]],
    [['hangman start', { config: file('ящерица') }]],
    [['hangman race', { rounds: 2, lobby: true }]],
    [
      ['guess', { letter: 'e' }],
      ['hangman solve', { word: 'otter' }],
      ['move', { direction: 'up' }],
    ],
    [
      ['maze load', { name: 'blizzard' }],
      ['maze save', { name: 'Snow' }],
      ['maze delete', { name: 'Snow' }],
      ['moderate remove', { game: 'maze' }],
    ],
    [['maze load', { file: file('#####\n#S  #\n#  \n## ##') }]],
    [['maze create', { rows: 5, cols: 5 }]],
    [['maze new', { size: 'huge', fog: true }]],
    [['maze new', { kind: 'ice', size: 'large' }]],
    [['maze new', { kind: 'mixed', size: 'large' }]],
    [['maze new', { kind: 'minotaur', size: 'large' }]],
    [
      ['settings block', { word: 'taboo, secret' }],
      ['settings unblock', { word: 'secret' }],
      ['settings set', { timezone: 'BST' }],
      ['moderate ban', { user: ben, minutes: 5 }],
      ['moderate unban', { user: ben }],
    ],
  ];
}

/** Games that are played to a win, through all their rounds. */
export const WON: Stop[] = [
  ['hangman start'],
  ['hangman start', { config: file('parola;3\ncane;2\n') }],
  ['hangman daily'],
  ['hangman race', { rounds: 2 }],
  STUDY,
  ['maze load', { file: file(HALL) }],
  ['maze new', { kind: 'ice', size: 'small' }],
  ['maze daily'],
];

/** Messages that take some preparing. */
export async function prepared(world: World) {
  const { discord, server, admin, ben } = world;
  const run = (path: string, values = {}, where = server.addChannel()) =>
    world.done(admin.run(where, path, values));

  for (const name of manyWords(15)) await seedPack(world, name, ['heron', 'otter']);
  const studied = await run('study', { pack: manyWords(1).join() });
  await run('settings block', { word: 'heron' });
  const blocked = await pressAll(world, admin, studied, ['A']);

  // A sitting that leaves a hard word, and new ones.
  await addPack(world, manyWords(11).join(' '), 'Course');
  let sitting = await run('study', { pack: 'Course' });
  while (sitting.buttons.length > 3) {
    const word = wordOn(sitting);
    const [solve = '', , key = ''] = sitting.buttons.map(({ customId }) => customId ?? '');
    if (word === nthWord(0)) await pressAll(world, admin, sitting, [key]);
    const ending = await world.done(admin.submit(await admin.press(sitting.now(), solve).form(), { word }));
    sitting = await pressAll(world, admin, ending, [ending.buttons[0]?.customId ?? '']);
  }

  for (const name of ['ليلى عبد الرحمن', ...manyWords(10).map((each) => each.padEnd(32, 'w'))]) {
    await world.done(discord.addPerson({ name }).run(server.addChannel(), 'hangman daily'));
  }

  const lure = await run('maze load', { name: 'lure' });
  const caught = await pressAll(world, admin, lure, [lure.buttons[0]?.customId ?? '', '⬆️']);

  await solveTrail(world, admin, 20);
  const level = await run('maze trail');
  const starred = await pressAll(world, admin, level, puzzleSolution(level));
  const map = await world.done(admin.press(starred, starred.buttons[2]?.customId ?? ''));

  const regular = discord.addServer();
  const turnout = {
    week: '2026-03-09',
    days: ['09', '10', '11'],
    players: 9,
    newcomers: 2,
    games: { daily: 50 },
  };
  const key = keys.turnout(serverScope(regular.id));
  await world.running.store.transact(key.path, (tx) => tx.write(key, [turnout]));
  const offer = await run('stats', {}, regular.addChannel());

  const rival = discord.addPerson({ name: 'w'.repeat(32) });
  const duels = [];
  // The tour leaves these waiting for days, and expects no mention but the one below.
  const quiet = server.addChannel();
  quiet.overwrite('bot', { deny: ['SendMessages'] });
  for (const game of ['hangman', 'ice']) {
    const card = await world.done(rival.run(quiet, 'duel', { opponent: admin, game }));
    duels.push(await pressAll(world, admin, card, [card.buttons[0]?.customId ?? '']));
  }
  const leaver = discord.addPerson('Lee');
  const left = await run('duel', { opponent: leaver });
  await pressAll(world, leaver, left, [left.buttons[0]?.customId ?? '']);
  const question = await world.done(leaver.run(left.channel, 'privacy delete'));
  await pressAll(world, leaver, question, [question.buttons[0]?.customId ?? '']);
  duels.push(left.now(), await run('duel', { opponent: ben, game: 'ice' }));

  let marathon = await run('hangman run');
  while (marathon.buttons.length > 1) {
    const solve = marathon.buttons.find(({ customId }) => customId?.startsWith('solve-form'))?.customId ?? '';
    marathon = await world.done(
      admin.submit(await admin.press(marathon, solve).form(), { word: 'nonsense' }),
    );
  }

  const crowded = server.addChannel();
  crowded.overwrite('bot', { deny: ['SendMessages'] });
  await run('maze new', {}, crowded);
  await run('maze race', { lobby: true }, crowded);
  for (const name of manyWords(7))
    await world.done(
      discord
        .addPerson({ name: name.padEnd(32, 'w') })
        .run(crowded, 'duel', { opponent: rival, game: 'ice' }),
    );
  const choice = await run('moderate remove', { game: 'maze' }, crowded);

  const idle = await startWith(world, ben, 'cat;1\ndog;1', {}, server.addChannel());
  await world.pass(HOUR);
  await discord.takePing(ben);
  return [
    ...duels.reverse(),
    marathon,
    choice,
    offer,
    blocked,
    sitting,
    caught,
    starred,
    map,
    await run('hangman start', {}, idle.channel),
  ];
}
