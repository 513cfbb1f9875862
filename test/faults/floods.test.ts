import { expect, test } from 'vitest';
import { COST_A_MINUTE, charge, MEBIBYTE } from '../../src/engine/rate-limit.ts';
import { PACK_QUOTA } from '../../src/engine/words/packs.ts';
import { MAZES_A_SERVER, MAZES_AN_AUTHOR } from '../../src/features/maze/library.ts';
import { MINUTE } from '../../src/games/time.ts';
import type { Action, Person } from '../../src/playground/discord/types.ts';
import { keys } from '../support/keys.ts';
import { file } from '../support/playing.ts';
import { startWorld, type World } from '../support/world.ts';
import { allDone, corridor, expectPrivate, isLive, scopeOf, times } from './scene.ts';

async function countOf(world: World, actions: Action[], words: string) {
  await allDone(world, actions);
  return actions.filter(({ messages }) => messages[0]?.text.includes(words)).length;
}

test('a flood of saves is cut off for a minute, for that player alone, who can still move', async () => {
  const world = await startWorld();
  const { ada, ben, channel } = world;
  await world.done(ben.run(channel, '/maze load', { file: file(corridor(5)) }));
  await world.done(ben.run(channel, '/maze play'));
  const save = (person: Person) => person.run(channel, '/maze save', { name: person.name });
  const flood = times(COST_A_MINUTE + 10, () => save(ada));
  expect(await countOf(world, flood, 'Saved')).toBe(COST_A_MINUTE);
  expect(await countOf(world, flood, 'more than I can do for one player')).toBe(10);
  expectPrivate(await world.done(save(ben)), 'Saved');
  for (let moves = 0; moves < COST_A_MINUTE; moves++) {
    const direction = moves % 2 ? 'left' : 'right';
    expect(isLive(await world.done(ada.run(channel, '/move', { direction })))).toBe(true);
  }
  await world.pass(MINUTE);
  expectPrivate(await world.done(save(ada)), 'Saved');
});

test('another server’s command passes a burst that came before it, and so does a form, which cannot be put off', async () => {
  const world = await startWorld();
  const { ada, ben, channel, discord } = world;
  const elsewhere = discord.addServer().addChannel();
  // So that neither waits for its settings.
  await allDone(world, [ada.run(channel, '/help'), ben.run(elsewhere, '/help')]);
  const burst = times(60, () => ada.run(channel, '/help'));
  const bystanders = [ben.run(elsewhere, '/help'), ben.run(channel, '/hangman challenge')];
  await allDone(world, [...burst, ...bystanders]);
  const answers = discord.requests.filter(({ route }) => route === 'callback');
  for (const { token } of bystanders)
    expect(answers.findIndex(({ path }) => path.includes(token))).toBeLessThan(burst.length / 2);
});

test('a player stays cut off however many others play meanwhile', async () => {
  const world = await startWorld();
  const { running, ada, channel } = world;
  charge({ play: running.play, player: ada }, COST_A_MINUTE);
  for (let id = 0; id < 5000; id++) charge({ play: running.play, player: { id: String(id) } }, 1);
  expectPrivate(await world.done(ada.run(channel, '/maze new')), 'Try again');
});

test('uploads count by size, and one too many is refused without a download', async () => {
  const world = await startWorld();
  const upload = (fault: object) =>
    world.ada.run(world.channel, '/hangman start', {
      config: { ...file('food'), claimedSize: 6 * MEBIBYTE, ...fault },
    });
  const allowed = times(COST_A_MINUTE / 6, () => upload({ status: 404 }));
  expect(await countOf(world, allowed, 'could not be downloaded')).toBe(allowed.length);
  const refused = upload({ stall: 'headers' });
  expectPrivate(await world.done(refused), 'more than I can do for one player');
  expect(refused.callback?.type).toBe(4);
});

const room = (side: number) => [
  `${side} ${side}`,
  `#E${'#'.repeat(side - 2)}`,
  ...times(side - 2, (row) => `#${row ? ' ' : 'S'}${' '.repeat(side - 3)}#`),
  '#'.repeat(side),
];

test.each([
  ['/maze new', {}, 26],
  ['/maze new', { solo: true }, 40],
  ['/hangman start', {}, 26],
  ['/maze race', { rounds: 20 }, 29],
  ['/maze load', { name: 'large' }, 14],
  ['/daily', {}, 30],
])('of 40 at once, %s %o is done %i times, and again a minute later', async (path, values, allowed) => {
  const world = await startWorld();
  const { ada, ben, channel, server } = world;
  if ('name' in values) {
    await world.done(ben.run(channel, '/maze load', { file: file(room(255).join('\n')) }));
    await world.done(ben.run(channel, '/maze save', values));
  }
  const run = (person: Person) => person.run(server.addChannel(), path, values);
  const flood = times(40, () => run(ada));
  const again = `Try again <t:${Math.floor((world.running.play.now() + MINUTE) / 1000)}:R>`;
  expect(await countOf(world, flood, again)).toBe(flood.length - allowed);
  await world.pass(MINUTE);
  expect(await countOf(world, [run(ada), run(ben)], 'Try again')).toBe(0);
});

test('a puzzle is paid for before it is made, one that was made is started, and a class that starts at once pays apart', async () => {
  const world = await startWorld();
  const { ada, channel, discord } = world;
  await allDone(
    world,
    times(COST_A_MINUTE - 1, () => ada.run(channel, '/privacy export')),
  );
  const start = (person: Person, kind: string) => person.run(channel, '/maze new', { kind });
  expectPrivate(await world.done(start(ada, 'minotaur')), 'Try again');
  expect(isLive(await world.done(start(ada, 'ice')))).toBe(true);
  const pupils = times(35, () => discord.addPerson().run(world.server.addChannel(), '/maze new'));
  expect(await countOf(world, pupils, 'Try again')).toBe(0);
});

test('saves at once stop at the quota of their author, and of the server', async () => {
  const world = await startWorld();
  await world.done(world.ben.run(world.channel, '/maze load', { file: file(corridor(5)) }));
  const saves = (person: Person, count: number) =>
    times(count, (index) => person.run(world.channel, '/maze save', { name: `${index} ${person.id}` }));
  expect(await countOf(world, saves(world.ada, MAZES_AN_AUTHOR + 3), 'as many mazes as one player')).toBe(3);
  for (let saved = MAZES_AN_AUTHOR; saved < MAZES_A_SERVER; saved += MAZES_AN_AUTHOR)
    await allDone(world, saves(world.discord.addPerson(), MAZES_AN_AUTHOR));
  expect(await countOf(world, saves(world.ben, 2), 'library is full')).toBe(2);
});

test('packs added at once stop at the quota', async () => {
  const world = await startWorld();
  const add = (index: number) =>
    world.admin.run(world.channel, '/pack add', { name: `pack ${index}`, file: file('food') });
  await world.done(add(-1));
  const index = keys.packIndex(scopeOf(world.channel));
  await world.running.store.transact('seeding', async (tx) => {
    const [pack] = (await tx.read(index)) ?? [];
    if (pack)
      tx.write(
        index,
        times(PACK_QUOTA.max - 3, (at) => ({ ...pack, name: `copy ${at}` })),
      );
  });
  expect(await countOf(world, times(5, add), 'quota')).toBe(2);
  expect(await world.running.store.read(index)).toHaveLength(PACK_QUOTA.max);
});
