import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/games/time.ts';
import type { Action, Message } from '../../src/playground/discord/types.ts';
import { rowsOf } from '../store/engines.ts';
import { answerOf, file, labelsOf, movesOf, pressAll, solve } from '../support/playing.ts';
import { startWorld, type World } from '../support/world.ts';
import { damage, expectPrivate, JUNK, onDisk, RIGHT, savedGame, startCorridor, startWord } from './scene.ts';

/** The kinds of the records that hold the junk. */
function holders(world: World) {
  return onDisk(world.databaseUrl, async (store) => {
    const kinds = [];
    for await (const [path, text] of store.texts(''))
      if (text.includes('cut sho')) kinds.push(path.split(':')[1]);
    return kinds;
  });
}

test.for([JUNK, '', null, Buffer.from([0xff, 0]), '{"version":2,"data":{}}', '{"version":99,"data":{}}'])(
  'a game damaged into %j is not taken for no game, and other channels play on',
  async (value) => {
    const world = await startWorld({ expectsFailures: true });
    const { ada, ben, channel } = world;
    const board = await startCorridor(ada, channel);
    const other = await startCorridor(ada, world.server.addChannel());
    await damage(world, `maze-game:${channel.id}`, value);
    for (const action of [
      ben.press(board, RIGHT),
      ben.run(channel, '/maze new'),
      ben.run(channel, '/maze show'),
    ])
      expectPrivate(await world.done(action), 'damaged');
    expect(movesOf(await world.done(ben.press(other, RIGHT)))).toBe(1);
    await expect(savedGame(world.databaseUrl, 'maze', board)).rejects.toThrow('cannot be read');
  },
);

type Step = (world: World) => Action;
const run =
  (path: string, values = {}): Step =>
  ({ admin, channel }) =>
    admin.run(channel, path, values);

const press =
  (label: string): Step =>
  ({ admin, channel }) =>
    admin.press(channel.messages.findLast(({ ephemeral }) => !ephemeral) as Message, label);

const loadMaze = run('/maze load', { name: 'mine' });
const addPack = run('/pack add', { name: 'mine', file: file('ox') });
const startPack = run('/hangman start', { pack: 'mine' });
const stopMaze = run('/maze stop');
const MAZE = [run('/maze new'), stopMaze, run('/maze save', { name: 'mine' })];

/** A kind of record, the steps that make one, and a step that needs it. */
const RECORDS: [kind: string, making: Step[], needing: Step][] = [
  ['hangman-game', [run('/hangman start')], run('/hangman start')],
  ['hangman-puzzle', [run('/hangman start'), run('/hangman stop')], run('/hangman start')],
  ['maze-game', [run('/maze new')], run('/maze new')],
  ['maze-puzzle', [run('/maze new')], stopMaze],
  ['channel-maze', MAZE, run('/maze play')],
  ['mazes', MAZE, run('/maze save', { name: 'other' })],
  ['saved-maze', MAZE, loadMaze],
  ['packs', [addPack], run('/pack add', { name: 'other', file: file('ox') })],
  ['words', [addPack], startPack],
  ['settings', [run('/settings block', { word: 'ox' })], run('/settings block', { word: 'cat' })],
  ['dailies', [run('/maze daily')], run('/maze daily')],
  ['series', [run('/maze race')], run('/maze race')],
  ['entrant', [run('/maze race', { lobby: true }), press('Join')], press('Join')],
  ['contest', [run('/maze daily')], run('/maze daily')],
  ['maze-opening', [run('/maze daily')], ({ ben, channel }) => ben.run(channel, '/maze daily')],
  [
    'player',
    [addPack, startPack, run('/hangman solve', { word: 'ox' }), startPack],
    run('/hangman solve', { word: 'ox' }),
  ],
];

test.for(RECORDS)('a damaged %s record stays until it is set aside', async ([kind, making, needing]) => {
  const world = await startWorld({ expectsFailures: true });
  for (const step of making) await world.done(step(world));
  await damage(world, `${kind}:%`);
  const action = needing(world);
  const warning = await world.done(action);
  expectPrivate(warning, 'damaged');
  expect(await holders(world)).toEqual([kind]);

  const offer = action.person === world.admin ? warning : await world.done(run('/settings show')(world));
  expectPrivate(await world.done(world.admin.press(offer, 'Set it aside')), 'out of the way');
  expect((await world.done(needing(world))).text).not.toMatch(/damaged|went wrong/);
  expect(await holders(world)).toEqual(['set-aside']);
});

test('a late `Set it aside` leaves the new game alone', async () => {
  const world = await startWorld({ expectsFailures: true });
  const { admin: ada, channel } = world;
  const ben = world.discord.addPerson({ permissions: ['ManageGuild'] });
  await startCorridor(ada, channel);
  await damage(world, 'maze-game:%');
  const first = await world.done(ada.run(channel, '/maze play'));
  const second = await world.done(ben.run(channel, '/maze play'));
  await world.done(ada.press(first, 'Set it aside'));
  const board = await world.done(ada.run(channel, '/maze play'));
  await world.done(ben.press(second, 'Set it aside'));
  expect(movesOf(await world.done(ben.press(board, RIGHT)))).toBe(1);
});

test('one damaged player stops nobody else, and only they or an admin may set the record aside', async () => {
  const world = await startWorld({ expectsFailures: true });
  const { ada, ben, channel } = world;
  await pressAll(world, ada, await startWord(ada, channel, 'ox'), 'OX');
  await damage(world, 'player:%');
  const won = await pressAll(world, ben, await startWord(ben, channel, 'ox'), 'OX');
  expect(labelsOf(won)).toContain('Play again');
  expect((await world.done(ben.run(channel, '/leaderboard'))).text).toContain('Ben');
  expect((await world.done(world.admin.run(channel, '/settings show'))).text).toContain(`player:${ada.id}`);

  expect(labelsOf(await world.done(ben.run(channel, '/stats', { user: ada })))).toEqual([]);
  await world.done(ben.press(won, `set-aside/player:${ada.id}`, { unchecked: true }));
  expect(await holders(world)).toEqual(['player']);
  await world.done(ada.press(await world.done(ada.run(channel, '/stats')), 'Set it aside'));
  expect(await holders(world)).toEqual(['set-aside']);
});

test('in a chat, anyone may set aside what is shared, and nobody another player’s record', async () => {
  const world = await startWorld({ expectsFailures: true });
  const { discord, ada, ben } = world;
  await world.restart(async () => discord.configure({ userInstall: true }));
  ada.userInstall = true;
  ben.userInstall = true;
  const chat = discord.addChat([ada, ben]);
  await pressAll(world, ada, await startWord(ada, chat, 'ox'), 'OX');
  await damage(world, 'player:%');
  await damage(world, 'hangman-game:%');
  const refusal = await world.done(ben.run(chat, '/stats', { user: ada }));
  expectPrivate(refusal, 'Only they');
  expect(labelsOf(refusal)).toEqual([]);
  await world.done(ben.press(await world.done(ben.run(chat, '/hangman start')), 'Set it aside'));
  expect(await holders(world)).toEqual(['player', 'set-aside']);
  await world.done(ada.press(await world.done(ada.run(chat, '/stats')), 'Set it aside'));
  expect(await holders(world)).toEqual(['set-aside', 'set-aside']);
});

test('nobody loses a duel for a damaged board: it is called off once that is set aside', async () => {
  const world = await startWorld({ expectsFailures: true });
  const { ada, ben, admin, channel } = world;
  const invite = () => world.done(ada.run(channel, '/duel', { opponent: ben }));
  const board = await world.done(ben.press(await invite(), 'Accept'));
  await damage(world, 'hangman-game:%');
  await world.pass(2 * DAY);
  await world.done(admin.press(await world.done(run('/settings show')(world)), 'Set it aside'));
  await world.pass(HOUR);
  expect(labelsOf(await invite())).toContain('Accept');
  expect(board.now().text).toContain('called off');
  expect((await world.done(ada.run(channel, '/stats'))).text).not.toContain('Rivals');
});

test('a player’s damaged list of duels stops no duel, and holds up only their own invitations', async () => {
  const world = await startWorld();
  const { ada, ben, mod, channel } = world;
  const card = await world.done(ada.run(channel, '/duel', { opponent: ben }));
  await damage(world, `open-duels:${ada.id}`);
  const board = await world.done(ben.press(card, 'Accept'));
  expect((await solve(world, ben, board, await answerOf(world, board))).text).toContain('Turn: Ada');
  expect(labelsOf(await world.done(mod.run(channel, '/duel', { opponent: ada })))).toContain('Accept');
  expect(labelsOf(await world.done(ada.run(channel, '/play')))).toContain('Trail');
  expect(await holders(world)).toEqual(['open-duels']);

  await world.done(ada.press(await world.done(ada.run(channel, '/duel')), 'Set it aside'));
  expect(labelsOf(await world.done(ada.run(channel, '/duel')))).toContain('Accept');
  await solve(world, ada, board.now(), 'qqqq');
  expect(labelsOf(await world.done(ada.run(channel, '/play')))).toContain('Duel');
  expect(labelsOf(await world.done(ben.run(channel, '/play')))).toContain('Ada');
  expect(world.reported.splice(0)).toHaveLength(1);
});

test('with damaged settings no ban lapses: play waits for an admin, and a player’s rights do not', async () => {
  const world = await startWorld({ expectsFailures: true });
  const { ada, mod, admin, channel } = world;
  await world.done(mod.run(channel, '/moderate ban', { user: ada }));
  await damage(world, 'settings:%');
  for (const path of ['/hangman start', '/hangman challenge']) {
    const refusal = await world.done(ada.run(channel, path));
    expectPrivate(refusal, 'Ask a server admin');
    expect(labelsOf(refusal)).toEqual([]);
  }
  expect((await world.done(ada.run(channel, '/privacy export'))).text).not.toContain('damaged');
  const offer = await world.done(admin.run(channel, '/settings show'));
  expectPrivate(offer, 'bans and blocked words');
  await world.done(admin.press(offer, 'Set it aside'));
  expect((await world.done(world.ben.run(channel, '/hangman start'))).text).toContain('Lives');
});

test.for([false, true])(
  'a player’s deletion takes only their name from a damaged library (set aside: %s)',
  async (isSetAside) => {
    const world = await startWorld({ expectsFailures: true });
    const { ada, ben, admin, channel } = world;
    await world.done(admin.run(channel, '/maze new'));
    await world.done(admin.run(channel, '/maze save', { name: 'first' }));
    for (const author of [ada, ben])
      await world.done(author.run(channel, '/maze save', { name: `by-${author === ada ? 1 : 2}` }));
    const path = `g${world.server.id}:mazes:`;
    await damage(world, 'mazes:', (await world.running.store.readText(path))?.slice(0, -3));
    if (isSetAside)
      await world.done(admin.press(await world.done(admin.run(channel, '/maze list')), 'Set it aside'));

    await world.done(ada.press(await world.done(ada.run(channel, '/privacy delete')), 'Yes'));
    const left = JSON.stringify(await rowsOf(world.databaseUrl));
    expect([ada.id, 'Ada', 'by-1', 'by-2', ben.id].filter((text) => left.includes(text))).toEqual([
      'by-1',
      'by-2',
      ben.id,
    ]);
    if (!isSetAside) expectPrivate(await world.done(ben.run(channel, '/maze list')), 'damaged');
  },
);

test('a damaged streak is not begun anew', async () => {
  const world = await startWorld();
  const { ada, channel } = world;
  await pressAll(world, ada, await startWord(ada, channel, 'ox'), 'OX');
  await damage(world, 'activity:');
  await pressAll(world, ada, await startWord(ada, channel, 'ox'), 'OX');
  expect(await holders(world)).toEqual(['activity']);
});

test('the damaged week of a player’s last game is replaced by their next', async () => {
  const world = await startWorld();
  const { ada, channel } = world;
  await pressAll(world, ada, await startWord(ada, channel, 'ox'), 'OX');
  await damage(world, 'last-played:%');
  expect((await world.done(ada.run(channel, '/privacy export'))).files).toHaveLength(1);
  const won = await pressAll(world, ada, await startWord(ada, channel, 'ox'), 'OX');
  expect(labelsOf(won)).toContain('Play again');
  expect(await holders(world)).toEqual([]);
});
