import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/games/time.ts';
import { movesOf } from '../support/playing.ts';
import { startWorld } from '../support/world.ts';
import { RIGHT, startCorridor } from './scene.ts';

test('a 429 with only a header is waited out', async () => {
  const world = await startWorld();
  world.discord.faults.add({ route: 'callback', fail: 429, headerOnly: true, times: 2 });
  expect((await world.done(world.ada.run(world.channel, '/maze new'))).text).toContain('Moves: 0');
});

test('a press passes an edit that waits out a long 429, and the edit follows when it is short', async () => {
  const world = await startWorld({ timing: { editPatienceMs: 0 } });
  const { ada, channel, discord } = world;
  const board = await startCorridor(ada, channel);
  await world.pass(HOUR);
  const { edits } = world.running.bot.delivery;
  const target = { scope: `g${world.server.id}`, channel: channel.id, message: board.id };
  const limit = discord.faults.add({ route: 'editMessage', fail: 429, retryAfterMs: 3_600_000 });
  void edits.show(target, { version: 0, render: () => ({ content: 'Stale' }) });
  await discord.until(() => limit.hits);
  expect(movesOf(await ada.press(board, RIGHT).answer())).toBe(1);

  await world.pass(HOUR);
  discord.faults.add({ route: 'editMessage', fail: 429, retryAfterMs: 20 });
  await edits.show(target, { version: 2, render: () => ({ content: 'Later' }) });
  await discord.until(() => board.now().text === 'Later');
});

test('a ban holds back every call, with either token, until it is over', async () => {
  const world = await startWorld({ expectsFailures: true });
  const { ada, channel, discord } = world;
  const ban = discord.faults.ban(400);
  const first = ada.run(channel, '/maze new');
  await expect.poll(() => world.reported, { interval: 5 }).toHaveLength(1);
  const second = ada.run(channel, '/hangman start');
  await world.running.bot.delivery.posted.post(channel.id, { content: 'Good morning' }, 'today');
  await Promise.all([first.answer(), second.answer()]);
  expect([ban.hits, world.reported]).toEqual([1, [expect.stringContaining('banned')]]);
});

test('a player who thinks for longer than the usual 4 seconds needs no new connection', async () => {
  const world = await startWorld();
  const { ada, channel, discord } = world;
  const board = await world.done(ada.run(channel, '/hangman start'));
  const { connections } = discord;
  await sleep(5000);
  await world.done(ada.press(board, 'E'));
  expect(discord.connections).toBe(connections);
});

test('a connection that the server closes as it is reused loses no call', async () => {
  const world = await startWorld();
  const { ada, channel, discord } = world;
  for (const route of ['callback', 'postMessage'] as const) discord.faults.add({ route, hangUp: true });
  await world.done(ada.run(channel, '/maze new'));
  await world.running.bot.delivery.posted.post(channel.id, { content: 'Good morning' }, 'today');
  expect(channel.messages).toHaveLength(2);
});

test.for([0, 20])('a race card in an archived thread gets its result after %i minutes', async (minutes) => {
  const world = await startWorld({ expectsFailures: true });
  const thread = world.channel.addThread();
  const card = await world.done(world.ada.run(thread, '/maze race', { minutes: 1 }));
  thread.archive();
  await world.pass((1 + minutes) * MINUTE);
  expect([card.now().text, world.reported]).toEqual([expect.stringContaining('Closed'), []]);
});

test.for([50083, 160005] as const)('a thread locked with %i is not tried again and again', async (code) => {
  const world = await startWorld({ expectsFailures: true, now: '2026-03-11T08:00Z' });
  const thread = world.channel.addThread();
  await world.done(world.admin.run(thread, '/announce on', { channel: thread }));
  await world.done(world.ada.run(thread, '/maze race', { minutes: 1 }));
  thread.archive({ locked: true, code });
  await world.pass(2 * HOUR);
  const tries = world.discord.refusals.length;
  for (let hour = 0; hour < 3; hour++) await world.pass(HOUR);
  expect([world.discord.refusals.length, world.reported]).toEqual([tries, []]);
});

test('with few logins left, a start waits for more and says why', async () => {
  const world = await startWorld({ expectsFailures: true });
  const { gateway } = world.discord;
  let identifiesWhileFew = 0;
  await world.restart(async () => {
    gateway.limitLogins(20, 700);
    setTimeout(() => (identifiesWhileFew = gateway.identifies), 650);
  });
  expect([identifiesWhileFew, gateway.identifies]).toEqual([1, 2]);
  expect(world.reported).toContainEqual(expect.stringContaining('Only 20'));
});

test('a start ends although one shard is resuming as the last logs in', async () => {
  const world = await startWorld({ standIn: { shards: 2 } });
  const { gateway } = world.discord;
  await world.restart(async () => {
    const admitLast = gateway.stall(1);
    void world.discord
      .until(() => gateway.identifies === 3)
      .then(async () => {
        await sleep(50);
        gateway.drop(0);
        await sleep(50);
        admitLast();
      });
  });
  await expect.poll(() => world.running.bot.isConnected(), { timeout: 10_000 }).toBe(true);
}, 15_000);

test('a gateway that answers 503 is logged once, and its session is resumed', async () => {
  const world = await startWorld({ expectsFailures: true });
  const { gateway } = world.discord;
  const mend = gateway.refuse(503);
  gateway.drop();
  await world.discord.until(() => gateway.attempts === 3);
  mend();
  await expect
    .poll(() => world.reported, { timeout: 10_000 })
    .toEqual([expect.stringContaining('503'), expect.stringContaining('connected again')]);
  expect([gateway.identifies, world.running.bot.isConnected()]).toEqual([1, true]);
}, 15_000);
