import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../src/store/backup.ts';
import { rowsOf } from '../store/engines.ts';
import { file, maskOf, movesOf, wayTo } from '../support/playing.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { newSqliteUrl } from '../support/world.ts';
import { press, standings, startGame, startSite, textOf } from './site.ts';

const SLOW = { timeout: 120_000 };
const oneLine = (start: string) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(`^${start}.*\n$`),
});

test('a backup under play holds every move shown before it, and mistakes do no harm', SLOW, async () => {
  const { discord, ada, cwd, start, cli } = await startSite();
  const [live, copy] = [newSqliteUrl(cwd), newSqliteUrl()];
  const channel = discord.addServer().addChannel();
  const bot = await start({ DATABASE_URL: live });
  let board = await ada.run(channel, '/maze new', { seed: 'backup' }).answer();
  const forth = wayTo(board)?.[0] ?? '';
  const back = { '⬆️': '⬇️', '⬇️': '⬆️', '⬅️': '➡️', '➡️': '⬅️' }[forth] ?? '';
  board = await press(ada, board, [forth, back]);

  let isOver = false;
  const backup = cli(live, 'backup', 'copy.jsonl').finally(() => {
    isOver = true;
  });
  while (!isOver) board = await press(ada, board, [forth, back]);
  expect(await backup).toMatchObject({ status: 0, stdout: expect.stringMatching(/Records: [1-9]/) });

  writeFileSync(join(cwd, 'short.jsonl'), readFileSync(join(cwd, 'copy.jsonl')).subarray(0, 200));
  expect(
    await Promise.all([
      cli(live, 'backup', 'store.sqlite'),
      cli(live, 'restore', 'copy.jsonl'),
      cli(copy, 'restore', 'short.jsonl'),
    ]),
  ).toEqual(['A backup replaces only', 'The database is in use', 'The backup is damaged'].map(oneLine));
  const shown = movesOf(board);
  expect(movesOf(await press(ada, board, [forth]))).toBe(shown + 1);
  await bot.stop();

  expect((await cli(copy, 'restore', 'copy.jsonl')).status).toBe(0);
  await start({ DATABASE_URL: copy });
  const restored = await ada.run(channel, '/maze show').answer();
  expect(movesOf(restored)).toBeGreaterThanOrEqual(2);
  expect(movesOf(restored)).toBeLessThanOrEqual(shown);
  expect((await press(ada, restored, wayTo(restored) ?? [])).text).toMatch(/Ada.*point/);
});

describeWithPostgres('moving an installation', (postgres) => {
  test('from SQLite to PostgreSQL and back, whole, with play going on at the old buttons', SLOW, async () => {
    const { discord, ada, ben, cwd, start } = await startSite();
    const admin = discord.addPerson({ name: 'Admin', permissions: ['ManageGuild'] });
    const channel = discord.addServer().addChannel();
    let url = newSqliteUrl(cwd);
    let bot = await start({ DATABASE_URL: url });

    await press(ada, await startGame(ada, channel, 'cat'), 'CAT');
    const hangman = await press(ada, await startGame(ada, channel, 'frog'), 'F');
    const maze = await ada.run(channel, '/maze new', { seed: 'moving' }).answer();
    const way = wayTo(maze) ?? [];
    await ada.run(channel, '/maze save', { name: 'keepsake' }).answer();
    await admin.run(channel, '/pack add', { name: 'pond', file: file('héron\nnewt\n') }).answer();
    await admin.run(channel, '/settings set', { difficulty: 'hard' }).answer();
    const panels = () =>
      Promise.all(
        ['/leaderboard', '/maze list', '/pack list', '/settings show'].map((c) => textOf(admin, channel, c)),
      );
    const before = await panels();
    expect(before).toEqual([/Ada/, /keepsake/, /pond/, /hard/i].map((word) => expect.stringMatching(word)));

    for (const [step, { next, letter, mask }] of [
      { next: await postgres.newUrl(), letter: 'R', mask: 'F R _ _' },
      { next: newSqliteUrl(), letter: 'O', mask: 'F R O _' },
    ].entries()) {
      expect((await bot.stop()).status).toBe(0);
      await backUp(url, join(cwd, 'move.jsonl'));
      await restore(next, join(cwd, 'move.jsonl'));
      expect(await rowsOf(next)).toEqual(await rowsOf(url));
      url = next;
      bot = await start({ DATABASE_URL: url });
      expect(await panels()).toEqual(before);
      expect(maskOf(await press(ben, hangman, letter))).toBe(mask);
      expect(movesOf(await press(ben, maze, way.splice(0, 1)))).toBe(step + 1);
    }

    await press(ben, hangman, 'G');
    await press(ben, maze, way);
    expect(await standings(ada, channel)).toHaveLength(2);
    expect((await textOf(ben, channel, '/stats')).match(/Played: 1 · Won: 1/g)).toHaveLength(2);
  });
});
