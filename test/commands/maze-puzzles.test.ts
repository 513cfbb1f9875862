import { expect, it } from 'vitest';
import { nobodyIn } from '../../src/engine/play.ts';
import { makeMove } from '../../src/engine/sessions/moving.ts';
import { maze } from '../../src/features/maze/game.ts';
import { mazeKinds } from '../../src/features/maze/records.ts';
import { DAY } from '../../src/games/time.ts';
import { serverScope } from '../../src/store/kind.ts';
import { cellsOf, file, labelsOf, movesOf, pressAll } from '../support/playing.ts';
import { puzzleSolution } from '../support/puzzles.ts';
import { scopeOf } from '../support/stored.ts';
import { startWorld, type World } from '../support/world.ts';

const as =
  (world: World, person = world.ada) =>
  (path: string, values = {}) =>
    world.done(person.run(world.channel, path, values));

async function playBundled(world: World, name: string) {
  await as(world)('/maze load', { name });
  return as(world)('/maze play');
}

it.each(['ice', 'minotaur'])(
  'deals a %s puzzle that pays by its depth, and ends with the arrows',
  async (kind) => {
    const world = await startWorld();
    const board = await as(world)('/maze new', { kind, size: 'small', fog: true });
    const solution = puzzleSolution(board);
    expect(board.text).toContain(`Moves: 0 · par ${solution.length}`);
    expect(board.text).toMatch(/No fog here/);
    expect(labelsOf(board).includes('Wait')).toBe(kind === 'minotaur');
    expect((await as(world, world.ben)('/maze play', { solo: true })).text).toContain('already running');

    const ending = await pressAll(world, world.ada, board, solution);
    expect(ending.text).toContain(`Ada +${Math.round(solution.length * 3.5)} points`);
    expect(ending.text.replaceAll(' ', '')).toContain(solution.join('').replaceAll('Wait', '⏸️'));
    expect(cellsOf(ending).flat()).not.toContain('🚪');
    const again = await world.done(world.ada.press(ending, 'Play again'));
    expect(again.text.split('\n')[0]).toBe(board.text.split('\n')[0]);
    expect(cellsOf(again)).not.toEqual(cellsOf(board));
  },
);

it('shows a slide, and says when there is no way out', async () => {
  const world = await startWorld();
  await as(world)('/maze load', { file: file('#######\n#~~~~~#\n#~~S~~#\n#~~~~~#\n#~~~~~#\n###.###') });
  const slid = await pressAll(world, world.ada, await as(world)('/maze play'), ['⬅️']);
  expect([cellsOf(slid)[2]?.join(''), slid.text]).toEqual([
    '⬛🙂🔷⬜🧊🧊⬛',
    expect.stringContaining('slid 2 cells'),
  ]);
  expect((await pressAll(world, world.ada, slid, ['⬆️'])).text).toMatch(/Stuck: all slides.*Undo/);
  const restarted = await pressAll(world, world.ada, slid, ['Restart']);
  expect([cellsOf(restarted)[2]?.join(''), movesOf(restarted)]).toEqual(['⬛🧊🧊🙂🧊🧊⬛', 2]);
  expect(cellsOf(await pressAll(world, world.ada, slid, ['Undo']))[1]?.[1]).toBe('🙂');
});

it('shows his steps, and goes on from being caught, also after a restart', async () => {
  const world = await startWorld();
  const board = await playBundled(world, 'lure');
  expect(board.text).toContain('2 steps toward you');
  const waited = await pressAll(world, world.ada, board, ['Wait']);
  expect(
    cellsOf(waited)
      .map((row) => row[3])
      .join(''),
  ).toBe('⬛🟧🟧👹🙂⬜⬛');
  const caught = await pressAll(world, world.ada, board, ['⬆️', '⬅️']);
  expect([cellsOf(caught)[3]?.[3], movesOf(caught), caught.text]).toEqual([
    '💥',
    2,
    expect.stringContaining('Caught!'),
  ]);
  await world.restart();
  const undone = await pressAll(world, world.ada, board, ['Undo', 'Undo', 'Undo']);
  expect([cellsOf(undone), undone.text]).toEqual([
    cellsOf(board),
    expect.stringContaining('nothing more to undo'),
  ]);
  expect((await pressAll(world, world.ada, board, puzzleSolution(board))).text).toMatch(
    /🥇 Ada · 10 moves · par 8/,
  );
});

it('plays a mixed puzzle, alone and in a race, where there is no hint', async () => {
  const world = await startWorld();
  const board = await as(world)('/maze new', { kind: 'mixed', size: 'small' });
  const raced = await world.done(world.ben.press(await as(world)('/maze race', { kind: 'mixed' }), 'Join'));
  expect([board, raced].map((each) => labelsOf(each).includes('Hint'))).toEqual([true, false]);
  const ben = {
    ...(await nobodyIn(world.running.play, scopeOf(world.channel), { channel: world.channel.id })),
    player: world.ben,
  };
  await expect(makeMove(ben, maze, undefined, { action: 'hint' })).rejects.toThrow('noHintHere');
  for (const [person, each] of [
    [world.ada, board],
    [world.ben, raced],
  ] as const) {
    expect(each.text).toMatch(/🔒|🌀/);
    expect((await pressAll(world, person, each, puzzleSolution(each))).text).toContain('Out of the maze');
  }
});

it('makes a race’s round when it is first needed, and the same one for all who ask at once', async () => {
  const world = await startWorld();
  const roundsMade = async () => {
    let made = 0;
    for await (const _ of world.running.store.scan(mazeKinds.opening(serverScope(world.server.id)))) made++;
    return made;
  };
  const card = await as(world)('/maze race', { kind: 'ice', size: 'small', rounds: 20 });
  const players = [world.ada, world.ben];
  const presses = [];
  for (const person of players) {
    const board = await world.done(person.press(card, 'Join'));
    const ending = await pressAll(world, person, board, puzzleSolution(board));
    presses.push(() => world.done(person.press(ending, 'Next')));
  }
  expect(await roundsMade()).toBe(1);
  await world.restart();
  const [first, second] = (await Promise.all(presses.map((press) => press()))).map(cellsOf);
  expect([await roundsMade(), first?.flat().includes('🧊'), first]).toEqual([2, true, second]);
});

it('counts a hint, even tapped twice, as three moves, and lets such a win set no best result', async () => {
  const world = await startWorld();
  const board = await playBundled(world, 'rink');
  const [, ...rest] = puzzleSolution(board);
  expect((await pressAll(world, world.ada, board, ['Hint'])).text).toMatch(/Moves: 3.*Hint: \+3 moves/s);
  await world.done(world.ada.press(board, 'Hint'));
  const ending = await pressAll(world, world.ada, board, rest);
  expect(movesOf(ending)).toBe(3 + rest.length);
  expect([ending.text.includes('Out of the maze'), ending.text.includes('Best results')]).toEqual([
    true,
    false,
  ]);
});

it('explains par in a player’s first three games only', async () => {
  const world = await startWorld();
  const explained = [];
  for (let game = 0; game < 4; game++) {
    const board = await playBundled(world, 'rink');
    explained.push(board.text.includes('Par: it can be done'));
    await pressAll(world, world.ada, board, puzzleSolution(board));
  }
  expect(explained).toEqual([true, true, true, false]);
});

it('labels the arrows and tells of the door in the text style', async () => {
  const world = await startWorld();
  await as(world, world.admin)('/settings set', { 'maze-style': 'text' });
  await as(world)('/maze load', { file: file('#######\n#K@#@S.\n#.....#\n#######') });
  const board = await as(world)('/maze play');
  expect(board.text).toMatch(/#K@#@PL.*Door locked\nOpen: Left, Down\n/s);
  expect((await pressAll(world, world.ada, board, ['Right'])).text).toContain('Get the key first');
  expect((await pressAll(world, world.ada, board, ['Left'])).text).toContain('took the portal');
  expect((await pressAll(world, world.ada, board, ['Left'])).text).toMatch(/Door open.*took the key/s);
});

it('asks before it takes a maze whose short row leaves a gap, and reports how a form was read', async () => {
  const world = await startWorld();
  const question = await as(world)('/maze load', { file: file('#####\n#S E#\n#  \n#####') });
  expect([question.ephemeral, question.text]).toEqual([
    true,
    expect.stringContaining('gap in the outer wall'),
  ]);
  expect((await as(world)('/maze show')).text).toContain('no maze yet');
  const form = await world.ada.run(world.channel, '/maze create', { rows: 5, cols: 5 }).form();
  const submitted = world.ada.submit(form, { grid: '#i###\n#...#\n#...#\n#...#\n###f#' });
  await world.done(submitted);
  expect(submitted.messages.at(-1)?.text).toContain('“i” was read as the start');
});

it('checks a puzzle typed in the form, and shows its par', async () => {
  const world = await startWorld();
  const submit = async (grid: string) =>
    world.done(
      world.ada.submit(await world.ada.run(world.channel, '/maze create', { rows: 5, cols: 5 }).form(), {
        grid,
      }),
    );
  expect((await submit('#####\n#S~~#\n#~~~.\n#~~~#\n#####')).text).toContain('cannot be solved');
  expect((await submit('#####\n#S~~#\n#~~~.\n#~~##\n#####')).text).toContain('5 × 5 · Ice · par 3');
  await as(world)('/maze save', { name: 'Pond' });
  expect((await as(world)('/maze list')).text).toContain('**Pond** · 5 × 5 · 🧊 par 3 · Ada');
});

it.each([false, true])('caps a running puzzle once it is saved (solo: %s)', async (solo) => {
  const world = await startWorld();
  await as(world, world.admin)('/settings set', { 'daily-cap': 1 });
  const board = await as(world)('/maze new', { kind: 'ice', size: 'small', solo });
  expect((await as(world)('/maze save', { name: 'peek' })).text).toContain('no secret now');
  expect((await pressAll(world, world.ada, board, puzzleSolution(board))).text).toMatch(/Ada \+1 point\b/);
});

it('solves no copy of an open daily, in any server, until it has closed', async () => {
  const world = await startWorld();
  const { ada } = world;
  const copy = file((await as(world)('/maze daily')).text);
  await world.restart();
  const elsewhere = world.discord.addServer().addChannel();
  await world.done(ada.run(elsewhere, '/maze load', { file: copy }));
  const board = await world.done(ada.run(elsewhere, '/maze play'));
  expect((await pressAll(world, ada, board, ['Hint'])).text).toContain('still open');
  const ending = await pressAll(world, ada, board, ['Give up']);
  expect(ending.text).toContain('No solution yet');
  expect(ending.text).not.toContain('Best solution');
  await world.pass(DAY);
  const again = await world.done(ada.run(elsewhere, '/maze play'));
  expect((await pressAll(world, ada, again, ['Hint', 'Give up'])).text).toContain('Best solution');

  await world.done(ada.run(elsewhere, '/maze race', { name: 'lure' }));
  await world.done(ada.run(ada.dm, '/maze load', { name: 'lure' }));
  const own = await world.done(ada.run(ada.dm, '/maze play'));
  expect((await pressAll(world, ada, own, ['Give up'])).text).toContain('No solution yet');
});

it.each([
  ['/maze menu', 'Minotaur'],
  ['/maze menu', 'Ice'],
])('leads from %s to a small puzzle', async (command, kind) => {
  const world = await startWorld();
  const board = await world.done(world.ada.press(await as(world)(command), kind));
  expect([board.ephemeral, board.text]).toEqual([false, expect.stringContaining(`${kind} · 9 × 9`)]);
});

it('makes the daily ice and Minotaur by turns, and keeps its solution back', async () => {
  const world = await startWorld();
  const first = await as(world)('/maze daily');
  expect((await pressAll(world, world.ada, first, puzzleSolution(first))).text).not.toContain(
    'Best solution',
  );
  await world.pass(DAY);
  const second = await as(world)('/maze daily');
  expect(first.text.includes('🧊')).not.toBe(second.text.includes('🧊'));
  expect([first, second].map(({ text }) => text.includes('👹'))).toEqual(
    [first, second].map(({ text }) => !text.includes('🧊')),
  );
});

it.each([
  [{}, /🟦/],
  [{ kind: 'ice', size: 'small' }, /```\n(.{9}\n){9}```.*slide on ice/su],
  [{ name: 'lure' }, /lure.*par 8/s],
])('races on %j', async (options, shown) => {
  const world = await startWorld();
  const card = await as(world)('/maze race', options);
  expect((await world.done(world.ben.press(card, 'Join'))).text).toMatch(shown);
});

it.each([
  [{ name: 'lure', kind: 'ice' }, 'Leave out'],
  [{ name: 'nowhere' }, 'no maze called'],
])('refuses a race on %j', async (options, cause) => {
  expect((await as(await startWorld())('/maze race', options)).text).toContain(cause);
});

it('fogs a plain maze of one’s own, and says in text style which ways are open', async () => {
  const world = await startWorld();
  await as(world, world.admin)('/settings set', { 'maze-style': 'text' });
  await as(world)('/maze load', { name: 'snail' });
  const board = await as(world)('/maze play', { fog: true });
  expect(board.text).toMatch(/\?\?\?.*Open: Up\n/s);
});

it('deals every racer the same puzzles, a new one each round', async () => {
  const world = await startWorld();
  const card = await as(world)('/maze race', { kind: 'minotaur', size: 'small', rounds: 2 });
  const first = await world.done(world.ada.press(card, 'Join'));
  const opening = cellsOf(first);
  const ending = await pressAll(world, world.ada, first, puzzleSolution(first));
  const second = await world.done(world.ada.press(ending, 'Next'));
  expect([second.text.includes('👹'), movesOf(second)]).toEqual([true, 0]);
  expect(cellsOf(second)).not.toEqual(opening);
  expect(cellsOf(await world.done(world.ben.press(card.now(), 'Join')))).toEqual(opening);
});

it('tells every rule of the tallest puzzle by its first move', async () => {
  const world = await startWorld();
  const rows = ['#######', '#S~K@ E', '#@ ####', ...Array(10).fill('#######')];
  await as(world)('/maze load', { file: file(rows.join('\n')) });
  const board = await as(world)('/maze play');
  expect(board.text).toContain('You slide');
  expect((await pressAll(world, world.ada, board, ['➡️'])).text).toMatch(/opens the door.*leads to the other/);
});

it('tells of both ice and the Minotaur before the first move of the tallest puzzle', async () => {
  const world = await startWorld();
  const rows = ['#######', '#S~K  E', '#######', '#M ####', ...Array(9).fill('#######')];
  await as(world)('/maze load', { file: file(rows.join('\n')) });
  const board = await as(world)('/maze play');
  expect(board.text).toMatch(/sideways first.*You slide/s);
  expect((await pressAll(world, world.ada, board, ['➡️'])).text).toContain('opens the door');
});
