import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/playground/discord/stand-in.ts';
import {
  expectPrivate,
  RIGHT,
  savedGame,
  savedPlayer,
  startCorridor,
  startWord,
  times,
} from '../faults/scene.ts';
import { file, isReport, movesOf } from '../support/playing.ts';
import { spawnCli, standInEnv } from '../support/process.ts';
import { puzzleSolution } from '../support/puzzles.ts';
import { newSqliteUrl, tempFolder } from '../support/world.ts';

const ANSWER = 'quixotry';

/** A stand-in and a database for the built bot. No log of the test may hold a token or the answer. */
async function startStage() {
  const cwd = tempFolder();
  const url = newSqliteUrl(cwd);
  // A process that has just started on a busy machine is slow; the deadline is tested elsewhere.
  const discord = await startStandIn({ deadlineMs: 20_000, patienceMs: 20_000 });
  const server = discord.addServer();
  const bots: ReturnType<typeof spawnCli>[] = [];
  function spawn() {
    const bot = spawnCli(['start'], {
      cwd,
      env: { ...standInEnv(discord), DATABASE_URL: url, LOG_LEVEL: 'trace' },
    });
    bots.push(bot);
    return bot;
  }
  async function start() {
    const bot = spawn();
    await bot.printed(/Invite /);
    return bot;
  }
  onTestFinished(async () => {
    const ends = await Promise.all(bots.map((bot) => bot.stop('SIGKILL')));
    await discord.close();
    const log = ends.map(({ stdout, stderr }) => stdout + stderr).join('');
    const tokens = discord.requests.flatMap(
      ({ path }) => /^\/(?:interactions|webhooks)\/\d+\/([^/]+)/.exec(path)?.[1] ?? [],
    );
    for (const secret of new Set([discord.token, ...tokens])) expect(log).not.toContain(secret);
    expect(log.toLowerCase()).not.toContain(ANSWER);
  });
  return { discord, server, channel: server.addChannel(), ada: discord.addPerson('Ada'), url, spawn, start };
}

test('kill -9 in a burst keeps every move shown, and every finished game scores once', {
  timeout: 120_000,
}, async () => {
  const { discord, server, channel, ada, url, start } = await startStage();
  let bot = await start();
  const maze = await startCorridor(ada, channel);
  const games = await Promise.all(
    times(9, async (index) => {
      const player = discord.addPerson(`Winner${index}`);
      const board = await startWord(player, server.addChannel(), 'ox');
      await player.press(board, 'O').answer();
      return { player, board };
    }),
  );

  // Killed at the first new board, and then at the third.
  for (const [round, editsLeft] of [1, 3].entries()) {
    let left = editsLeft;
    const stopListening = discord.onChange(
      ({ kind }) => kind === 'edited' && --left === 0 && bot.child.kill('SIGKILL'),
    );
    for (const { player, board } of games.slice(0, 5 + 4 * round)) {
      times(5, () => ada.press(maze, RIGHT));
      player.press(board, 'X');
    }
    await bot.exited;
    stopListening();
    bot = await start();

    const standings = (await ada.run(channel, '/leaderboard').answer()).text;
    for (const { player, board } of games) {
      const isWon = (await savedGame(url, 'hangman', board))?.outcome === 'won';
      expect(isWon || !board.now().text.includes('Solved!')).toBe(true);
      expect(standings.includes(player.name)).toBe(isWon);
    }
    const saved = (await savedGame(url, 'maze', maze))?.turn ?? 0;
    expect(saved).toBeGreaterThanOrEqual(movesOf(maze.now()));
    expect(movesOf(await ada.press(maze, RIGHT).answer())).toBe(saved + 1);
  }

  for (const { player, board } of games) {
    await player.press(board, 'X').answer();
    expect((await savedPlayer(url, channel, player))?.games.hangman).toMatchObject({ played: 1, won: 1 });
  }
});

test('kill -9 at each step of a duel keeps its turn and score, and counts its ending once', {
  timeout: 120_000,
}, async () => {
  const { discord, channel, ada, start } = await startStage();
  const ben = discord.addPerson('Ben');
  ada.permissions = ['ManageGuild'];
  let bot = await start();
  await ada.run(channel, '/pack add', { name: 'Hums', file: file('mm\nmmm\nmmmm') }).answer();
  const board = await ada.run(channel, '/duel', { opponent: ben, pack: 'Hums' }).answer();
  for (const label of ['Accept', 'M', 'M', 'M']) {
    const player = board.now().text.includes('Turn: Ada') ? ada : ben;
    const stopListening = discord.onChange(({ kind }) => kind === 'edited' && bot.child.kill('SIGKILL'));
    const pressed = board.now();
    times(3, () => player.press(pressed, label));
    await bot.exited;
    stopListening();
    bot = await start();
  }
  const [, winner] = /(\w+) (?:leads 1–0)/.exec(board.now().text) ?? [];
  expect((await (winner === 'Ada' ? ada : ben).run(channel, '/stats').answer()).text).toMatch(
    /⚔️ \w+ · 1–0$/m,
  );
});

test('SIGTERM in a burst finishes what is under way, and exits with 0', async () => {
  const { discord, server, channel, ada, url, start } = await startStage();
  const bot = await start();
  const board = await startCorridor(ada, channel);
  // Plain acknowledgements are slower than boards here, so that they are the last calls under way.
  discord.faults.latency = ({ body }) => ((body as { type?: number } | undefined)?.type === 6 ? 1500 : 100);
  const presses = times(30, () => ada.press(board, RIGHT));
  const upload = ada.run(server.addChannel(), '/hangman start', {
    config: { ...file(ANSWER), delayMs: 300 },
  });
  await upload.acknowledged();
  const { status } = await bot.stop('SIGTERM');

  expect(status).toBe(0);
  expect(presses.filter(({ callback }) => !callback).length).toBe(0);
  expect(upload.messages.find((message) => !isReport(message))?.text).toContain('Lives: 10');
  expect([movesOf(board.now()), (await savedGame(url, 'maze', board))?.turn]).toEqual([30, 30]);
  expect(discord.refusals).toEqual([]);
});

test('SIGTERM asks newcomers to try again, and leaves no stalled upload on "thinking"', async () => {
  const { channel, ada, start } = await startStage();
  const bot = await start();
  const upload = ada.run(channel, '/hangman start', { config: { ...file(ANSWER), stall: 'body' } });
  await upload.acknowledged();
  const exited = bot.stop('SIGTERM');
  await bot.printed(/Stopping/);
  expectPrivate(await ada.run(channel, '/maze new').answer(), 'restarting');
  expect((await exited).status).toBe(0);
  expect(upload.messages.map(({ text }) => text)).toEqual([
    expect.stringContaining('could not be downloaded'),
  ]);
});

test('a second process refuses before it logs in, and the first plays on', async () => {
  const { discord, channel, ada, spawn, start } = await startStage();
  await start();
  const { status, stderr } = await spawn().exited;
  expect([status, discord.gateway.identifies]).toEqual([1, 1]);
  expect(stderr).toMatch(/^The database is in use: another Hangmaze process[^\n]*\n$/);
  expect(movesOf(await ada.run(channel, '/maze new').answer())).toBe(0);
});

test.for([
  [4004, 'DISCORD_TOKEN'],
  [4011, 'SHARD_COUNT'],
] as const)('a gateway closed with %i is one line and a failing exit', async ([code, advice]) => {
  const { discord, start } = await startStage();
  const bot = await start();
  discord.gateway.closeWith(code);
  const { status, stderr } = await bot.exited;
  expect([status, discord.gateway.identifies]).toEqual([1, 1]);
  expect(stderr).toMatch(new RegExp(`^[^\\n]*${code}[^\\n]*${advice}[^\\n]*\\n$`));
});

test('the service example cannot use up the 1,000 logins of a day', () => {
  const unit = readFileSync(new URL('../../docs/hangmaze.service', import.meta.url), 'utf8');
  expect(86_400 / Number(/^RestartSec=(\d+)$/m.exec(unit)?.[1])).toBeLessThan(1000);
});

test('the process outlives every error from Discord, and logs them without secrets', async () => {
  const { discord, server, ada, start } = await startStage();
  const bot = await start();
  for (const fail of [500, 10062, 40060, 10008, 50013]) {
    const board = await startWord(ada, server.addChannel(), ANSWER);
    const form = await ada.press(board, 'Solve').form();
    // The calls that fail carry the answer, and their addresses a token.
    const solving = ada.submit(form, { word: ANSWER });
    const fault = discord.faults.add({
      fail,
      times: Infinity,
      when: ({ path }) => path.includes(solving.token),
    });
    await discord.until(() => fault.hits);
    expect((await ada.press(board, 'Z').answer()).text).toContain('Solved!');
  }
  const { status, stdout } = await bot.stop();
  expect(status).toBe(0);
  for (const code of [10062, 10008, 50013]) expect(stdout).toContain(`"code":${code}`);
});

test('a Minotaur duel goes on after kill -9 in a round, and is counted once after one at its end', {
  timeout: 120_000,
}, async () => {
  const { discord, channel, ada, start } = await startStage();
  const ben = discord.addPerson('Ben');
  let bot = await start();
  const card = await ada.run(channel, '/duel', { opponent: ben, game: 'minotaur' }).answer();
  await ben.press(card, 'Accept').answer();
  for (const [player, round] of [ada, ben].flatMap((each) => [1, 2, 3].map((n) => [each, n] as const))) {
    let board = await player.press(card.now(), 'Play').answer();
    const moves = puzzleSolution(board);
    if (player === ben && round === 1) moves.unshift(moves[0], 'Undo');
    for (const [index, move] of moves.entries()) {
      board = await player.press(board, move).answer();
      const isKilled =
        player === ada ? round === 2 && index === 3 : round === 3 && index === moves.length - 1;
      if (!isKilled) continue;
      await bot.stop('SIGKILL');
      bot = await start();
    }
    if (player === ben && round === 3) expect(board.text).not.toContain('still open');
  }
  await discord.until(() => card.now().text.includes('Ada leads 1–0'));
  expect((await ben.run(channel, '/stats').answer()).text).toContain('Ada · 0–1');
});
