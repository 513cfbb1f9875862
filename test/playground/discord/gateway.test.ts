import { once } from 'node:events';
import { Client } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { logIn, scene } from './scene.ts';

test('a bad token is refused by REST and by the gateway', async () => {
  const { discord } = await scene();
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  await expect(client.login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  const socket = new WebSocket(new URL(discord.apiUrl.replace('http', 'ws')).origin);
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong', intents: 0 } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
});

test('each server goes to its shard, and DMs to shard 0', async () => {
  const { discord, ada } = await scene();
  const places = [1, 0].map((shard) => discord.addServer({ shard: [shard, 2] }).addChannel());
  const seen: [string[], string[]] = [[], []];
  for (const [shard, list] of seen.entries()) {
    const client = await logIn(discord, { shards: [shard], shardCount: 2 });
    client.on('interactionCreate', ({ id }) => list.push(id));
  }
  const [odd, even, direct] = [...places, ada.dm].map((channel) => ada.run(channel, 'ping').id);
  await expect.poll(() => seen).toEqual([[even, direct], [odd]]);
});

test('a client follows the recommended shard count', async () => {
  const { discord } = await scene({ shards: 3 });
  await logIn(discord, { shards: 'auto' });
  expect(discord.gateway.shards.filter(([, count]) => count === 3)).toHaveLength(3);
});

test('a resume replays what was missed, once and in order', async () => {
  const { discord, client, ada, channel, receive } = await scene();
  const seen: string[] = [];
  client.on('interactionCreate', ({ id }) => seen.push(id));
  const before = ada.run(channel, 'ping');
  await receive(before);
  discord.gateway.drop();
  const missed = [ada.run(channel, 'ping'), ada.run(channel, 'ping')];
  await discord.gateway.ready();
  before.redeliver();
  await expect.poll(() => seen).toEqual([before, ...missed, before].map(({ id }) => id));
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
});

test('a fatal close reaches the client', async () => {
  const { discord, client } = await scene();
  discord.gateway.closeWith(4004);
  expect((await once(client, 'shardDisconnect'))[0].code).toBe(4004);
  expect(discord.gateway.shards).toEqual([]);
});

test('heartbeats are answered', async () => {
  const { client } = await scene({ heartbeatMs: 200 });
  await expect.poll(() => client.ws.ping, { timeout: 10_000 }).toBeGreaterThanOrEqual(0);
});
