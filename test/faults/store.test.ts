import { describe, expect, onTestFinished, test } from 'vitest';
import { nobodyIn } from '../../src/engine/play.ts';
import { generate } from '../../src/features/maze/openings.ts';
import { connect } from '../../src/store/connect.ts';
import type { Database } from '../../src/store/database.ts';
import { keys } from '../support/keys.ts';
import { file, HOLD, labelsOf, movesOf, pressAll } from '../support/playing.ts';
import { startWorld } from '../support/world.ts';
import {
  allDone,
  expectPrivate,
  isLive,
  liveBoards,
  RIGHT,
  savedGame,
  savedPlayer,
  scopeOf,
  sql,
  startCorridor,
  startWord,
  storeGate,
  times,
} from './scene.ts';

const STORE_FAILED = 'could not reach my storage';

// In real time: this is the test of the bot's waits against Discord's three seconds.
test('while the store says nothing, all is acknowledged and forms open; then the results come', async () => {
  const gate = storeGate();
  const world = await startWorld({ tamper: gate.tamper, standIn: { deadlineMs: 3000 } });
  onTestFinished(gate.open);
  const { ada, ben, channel, server } = world;
  const word = await startWord(ada, channel, 'food');
  const maze = await startCorridor(ada, channel);
  const grid = await ada.run(server.addChannel(), '/maze create', { rows: 5, cols: 5 }).form();
  const room = await world.done(ada.submit(grid, { grid: '##.##\n#...#\n#...#\n#...#\n#####' }));
  // Nothing is cached after this, not even the settings.
  await world.restart();
  gate.close();

  const presses = times(5, () => ben.press(maze, RIGHT));
  const starts = times(2, () => ada.run(room.channel, '/hangman start'));
  const solo = ben.run(channel, '/maze new', { solo: true });
  const refused = ben.run(server.addChannel(), '/guess', { letter: 'a' });
  const edit = ada.press(room, 'Edit');
  const suggestions = ada.autocomplete(channel, '/maze load', 'name', { name: '' });
  const [solving] = await Promise.all([
    ben.press(word, 'Solve').form(),
    ben.run(channel, '/hangman challenge').form(),
    ben.run(channel, '/maze create', { rows: 5, cols: 5 }).form(),
  ]);
  const answer = ben.submit(solving, { word: 'food' });
  const all = [...presses, ...starts, solo, refused, edit, suggestions, answer];
  await Promise.all(all.map((action) => action.acknowledged()));
  expect(movesOf(maze.now())).toBe(0);

  gate.open();
  await allDone(world, all);
  expect(await suggestions.choices()).toEqual([]);
  expect(movesOf(maze.now())).toBe(5);
  expect(word.now().text).toContain('Solved!');
  expect(liveBoards(room.channel).map(({ ephemeral }) => ephemeral)).toEqual([false]);
  expectPrivate(await solo.answer(), 'Moves: 0');
  expectPrivate(await refused.answer(), 'No game');
  expectPrivate(await edit.answer(), 'Press it again');
  expect(all.flatMap(({ messages }) => messages).filter(({ thinking }) => thinking)).toEqual([]);
});

/** Each breaks the real database, and resolves to its cure. */
const BREAKAGES = {
  async full(own: Database) {
    await sql(own, 'PRAGMA max_page_count = 1');
    return () => sql(own, 'PRAGMA max_page_count = 1000000');
  },
  async 'read-only'(own: Database) {
    await sql(own, 'PRAGMA query_only = 1');
    return () => sql(own, 'PRAGMA query_only = 0');
  },
  async locked(_: Database, url: string) {
    const other = await connect(url, { create: false });
    await sql(other, 'BEGIN IMMEDIATE');
    return () => other.close();
  },
};

async function startBreakable() {
  let database: Database | undefined;
  const world = await startWorld({
    expectsFailures: true,
    tamper(opened) {
      database = opened;
    },
  });
  const breakIt = (kind: keyof typeof BREAKAGES) => BREAKAGES[kind](database as Database, world.databaseUrl);
  return { world, breakIt };
}

describe('a store that takes no writes', () => {
  test.for(['full', 'read-only', 'locked'] as const)(
    '(%s) shows no unsaved move, and recovers',
    async (kind) => {
      const { world, breakIt } = await startBreakable();
      const board = await startCorridor(world.ada, world.channel);
      await world.running.bot.router.idle();
      const cure = await breakIt(kind);

      // A full store has room for a while; each new player makes the record longer.
      let answer = board;
      while (answer.id === board.id) {
        await world.pass(HOLD);
        answer = await world.done(world.discord.addPerson('x'.repeat(32)).press(board, RIGHT));
      }
      expectPrivate(answer, STORE_FAILED);
      const moves = movesOf(board.now());
      expect((await savedGame(world.databaseUrl, 'maze', board))?.turn).toBe(moves);
      const campaign = file('word;1\n'.repeat(2000));
      expectPrivate(
        await world.done(world.ada.run(world.channel, '/hangman start', { config: campaign })),
        STORE_FAILED,
      );

      await cure();
      expect(movesOf(await world.done(world.ada.press(board, RIGHT)))).toBe(moves + 1);
      expect(isLive(await world.done(world.ben.run(world.channel, '/hangman start')))).toBe(true);
    },
  );

  test('pays nothing for a win that it did not save, and once when it does', async () => {
    const { world, breakIt } = await startBreakable();
    const { ada, channel } = world;
    const board = await pressAll(world, ada, await startWord(ada, channel, 'ox'), 'O');
    const standings = async () => (await world.done(ada.run(channel, '/leaderboard'))).text;
    await standings();
    const cure = await breakIt('read-only');
    expectPrivate(await world.done(ada.press(board, 'X')), STORE_FAILED);
    expect(await standings()).not.toContain('Ada');
    await cure();
    await world.done(ada.press(board, 'X'));
    expect(await standings()).toContain('Ada');
    expect((await savedPlayer(world.databaseUrl, channel, ada))?.games.hangman?.played).toBe(1);
  });

  test('does not make a board that was shown look undelivered', async () => {
    const { world, breakIt } = await startBreakable();
    const held = world.discord.faults.add({ route: 'callback', holdBeforeMs: 300 });
    const start = world.ada.run(world.channel, '/maze new');
    await world.discord.until(() => held.hits);
    const cure = await breakIt('read-only');
    await world.done(start);
    await cure();
    expect(labelsOf(await world.done(world.ben.run(world.channel, '/maze new')))).toEqual([
      'Show',
      'Play solo',
    ]);
  });

  test('deletes no message for a race card that it could not note', async () => {
    const { world, breakIt } = await startBreakable();
    const held = world.discord.faults.add({ route: 'callback', holdBeforeMs: 300 });
    const start = world.ada.run(world.channel, '/hangman race');
    await world.discord.until(() => held.hits);
    await breakIt('read-only');
    expect(labelsOf(await world.done(start))).toContain('Join');
    expect(world.discord.requests.filter(({ method }) => method === 'DELETE')).toEqual([]);
  });
});

test('an ending is shown though what it leads on to cannot be read, and the failure is reported', async () => {
  const world = await startWorld({
    expectsFailures: true,
    tamper({ adapter }) {
      const get = adapter.get.bind(adapter);
      adapter.get = (key) => (key.includes(':open-duels:') ? Promise.reject(new Error('Gone')) : get(key));
    },
  });
  const board = await startWord(world.ada, world.channel, 'ox', { solo: true });
  expect(labelsOf(await pressAll(world, world.ada, board, 'OX'))).toContain('Play again');
  expect(world.reported).toMatchObject([{ message: 'The database failed: Gone' }]);
});

test('a puzzle is made while a write is slow', async () => {
  const gate = storeGate();
  const world = await startWorld({ tamper: gate.tamper });
  onTestFinished(gate.open);
  const { play, store } = world.running;
  const caller = await nobodyIn(play, scopeOf(world.channel));
  const key = keys.turnout(caller.scope);
  gate.close();
  const writing = store.transact(key.path, (tx) => tx.write(key, []));
  expect((await generate(caller, { kind: 'ice', size: 'small' })).maze.grid).toHaveLength(9);
  gate.open();
  await writing;
});
