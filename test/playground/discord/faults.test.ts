import type { ChatInputCommandInteraction as Command } from 'discord.js';
import { expect, test } from 'vitest';
import type { Upload } from '../../../src/playground/discord/stand-in.ts';
import { button, row, scene } from './scene.ts';

test.each([
  [500, 500],
  [10062, 404],
  [40060, 400],
  [10008, 404],
  [50013, 403],
])('fault %i strikes once, with status %i, and is no refusal', async (fail, status) => {
  const { discord, channel, post } = await scene();
  discord.faults.add({ route: 'callback', fail });
  await expect(post({ content: 'a' })).rejects.toMatchObject({ status });
  await post({ content: 'b' });
  expect(channel.messages).toMatchObject([{ text: 'b' }]);
  expect(discord.refusals).toEqual([]);
});

test('discord.js waits out a 429', async () => {
  const { discord, post } = await scene();
  discord.faults.add({ fail: 429, retryAfterMs: 1, times: 2 });
  await post({ content: 'a' });
  expect(discord.requests.slice(-3).map(({ status }) => status)).toEqual([429, 429, 204]);
});

test('a request can take effect although its answer fails', async () => {
  const { discord, channel, post } = await scene();
  discord.faults.add({ fail: 500, apply: true });
  await expect(post({ content: 'a' })).rejects.toMatchObject({ status: 500 });
  expect(channel.messages).toHaveLength(1);
});

test('a hung request has no effect and no answer', async () => {
  const { discord, channel, post } = await scene();
  const hang = discord.faults.add({ hang: true });
  post({ content: 'a' }).catch(() => {});
  await discord.until(() => hang.hits);
  await post({ content: 'b' });
  expect(channel.messages).toMatchObject([{ text: 'b' }]);
  expect(discord.requests.at(-2)?.status).toBeUndefined();
});

test('latency can reorder replies', async () => {
  const { discord, ada, post, respond } = await scene();
  const board = await post({ components: [row(button('a'))] });
  discord.faults.latency = ({ body }) => (JSON.stringify(body).includes('first') ? 1000 : 0);
  await Promise.all(['first', 'second'].map((content) => respond(ada.press(board, 'a'), 7, { content })));
  expect(board.now().text).toBe('first');
});

test('attachments can lie, redirect and stall', async () => {
  const { discord, ada, channel, receive } = await scene();
  const attach = async (trouble: Partial<Upload>) => {
    const action = ada.run(channel, 'game start', {
      name: 'a',
      file: { name: 'a.txt', data: 'abcd', ...trouble },
    });
    return (await receive<Command>(action)).options.getAttachment('file', true);
  };
  const liar = await attach({ claimedSize: 1 });
  expect([liar.size, await (await fetch(liar.url)).text()]).toEqual([1, 'abcd']);
  const moved = await fetch((await attach({ redirectTo: discord.apiUrl })).url, { redirect: 'manual' });
  expect(moved.headers.get('location')).toBe(discord.apiUrl);
  for (const stall of ['headers', 'body'] as const) {
    const { url } = await attach({ stall });
    const download = fetch(url, { signal: AbortSignal.timeout(100) }).then((response) => response.text());
    await expect(download).rejects.toThrow(/abort/);
  }
});
