import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { answerOf, cellsOf, file, maskOf, pressAll, solve, startWith } from '../support/playing.ts';
import { startWorld } from '../support/world.ts';

const fixture = (path: string) => readFileSync(new URL(`../fixtures/cases/${path}`, import.meta.url));
const cases = Object.entries<Record<string, never>>(JSON.parse(String(fixture('expected.json'))));

it.each(cases)('reads %s from an attachment', async (path, expected) => {
  const { refused, kind, warns, rounds = [], words = [], grid = [], exits = [], start } = expected;
  const world = await startWorld();
  const upload = file(fixture(path), path.split('/')[1]);
  const action = path.startsWith('maze')
    ? world.ada.run(world.channel, '/maze load', { file: upload })
    : world.ada.run(world.channel, '/hangman start', { config: upload });
  let board = await world.done(action);
  const [report] = action.messages;
  expect(report?.ephemeral).toBe(true);
  if (refused) {
    expect([action.messages.length, report?.text]).toEqual([
      1,
      expect.stringMatching(new RegExp(refused, 'i')),
    ]);
    return;
  }
  expect(board.ephemeral).toBe(false);
  if (warns) expect(report?.text).toContain('⚠️');

  if (kind === 'maze') {
    const tile = (cell: string, at: string) => {
      if (at === String(start)) return '🙂';
      return exits.map(String).includes(at) ? '🚪' : { '#': '⬛', ' ': '⬜' }[cell];
    };
    expect(cellsOf(board)).toEqual(
      grid.map((line: string, row) => [...line].map((cell, col) => tile(cell, `${row},${col}`))),
    );
  } else if (kind === 'words') {
    expect(report?.text).toContain(`${words.length} words`);
    expect(words).toContain(await answerOf(world, board));
    for (const word of words) expect(report?.text).not.toContain(word);
  } else {
    expect(report?.text).toContain(`${rounds.length} rounds`);
    for (const { word, mask } of rounds) {
      expect(maskOf(board)).toBe([...mask].join(' '));
      board = await solve(world, world.ada, board, word);
    }
    expect(board.text).toContain('Solved!');
  }
});

it("leaves the channel's game and maze as they were after a bad file", async () => {
  const world = await startWorld();
  const { ada, channel } = world;
  const board = await startWith(world, ada, 'food');
  const drawing = await world.done(ada.run(channel, '/maze load', { name: 'burrow' }));
  world.clock.now += 3_600_000;
  expect((await startWith(world, ada, 'one;1\ntwo;x\nsix;6')).text).toContain('Line 2');
  expect((await world.done(ada.run(channel, '/maze load', { file: file('%PDF-1.7') }))).text).toContain(
    'plain text',
  );
  expect(maskOf(await pressAll(world, ada, board, 'O'))).toBe('_ O O _');
  expect(cellsOf(await world.done(ada.run(channel, '/maze show')))).toEqual(cellsOf(drawing));
});

it('lets another channel play on while 400,000 words load', { timeout: 90_000 }, async () => {
  const world = await startWorld({ standIn: { patienceMs: 80_000 } });
  const { ada, admin, channel } = world;
  const spell = (n: number) => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));
  const list = Array.from({ length: 400_000 }, (_, n) => `été${spell(n)}`).join('\n');
  const board = await startWith(world, ada, 'food', {}, world.server.addChannel());

  const adding = admin.run(channel, '/pack add', { name: 'large', file: file(list) });
  let isLoading = true;
  const loaded = adding.answer().finally(() => {
    isLoading = false;
  });
  let pressesMeanwhile = 0;
  for (; isLoading; pressesMeanwhile++) await ada.press(board, 'F').acknowledged();
  expect((await loaded).text).toContain('400000 words');
  expect(pressesMeanwhile).toBeGreaterThan(5);
  expect(
    await answerOf(world, await world.done(ada.run(channel, '/hangman start', { pack: 'large' }))),
  ).toMatch(/^été/);
});
