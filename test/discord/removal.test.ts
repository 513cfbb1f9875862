import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { createBot } from '../../src/bot/bot.ts';
import { createPlay } from '../../src/engine/play.ts';
import { FEATURES } from '../../src/features/index.ts';
import { DAY } from '../../src/games/time.ts';
import type { Server } from '../../src/playground/discord/types.ts';
import { schedule } from '../../src/store/agenda.ts';
import { serverLock, serverScope } from '../../src/store/kind.ts';
import { openStore } from '../../src/store/store.ts';
import { savedGame } from '../faults/scene.ts';
import { gate } from '../store/engines.ts';
import { keys } from '../support/keys.ts';
import { addPack, beginStudy } from '../support/studying.ts';
import { startWorld, type World, type WorldOptions } from '../support/world.ts';

/** Settings are never tidied, so only a removal takes them. */
async function settleIn(world: World, server: Server) {
  await world.done(world.admin.run(server.addChannel(), '/settings set', { language: 'hu' }));
}

async function livedIn(options?: WorldOptions) {
  const world = await startWorld(options);
  await settleIn(world, world.server);
  return world;
}

/** The gateway keeps its order, so the answer to a DM shows that all before it was heard. */
async function passDays(world: World, days: number) {
  const { bot } = world.running;
  await world.done(world.ben.run(world.ben.dm, '/help'));
  await bot.delivery.memberships.idle();
  await world.pass(days * DAY);
  await bot.dueWork.catchUp();
}

async function isKept({ running, server }: World, { id } = server) {
  return (await running.store.read(keys.settings(serverScope(id)))) !== undefined;
}

const REMOVALS = {
  'while it runs': async (world: World) => world.server.removeBot(),
  'while it is down': (world: World) => world.restart(async () => world.server.removeBot()),
};

test.for(Object.entries(REMOVALS))(
  'a server that removes the bot %s goes after 30 days, whole and alone',
  async ([, remove]) => {
    const world = await livedIn();
    await world.done(world.ada.run(world.channel, '/maze new'));
    const neighbour = world.discord.addServer();
    await settleIn(world, neighbour);
    await remove(world);
    await passDays(world, 29);
    expect(await isKept(world)).toBe(true);

    await world.restart();
    await passDays(world, 1);
    const left = [];
    for await (const [path] of world.running.store.texts('')) left.push(path);
    expect(left.filter((path) => path.includes(world.server.id))).toEqual([]);
    expect(await isKept(world, neighbour)).toBe(true);
  },
);

// A real second session would wait five seconds for its turn.
test('so does one that a new gateway session no longer lists', async () => {
  const world = await livedIn();
  const ready = { t: 'READY', d: { application: { id: world.discord.applicationId }, guilds: [] } };
  world.running.bot.delivery.memberships.hear(ready as never, 0);
  await passDays(world, 30);
  expect(await isKept(world)).toBe(false);
});

test('an invitation calls it off, and a second removal has its own 30 days', async () => {
  const world = await livedIn();
  world.server.removeBot();
  await passDays(world, 20);
  world.server.inviteBot();
  await passDays(world, 5);
  world.server.removeBot();
  await passDays(world, 29);
  expect(await isKept(world)).toBe(true);
  await passDays(world, 1);
  expect(await isKept(world)).toBe(false);
});

test('so does an invitation while the bot is down, however long it stays down', async () => {
  const world = await livedIn();
  world.server.removeBot();
  await passDays(world, 1);
  await world.restart(async () => {
    world.server.inviteBot();
    world.clock.now += 60 * DAY;
  });
  await passDays(world, 60);
  expect(await isKept(world)).toBe(true);
});

test('an outage is no removal, even across a restart', async () => {
  const world = await livedIn();
  world.server.goDown();
  await passDays(world, 31);
  await world.restart();
  await passDays(world, 31);
  expect(await isKept(world)).toBe(true);
});

test('a server that plays without a bot member is kept, whether or not it once had one', async () => {
  const world = await livedIn();
  const commandsOnly = world.discord.addServer({ bot: { member: false } });
  await settleIn(world, commandsOnly);
  world.server.removeBot();
  world.server.inviteBot({ member: false });
  await world.done(world.ada.run(world.channel, '/help'));
  await world.restart();
  await passDays(world, 60);
  expect([await isKept(world), await isKept(world, commandsOnly)]).toEqual([true, true]);
});

test('another application on this database forgets nothing of the first one', async () => {
  const world = await livedIn();
  const removed = world.discord.addServer();
  await settleIn(world, removed);
  removed.removeBot();
  await passDays(world, 1);
  await world.restart(async () => world.discord.switchApplication());
  await passDays(world, 60);
  expect([await isKept(world), await isKept(world, removed)]).toEqual([true, true]);
});

test('under another application, old records still go and deletions are finished', async () => {
  const world = await livedIn();
  const { ada, ben, mod, admin, channel } = world;
  const scope = serverScope(world.server.id);
  await world.done(ada.run(channel, '/maze new'));
  await world.done(ben.run(channel, '/hangman race'));
  await addPack(world, 'crab whale squid');
  await beginStudy(world, mod);
  await world.done(admin.run(channel, '/pack remove', { name: 'Sea' }));
  // As a crash leaves it.
  await world.running.store.transact(serverLock(scope), (tx) =>
    schedule(tx, { task: 'forget', scope, subject: ada.id }, world.clock.now + 1),
  );
  await world.restart(async () => world.discord.switchApplication());
  await passDays(world, 32);
  const left = [];
  for await (const [path, text] of world.running.store.texts(scope)) left.push(path + text);
  expect(left.filter((record) => [ada, ben, mod].some(({ id }) => record.includes(id)))).toEqual([]);
  expect(await isKept(world)).toBe(true);
});

test('a server of another shard is not missed', async () => {
  const world = await startWorld({ standIn: { shards: 2 } });
  const server = world.discord.addServer({ shard: [1, 2] });
  await settleIn(world, server);
  await world.restart(async () => {
    const shards = { count: 2, ids: [0] };
    const store = await openStore(world.databaseUrl, { shards });
    const { token, apiUrl } = world.discord;
    const events = { report: expect.unreachable, fatal: expect.unreachable };
    const play = createPlay(store, FEATURES, () => world.clock.now);
    const bot = createBot({ token, apiUrl, shards, play, commands, events });
    await bot.start();
    await bot.delivery.memberships.idle();
    await bot.stop();
    expect(await store.read(keys.membership(serverScope(server.id)))).toEqual({
      applicationId: world.discord.applicationId,
    });
    await store.close();
  });
});

test('a server with data from before memberships were kept is followed from the first start', async () => {
  const world = await livedIn();
  const key = keys.membership(serverScope(world.server.id));
  await world.running.store.transact('test', (tx) => tx.remove(key));
  await world.restart();
  await passDays(world, 1);
  await world.restart(async () => world.server.removeBot());
  await passDays(world, 30);
  expect(await isKept(world)).toBe(false);
});

async function dropMembership(world: World, { id }: Server) {
  await world.running.store.transact('test', (tx) => tx.remove(keys.membership(serverScope(id))));
}

test('of the servers from before memberships, one that has left goes, and one with the commands alone stays', async () => {
  const world = await livedIn();
  const commandsOnly = world.discord.addServer({ bot: { member: false } });
  await settleIn(world, commandsOnly);
  await passDays(world, 0);
  for (const server of [world.server, commandsOnly]) await dropMembership(world, server);
  await world.restart(async () => world.server.removeBot());
  await passDays(world, 29);
  expect(await isKept(world)).toBe(true);
  await passDays(world, 1);
  expect([await isKept(world), await isKept(world, commandsOnly)]).toEqual([false, true]);
  commandsOnly.removeBot();
  await passDays(world, 30);
  expect(await isKept(world, commandsOnly)).toBe(false);
  expect(world.discord.refusals.splice(0).map(({ code }) => code)).toEqual([50001, 50001]);
});

test('a moment with another application’s token condemns none of them', async () => {
  const world = await livedIn();
  await dropMembership(world, world.server);
  let back = () => {};
  await world.restart(async () => {
    back = world.discord.switchApplication();
  });
  await passDays(world, 0);
  await world.restart(async () => back());
  await passDays(world, 60);
  expect(await isKept(world)).toBe(true);
});

test('a server that invites the bot back during its deletion loses nothing, old or new', async () => {
  const [reached, resumed] = [gate(), gate()];
  let isArmed = false;
  const world = await livedIn({
    tamper(database) {
      const page = database.page.bind(database);
      database.page = async (after, ...rest) => {
        if (isArmed && after.endsWith(`${world.server.id}:`)) {
          reached.lift();
          await resumed.lifted;
        }
        return page(after, ...rest);
      };
    },
  });
  world.server.removeBot();
  await passDays(world, 29);
  isArmed = true;
  const deleting = world.pass(DAY);
  await reached.lifted;
  world.server.inviteBot();
  const board = await world.ada.run(world.channel, '/maze new').answer();
  resumed.lift();
  await deleting;
  await world.restart();
  expect([await isKept(world), await savedGame(world.databaseUrl, 'maze', board)]).toEqual([
    true,
    expect.anything(),
  ]);
});
