import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, createServer as createTcpServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { MEBIBYTE } from '../../src/engine/rate-limit.ts';
import type { Upload } from '../../src/playground/discord/types.ts';
import { cellsOf, file, maskOf } from '../support/playing.ts';
import { startWorld, type World, type WorldOptions } from '../support/world.ts';
import { corridor, expectPrivate, onDisk, scopeOf, startCorridor, startWord } from './scene.ts';

/** Every command that takes a file, with one that it would accept. */
const UPLOADS = [
  { path: '/hangman start', option: 'config', data: 'food\nelement\n', limit: 8 },
  { path: '/pack add', option: 'file', data: 'food\nelement\n', limit: 8, more: { name: 'pack' } },
  { path: '/maze load', option: 'file', data: corridor(5), limit: 1 },
];

function upload(
  world: World,
  { path, option, data, more }: (typeof UPLOADS)[number],
  fault: Partial<Upload>,
) {
  return world.admin.run(world.channel, path, { ...more, [option]: { ...file(data), ...fault } });
}

function everything(world: World) {
  return onDisk(world.databaseUrl, async (store) => {
    const rows = [];
    for await (const row of store.texts(scopeOf(world.channel))) rows.push(row);
    // A request is kept for its Check menus, even if its file was refused.
    return rows.filter(([path]) => !path.includes(':requests:'));
  });
}

/** A channel with a maze and both games, and a check that they are as they were. */
async function startBusyWorld(options?: WorldOptions) {
  const world = await startWorld(options);
  await startCorridor(world.ada, world.channel);
  await startWord(world.ada, world.channel, 'secret');
  await world.running.bot.router.idle();
  const before = await everything(world);
  return { world, expectUnchanged: async () => expect(await everything(world)).toEqual(before) };
}

async function startOtherHost() {
  const asked: unknown[] = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { asked, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/file.txt` };
}

test.for(UPLOADS)('$path refuses what the host gets wrong, and changes nothing', async (command) => {
  const { world, expectUnchanged } = await startBusyWorld();
  const other = await startOtherHost();
  const tooLarge = `the limit is ${command.limit} MiB`;
  const tooMany = command.limit * MEBIBYTE + 1;
  const faults: [Partial<Upload>, string][] = [
    [{ claimedSize: tooMany }, tooLarge],
    [{ claimedSize: 10, data: 'a'.repeat(tooMany) }, tooLarge],
    [{ claimedSize: 5000 }, 'could not be downloaded whole'],
    [{ status: 404 }, 'could not be downloaded whole'],
    [{ status: 500 }, 'could not be downloaded whole'],
    [{ redirectTo: `${world.discord.cdnUrl}/purged` }, 'could not be downloaded whole'],
    [{ redirectTo: other.url }, 'did not fetch'],
    [{ url: other.url }, 'did not fetch'],
  ];
  for (const [fault, words] of faults) expectPrivate(await world.done(upload(world, command, fault)), words);
  expect(other.asked).toEqual([]);
  await expectUnchanged();
});

test('a host that stalls gets a private error, and one that is only slow is waited for', async () => {
  const { world, expectUnchanged } = await startBusyWorld({
    timing: { acknowledgeAfterMs: 100, downloadTimeoutMs: 1500 },
  });
  const stalled = UPLOADS.flatMap((command) =>
    (['headers', 'body'] as const).map((stall) => upload(world, command, { stall })),
  );
  const slow = world.ben.run(world.discord.addServer().addChannel(), '/hangman start', {
    config: { ...file('food'), delayMs: 200 },
  });
  for (const action of stalled) expectPrivate(await world.done(action), 'could not be downloaded whole');
  expect(maskOf(await world.done(slow))).toBe('_ _ _ _');
  // The report takes the place of "thinking".
  expect(slow.messages.map(({ ephemeral }) => ephemeral)).toEqual([true, false]);
  await expectUnchanged();
});

test('a host that never completes the connection is given up at the same time as one that stalls', async () => {
  const world = await startWorld({ timing: { downloadTimeoutMs: 50 } });
  let hasTimedOutByItself = false;
  const host = createTcpServer((socket) => {
    socket.resume().on('close', () => {
      hasTimedOutByItself = true;
    });
    onTestFinished(() => void socket.destroy());
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void host.close());
  const url = `https://127.0.0.1:${(host.address() as AddressInfo).port}`;
  Object.assign(world.running.bot.delivery, { attachmentOrigins: [url] });
  const action = world.ada.run(world.channel, '/hangman start', { config: { ...file('food'), url } });
  expectPrivate(await world.done(action), 'could not be downloaded whole');
  expect(hasTimedOutByItself).toBe(false);
});

test('a redirect within the attachment host is followed', async () => {
  const world = await startWorld();
  await world.done(world.ada.run(world.channel, '/maze load', { file: file(corridor(5)) }));
  const [saved] = (await world.done(world.ada.run(world.channel, '/maze save', { name: 'a' }))).files;
  const moved = { ...file(''), redirectTo: saved?.url, claimedSize: saved?.data.length };
  const drawing = await world.done(world.ada.run(world.server.addChannel(), '/maze load', { file: moved }));
  expect(cellsOf(drawing).map((row) => row.length)).toEqual([7, 7, 7]);
});

test.for(UPLOADS)('$path names the bad line of a file, and changes nothing', async (command) => {
  const { world, expectUnchanged } = await startBusyWorld();
  const data = command.path === '/maze load' ? '3 5\n#####\n#  ?E\n#####\n' : 'food;1\ncat;2\ndog;many\n';
  const action = upload(world, command, { data });
  expectPrivate(await world.done(action), /Line 3\b.{10}/);
  expect(action.messages).toHaveLength(1);
  await expectUnchanged();
});
