import { describe, expect, it } from 'vitest';
import { fingerprintOf, mazeKinds } from '../../src/features/maze/records.ts';
import type { Message } from '../../src/playground/discord/types.ts';
import { serverScope } from '../../src/store/kind.ts';
import { cellsOf, escapeMaze, file, pressAll } from '../support/playing.ts';
import { startWorld, type World } from '../support/world.ts';

const BENT = '5 7\n#######\n#   # #\n# # # #\n#S#    \n#######\n';
const SHORT = '3 5\n#####\n#S E#\n#####\n';

const as =
  (world: World, person = world.ada) =>
  (path: string, values = {}) =>
    world.done(person.run(world.channel, path, values));
const filesOf = ({ files }: Message) => files.map(({ data }) => String(data));

describe('with a solo game open', () => {
  it('saves the maze just loaded, and the solo one once it is played again', async () => {
    const world = await startWorld();
    const ada = as(world);
    const solo = await ada('/maze new', { size: 'small', solo: true });
    const drawing = await ada('/maze load', { file: file(BENT) });
    const saved = await ada('/maze save', { name: 'a' });
    expect([filesOf(saved), cellsOf(saved)]).toEqual([[BENT], cellsOf(drawing)]);
    const form = await world.ada.press(await ada('/maze menu'), 'Save').form();
    expect(filesOf(await world.done(world.ada.submit(form, { name: 'b' })))).toEqual([BENT]);

    await pressAll(world, world.ada, solo, ['⬅️', '⬆️', '⬇️', '➡️']);
    await as(world, world.ben)('/maze load', { file: file(SHORT) });
    expect((await ada('/maze save', { name: 'c' })).text).toContain('9 × 9');
  });
});

it.each(['menu', 'drawing'])(
  'saves the maze that a form of the %s was opened for, though the channel has moved on',
  async (from) => {
    const world = await startWorld();
    const drawing = await as(world)('/maze load', { file: file(BENT) });
    const form = await world.ada
      .press(from === 'menu' ? await as(world)('/maze menu') : drawing, 'Save')
      .form();
    await as(world, world.ben)('/maze load', { file: file(SHORT) });
    expect(filesOf(await world.done(world.ada.submit(form, { name: 'mine' })))).toEqual([BENT]);
    expect((await as(world)('/maze show')).text).toContain('3 × 5');
  },
);

it.each([
  ['her own, if his came while she typed', async () => {}, BENT],
  ['her own, however long she took', (world: World) => world.pass(3_600_000), BENT],
  ['his, once she has asked for it', (world: World) => as(world)('/maze show'), SHORT],
  [
    'his, once she has moved in it',
    async (world: World) => pressAll(world, world.ada, await as(world, world.ben)('/maze play'), ['➡️']),
    SHORT,
  ],
])('after Ben has replaced Ada’s maze, her typed save takes %s', async (_, meanwhile, expected) => {
  const world = await startWorld();
  await as(world)('/maze load', { file: file(BENT) });
  await as(world, world.ben)('/maze load', { file: file(SHORT) });
  await meanwhile(world);
  expect(filesOf(await as(world)('/maze save', { name: 'mine' }))).toEqual([expected]);
});

it('opens Edit on a phone with the maze that was pressed', async () => {
  const world = await startWorld();
  const pia = world.discord.addPerson({ name: 'Pia', phone: true });
  for (const row of ['#S#    ', '# #S   ']) {
    const drawing = await as(world, pia)('/maze load', { file: file(BENT.replace('#S#    ', row)) });
    const form = await pia.press(drawing, 'Edit').form();
    expect(cellsOf(await world.done(pia.submit(form, {})))).toEqual(cellsOf(drawing));
  }
});

it('reports on a file that was read late, and then draws it in public', async () => {
  const world = await startWorld({ timing: { acknowledgeAfterMs: 0 } });
  const action = world.ada.run(world.channel, '/maze load', { file: file(BENT) });
  await world.done(action);
  expect(action.messages.map(({ ephemeral, text }) => [ephemeral, text])).toEqual([
    [true, expect.stringContaining('was read')],
    [false, expect.stringContaining('5 × 7')],
  ]);
});

it('ranks Play again on a maze saved since, and takes the name off a copy of one since changed', async () => {
  const world = await startWorld();
  const ada = as(world);
  await ada('/maze load', { file: file(BENT) });
  const ending = await escapeMaze(world, world.ada, await ada('/maze play'));
  await ada('/maze save', { name: 'Bent' });
  const second = await escapeMaze(world, world.ben, await world.done(world.ben.press(ending, 'Play again')));
  expect(second.text).toMatch(/Bent.*Best results.*Ada.*Ben/s);

  const copy = await world.done(world.ada.press(second, 'Play again'));
  await ada('/maze load', { file: file(SHORT) });
  await pressAll(world, world.ada, await ada('/maze save', { name: 'Bent' }), ['Yes']);
  expect((await pressAll(world, world.ada, copy, ['⬆️'])).text).not.toContain('Bent');
  expect((await escapeMaze(world, world.ada, copy)).text).not.toMatch(/Bent|Best results/);
});

it('hands back what a save replaces and a deletion removes, and leaves a maze with its author', async () => {
  const world = await startWorld();
  const [ada, mod] = [as(world), as(world, world.mod)];
  await ada('/maze load', { file: file(BENT) });
  await ada('/maze save', { name: 'Bent' });
  expect((await ada('/maze save', { name: 'Bent' })).text).not.toContain('replaced');
  await mod('/maze load', { file: file(SHORT) });
  const saved = await mod('/maze save', { name: 'Bent' });
  expect([filesOf(saved), saved.text]).toEqual([[SHORT, BENT], expect.stringMatching(/replaced.*5 × 7/)]);
  expect((await ada('/maze list')).text).toContain('**Bent** · 3 × 5 · Ada');
  expect((await as(world, world.ben)('/maze delete', { name: 'Bent' })).text).not.toContain('another name');
  expect(filesOf(await ada('/maze delete', { name: 'bent' }))).toEqual([SHORT]);
});

it('saves the maze last pressed, whatever another has loaded or started since', async () => {
  const world = await startWorld();
  const [ada, ben] = [as(world), as(world, world.ben)];
  await ben('/maze load', { file: file(BENT) });
  const board = await pressAll(world, world.ada, await ben('/maze play'), ['⬆️']);
  await ben('/maze load', { file: file(SHORT) });
  await escapeMaze(world, world.ada, board);
  await ben('/maze play');
  expect(filesOf(await ada('/maze save', { name: 'Bent' }))).toEqual([BENT]);
  expect((await ada('/maze load', { name: 'Bent' })).text).toContain('🥇 Ada');

  await ada('/maze daily');
  expect((await ada('/maze save', { name: 'Daily' })).text).toContain('cannot be saved');
});

it('keeps results under every name of a maze, and asks before a save would lose them', async () => {
  const world = await startWorld();
  const ada = as(world);
  await ada('/maze load', { file: file(BENT) });
  await ada('/maze save', { name: 'Zed' });
  await escapeMaze(world, world.ada, await ada('/maze play'));
  await ada('/maze save', { name: 'Copy' });
  await escapeMaze(world, world.ben, await ada('/maze play'));
  for (const name of ['Zed', 'Copy']) expect((await ada('/maze load', { name })).text).toMatch(/Ada.*Ben/s);

  await ada('/maze load', { file: file(SHORT) });
  const question = await ada('/maze save', { name: 'Zed' });
  expect(question.text).toContain('best results will be lost');
  expect((await ada('/maze list')).text).toContain('**Zed** · 5 × 7');
  expect(filesOf(await pressAll(world, world.ada, question, ['Yes']))).toEqual([SHORT, BENT]);
});

it('refuses an offensive name', async () => {
  const world = await startWorld();
  await as(world)('/maze load', { file: file(BENT) });
  expect((await as(world)('/maze save', { name: 'fuck this' })).files).toEqual([]);
  expect((await as(world)('/maze list')).text).not.toContain('fuck');
});

it('asks before a short row opens an exit, and changes nothing until the yes', async () => {
  const world = await startWorld();
  const ada = as(world);
  await ada('/maze load', { file: file(BENT) });
  const question = await ada('/maze load', { file: file('#####\n#S  #\n#   \n## ##') });
  expect([question.ephemeral, cellsOf(question)[2]?.at(-1), question.text]).toEqual([
    true,
    '🚪',
    expect.stringContaining('Line 3'),
  ]);
  expect((await ada('/maze show')).text).toContain('5 × 7');
  await world.restart();
  expect((await world.done(world.ada.press(question, 'Yes'))).ephemeral).toBe(false);
  expect((await ada('/maze show')).text).toContain('4 × 5');
});

it('takes the maze that a released version asked about', async () => {
  const world = await startWorld();
  const maze = { grid: ['####', '#   ', '####'], start: null, goals: [] };
  const scope = serverScope(world.server.id);
  await world.running.store.transact(scope, (tx) =>
    tx.write(mazeKinds.inView(scope, world.ada.id), { maze, askedAt: world.clock.now }),
  );
  const carrier = await as(world)('/maze menu');
  await world.done(world.ada.press(carrier, `maze-accept/${fingerprintOf(maze)}`, { unchecked: true }));
  expect([carrier.now().buttons, (await as(world)('/maze show')).text]).toEqual([
    [],
    expect.stringContaining('3 × 4'),
  ]);
});

it('answers a file in public first, and says in private what was guessed', async () => {
  const world = await startWorld();
  const action = world.ada.run(world.channel, '/maze load', { file: file('11111\n10000\n11111') });
  await world.done(action);
  expect(action.messages.map(({ ephemeral }) => ephemeral)).toEqual([false, true]);
});
