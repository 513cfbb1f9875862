import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import type { Act, Seat, ServerEvents } from '../../src/playground/page/protocol.ts';
import { type Showcase, startShowcase } from '../browser/showcase.ts';
import { tempFolder } from '../support/world.ts';

let showcase: Showcase;
let admin: Seat;
let member: Seat;

/** Not `fetch`, which will not send a Host of our choosing. */
async function open(path: string, headers = {}, body?: string, url = showcase.url): Promise<IncomingMessage> {
  const sent = request(url, { path, headers, method: body === undefined ? 'GET' : 'POST' }).end(body);
  return (await once(sent, 'response'))[0];
}

async function post(body: string) {
  const response = await open('/api/act', { origin: new URL(showcase.url).origin }, body);
  return { status: response.statusCode, ...JSON.parse(await text(response)) };
}

const act = (seat: Seat, act: Act) => post(JSON.stringify({ seat, act }));

async function look(seat?: Seat, url?: string): Promise<ServerEvents> {
  const feed = await open(`/api/feed?${new URLSearchParams({ ...seat }).toString()}`, {}, undefined, url);
  let stream = '';
  for await (const chunk of feed.setEncoding('utf8')) {
    stream += chunk;
    if (stream.split('\n\n').length > 2) break;
  }
  const [surroundings, messages] = [...stream.matchAll(/^data: (.*)$/gm)].map(([, data]) =>
    JSON.parse(`${data}`),
  );
  return { surroundings, messages };
}

beforeAll(async () => {
  showcase = await startShowcase();
  const { seat, players } = (await look()).surroundings;
  admin = seat;
  member = { ...seat, player: `${players[1]?.id}` };
});
afterAll(() => showcase.close());

describe('other sites', () => {
  test('the page is on loopback, under a policy that allows nothing from elsewhere', async () => {
    const { statusCode, headers } = await open('/');
    expect(new URL(showcase.url).hostname).toBe('127.0.0.1');
    expect(statusCode).toBe(200);
    expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
    expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|https?:|data:/);
  });

  test.each([
    [{ host: 'localhost:8080' }, 200],
    [{ host: 'other.example' }, 403],
    [{ host: 'localhost.other.example' }, 403],
    [{ host: 'other.example', origin: 'http://other.example' }, 403],
    [{ origin: 'https://other.example' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
  ])('a read with %j gets %i', async (headers, status) => {
    for (const path of ['/', '/api/feed']) {
      const response = await open(path, headers);
      response.destroy();
      expect(response.statusCode).toBe(status);
    }
  });

  test.each([{}, { origin: 'https://other.example' }])(
    'an act with %j never reaches the bot',
    async (headers) => {
      const before = showcase.standIn.requests.length;
      const body = JSON.stringify({ seat: admin, act: { kind: 'run', path: 'show classic', values: {} } });
      expect((await open('/api/act', headers, body)).statusCode).toBe(403);
      expect(showcase.standIn.requests).toHaveLength(before);
    },
  );

  test("another site's page cannot open the feed's WebSocket", async () => {
    const socket = new WebSocket(`${showcase.url}api/feed`, { origin: 'https://other.example' });
    await expect(once(socket, 'open')).rejects.toThrow('403');
  });

  test.each(['/package.json', '/../package.json', '/shipped/..%2f..%2fpackage.json'])(
    '%s is not served',
    async (path) => expect((await open(path)).statusCode).toBe(404),
  );
});

describe('players', () => {
  test('have the same ids, in the same channels, at every start', async () => {
    const other = await startShowcase();
    const [first, second] = [await look(), await look(undefined, other.url)];
    await other.close();
    expect(second.surroundings.players).toEqual(first.surroundings.players);
    expect(second.surroundings.channels).toEqual(first.surroundings.channels);
  });

  test('are offered only the commands that they may use', async () => {
    const names = async (seat: Seat) => (await look(seat)).surroundings.commands.map(({ name }) => name);
    expect(await names(admin)).toContain('manage');
    expect(await names(member)).not.toContain('manage');
    expect(await names(member)).toContain('echo');
  });

  test("cannot see, download or dismiss one another's private replies", async () => {
    await act(admin, { kind: 'run', path: 'show private', values: {} });
    const reply = (await look(admin)).messages.at(-1);
    const href = `${reply?.files[0]?.href}`;
    expect(await text(await open(href))).toBe('<b>secret</b>');
    expect((await open(href)).headers['content-disposition']).toBe('attachment');

    expect((await look(member)).messages).toEqual([]);
    expect((await open(href.replace(admin.player, member.player))).statusCode).toBe(404);
    expect(await act(member, { kind: 'dismiss', message: `${reply?.raw.id}` })).toMatchObject({
      status: 404,
    });
  });
});

describe('a restart', () => {
  const memoryFile = () => join(tempFolder(), 'playground.json');

  test('keeps the messages with their files and privacy, the roles and the clock', async () => {
    const file = memoryFile();
    const first = await startShowcase(file);
    const { server, people, channels } = first.testServer;
    first.standIn.advance(3_600_000);
    await people[0].run(channels[0], 'show private').answer();
    server.giveRole(people[1], server.roles.filter(({ name }) => name === 'Champion')[0]);
    await first.close();

    const second = await startShowcase(file);
    onTestFinished(() => second.close());
    const { surroundings, messages } = await look(admin, second.url);
    expect([surroundings.clockAheadMs, surroundings.players[1]?.roles]).toEqual([3_600_000, ['Champion']]);
    expect(await (await fetch(`${messages[0]?.raw.attachments[0]?.url}`)).text()).toBe('<b>secret</b>');
    expect((await look(member, second.url)).messages).toEqual([]);
  });

  test('names a damaged file, and leaves it alone', async () => {
    const file = memoryFile();
    writeFileSync(file, '{');
    await expect(startShowcase(file)).rejects.toThrow(`${file} cannot be read`);
    expect(readFileSync(file, 'utf8')).toBe('{');
  });
});

test('a bad request is told its cause', async () => {
  const run: Act = { kind: 'run', path: 'nothing', values: {} };
  expect(await post('{')).toEqual({ status: 400, error: 'The request is not JSON.' });
  expect(await post('{}')).toEqual({ status: 400, error: expect.stringContaining('seat') });
  expect(await post(' '.repeat(29 << 20))).toEqual({ status: 413, error: expect.stringContaining('20 MiB') });
  expect(await act({ ...admin, player: '1' }, run)).toEqual({
    status: 404,
    error: 'There is no such player.',
  });
  expect(await act(admin, run)).toEqual({ status: 200, error: expect.stringContaining('nothing') });
});
