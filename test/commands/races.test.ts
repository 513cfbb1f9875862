import { describe, expect, it } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/games/time.ts';
import type { Message, Person } from '../../src/playground/discord/types.ts';
import { answerOf, file, giveUp, labelsOf, livesOf, pressAll, solve } from '../support/playing.ts';
import { startWorld, type World } from '../support/world.ts';

const everythingSent = ({ discord }: World) =>
  JSON.stringify(discord.requests.filter(({ route }) => route !== 'putCommands'));

const open = (world: World, values = {}, person = world.ada) =>
  world.done(person.run(world.channel, '/hangman race', values));
const press = (world: World, person: Person, message: Message, label: string) =>
  pressAll(world, person, message, [label]);
const win = async (world: World, person: Person, board: Message) =>
  solve(world, person, board, await answerOf(world, board.now()));
async function close(world: World, card: Message) {
  await pressAll(world, world.ada, card, ['Close', 'Yes']);
  return card.now();
}
const cardEdits = ({ discord }: World) =>
  discord.requests.filter(
    ({ method, body }) => method === 'PATCH' && JSON.stringify(body).includes('🏁 Hangman race'),
  );

describe('a race', () => {
  it("ranks by misses, then by each player's own time, and updates its card as they finish", async () => {
    const world = await startWorld();
    const { ada, ben, mod } = world;
    const card = await world.done(ada.run(world.channel, '/hangman race', { minutes: 30 }));
    expect([card.ephemeral, labelsOf(card)]).toEqual([false, ['Join', 'Refresh', 'Close']]);
    expect(card.text).toContain(`<t:${(world.clock.now + 30 * MINUTE) / 1000}:R>`);

    let word = '';
    for (const [person, minutes, misses] of [
      [ada, 1, 1],
      [ben, 9, 0],
      [mod, 8, 0],
    ] as const) {
      const board = await world.done(person.press(card.now(), 'Join'));
      word = await answerOf(world, board);
      world.clock.now += minutes * MINUTE;
      if (misses > 0) await solve(world, person, board, 'qqqq');
      await solve(world, person, board, word);
    }
    await world.pass(0);
    expect(card.now().text).toContain(
      '🥇 Mod · 0 misses · 8:00\n🥈 Ben · 0 misses · 9:00\n🥉 Ada · 1 miss · 1:00',
    );
    expect(everythingSent(world)).not.toContain(word);

    expect((await world.done(ben.press(card.now(), 'Close'))).text).toContain('Only the host');
    const closed = await close(world, card);
    expect([closed.text, labelsOf(closed)]).toEqual([expect.stringContaining(`**${word}**`), ['Rematch']]);
  });

  it('closes by its stored deadline, across a restart', async () => {
    const world = await startWorld();
    const { ada, ben, channel } = world;
    const card = await world.done(ada.run(channel, '/maze race', { minutes: 1 }));
    const board = await world.done(ada.press(card, 'Join'));
    expect(board.text).toContain('🟦');
    await world.restart();
    await world.pass(MINUTE);
    expect(card.now().text).toMatch(/Closed.*Ada · did not finish.*Shortest route/s);
    expect((await pressAll(world, ada, board, ['⬆️'])).text).toMatch(/Time is up.*Moves: 0/s);
    expect((await world.done(ben.press(card, 'Join'))).text).toContain('has closed');
    await world.done(ben.run(channel, '/maze race'));
    expect(
      ben
        .sees(channel)
        .slice(-2)
        .map(({ ephemeral, text }) => [ephemeral, text]),
    ).toEqual([
      [false, expect.stringContaining('Hosted by Ben')],
      [true, expect.stringMatching(/last race.*Ada · did not finish/s)],
    ]);
  });

  it('closes once, with nobody pressing, and holds its deadline while due work is late', async () => {
    const world = await startWorld();
    const card = await open(world, { minutes: 1 });
    const board = await press(world, world.ada, card, 'Join');
    const word = await answerOf(world, board);
    await world.pass(0);
    await world.running.bot.dueWork.stop();
    world.clock.now += MINUTE;
    expect((await solve(world, world.ada, board, word)).text).toContain('Time is up');
    const before = cardEdits(world).length;
    for (const _ of 'twice') await world.restart().then(() => world.pass(MINUTE));
    expect([cardEdits(world).length - before, labelsOf(card.now())]).toEqual([1, ['Rematch']]);
    expect(card.now().text).toContain(`**${word}**`);
  });

  it('ties entries that look tied, and gives no time to one during which the clock was set back', async () => {
    const world = await startWorld();
    const card = await open(world);
    for (const [person, ms] of [
      [world.ada, 5100],
      [world.ben, 4900],
      [world.mod, -2 * MINUTE],
    ] as const) {
      const board = await press(world, person, card, 'Join');
      world.clock.now += ms;
      await win(world, person, board);
    }
    expect((await close(world, card)).text).toMatch(
      /^### 🥇 Ada, Ben\n### 🥉 Mod\n.*🥇 Ben · 0 misses · 0:05\n🥉 Mod · 0 misses$/ms,
    );
  });

  it('says so when options come while one is on', async () => {
    const world = await startWorld();
    await open(world);
    const note = await open(world, { rounds: 3 }, world.ben);
    expect([note.ephemeral, note.text]).toEqual([true, expect.stringContaining('options were not used')]);
  });

  it('stops trying a card that is gone, and gives the result by the command', async () => {
    const world = await startWorld({ expectsFailures: true });
    const card = await open(world, { minutes: 1 });
    const boards = [
      await press(world, world.ada, card, 'Join'),
      await press(world, world.ben, card, 'Join'),
    ] as const;
    await world.pass(0);
    card.delete();
    const before = cardEdits(world).length;
    await win(world, world.ada, boards[0]).then(() => world.pass(0));
    await win(world, world.ben, boards[1]).then(() => world.pass(MINUTE));
    expect([cardEdits(world).length - before, world.reported]).toEqual([1, []]);
    const result = await open(world);
    expect([result.ephemeral, labelsOf(result), result.text]).toEqual([
      false,
      ['Rematch'],
      expect.stringContaining('🥇 Ada, Ben'),
    ]);
    await open(world);
    expect(labelsOf(world.ben.sees(world.channel).at(-1) ?? result)).toContain('Join');
  });

  it('follows a crowd with a few edits, and pages it in private', async () => {
    const world = await startWorld();
    const card = await open(world, { lobby: true });
    const began = performance.now();
    const joins = Array.from({ length: 60 }, (_, n) =>
      world.discord.addPerson(`Player ${n}`).press(card, 'Join'),
    );
    await Promise.all(joins.map((join) => world.done(join)));
    await world.pass(0);
    expect(cardEdits(world).length).toBeLessThanOrEqual(2 + (performance.now() - began) / 2000);
    expect(card.now().text).toMatch(/60 players.*Page 1\/3/s);
    const second = await press(world, world.ben, card, 'Next');
    const third = await press(world, world.ben, second, 'Next');
    expect([second.privateTo, third.id]).toEqual([world.ben, second.id]);
    expect(
      new Set([card.now(), second, third].flatMap(({ text }) => text.match(/Player \d+/g) ?? [])).size,
    ).toBe(60);
  });

  it('runs a game night: a lobby, a common start, rounds at one’s own pace, a podium and a rematch', async () => {
    const world = await startWorld();
    const { ada, ben, mod, admin, channel } = world;
    await world.done(admin.run(channel, '/settings set', { 'daily-cap': 0 }));
    await world.done(admin.run(channel, '/pack add', { name: 'Sea', file: file('anchor\nmast\nrudder') }));
    const card = await open(world, { rounds: 3, lobby: true, pack: 'sea', minutes: 20 });
    const adas = await press(world, ada, card, 'Join');
    let bens = await press(world, ben, card, 'Join');
    expect([adas.privateTo, labelsOf(adas)]).toEqual([ada, ['Play', 'Leave']]);
    expect(labelsOf(await press(world, ben, bens, 'Play'))).toEqual(['Play', 'Leave']);
    await world.pass(5 * MINUTE);
    expect(card.now().text).toMatch(/2 players\n▫️ Ada · ready\n▫️ Ben · ready/);

    expect((await press(world, ben, card, 'Start')).text).toContain('Only the host');
    await press(world, ada, card, 'Start');
    expect(card.now().text).toContain(`<t:${(world.clock.now + 20 * MINUTE) / 1000}:R>`);
    expect([adas, bens].map((board) => board.now().text)).toEqual(
      Array(2).fill(expect.stringContaining('Round 1/3')),
    );

    const words = [];
    for (const round of [1, 2, 3]) {
      await world.pass(MINUTE);
      words.push(await answerOf(world, adas.now()));
      expect(await answerOf(world, bens.now())).toBe(words.at(-1));
      await win(world, ada, adas);
      if (round === 2) {
        bens = await giveUp(world, ben, bens);
        expect(bens.text).not.toContain(words[1]);
      } else if (round === 1) await win(world, ben, bens);
      if (round === 3) break;
      await press(world, ada, adas, 'Next');
      await press(world, ben, bens, 'Next');
    }
    expect(words.toSorted()).toEqual(['anchor', 'mast', 'rudder']);
    let late = await press(world, mod, card, 'Join');
    await world.pass(0);
    expect(card.now().text).toContain(
      '🥇 Ada · 3/3 · 0 misses · 3:00\n🥈 Ben · 1/3 · 0 misses · 1:00 · on round 3\n▫️ Mod · on round 1',
    );

    await win(world, ben, bens);
    for (const label of ['Give up', 'Yes', 'Next', 'Give up', 'Yes', 'Next', 'Give up', 'Yes']) {
      await world.pass(SECOND);
      late = await press(world, mod, late, label);
    }
    await world.pass(0);
    expect(card.now().text).toMatch(/### 🥇 Ada\n### 🥈 Ben\n.*Closed.*Mod · not solved/s);
    expect(card.now().text).toContain(words.join(' · '));
    expect((await pressAll(world, ben, card, ['Answers', 'Next'])).text).toContain(`**${words[1]}**`);

    const rematch = await press(world, ben, card, 'Rematch');
    expect([rematch.text, labelsOf(rematch)]).toEqual([
      expect.stringMatching(/3 words.*Hosted by Ben · 20 minutes/s),
      ['Join', 'Leave', 'Start', 'Close'],
    ]);
  });

  it('begins with one press where no token reaches a waiting player', async () => {
    const world = await startWorld();
    const card = await world.done(world.ada.run(world.channel, '/maze race', { lobby: true }));
    const waiting = await press(world, world.ben, card, 'Join');
    await world.restart();
    await press(world, world.ada, card, 'Start');
    const board = await press(world, world.ben, waiting, 'Play');
    expect([board.id, board.text]).toEqual([waiting.id, expect.stringContaining('Moves: 0')]);
  });

  it('lets anyone start a lobby whose host has deleted their data', async () => {
    const world = await startWorld();
    const { ada, ben, channel } = world;
    const card = await open(world, { lobby: true });
    const waiting = await press(world, ben, card, 'Join');
    await press(world, ada, await world.done(ada.run(channel, '/privacy delete')), 'Yes');
    await press(world, ben, card, 'Start');
    expect(livesOf(waiting.now())).toBe(10);
    expect((await press(world, ben, card, 'Close')).text).toContain('Only the host');
  });

  it('closes when the last unfinished player deletes their data', async () => {
    const world = await startWorld();
    const { ada, ben, channel } = world;
    const card = await open(world, { lobby: true });
    const board = await press(world, ada, card, 'Join');
    await press(world, ben, card, 'Join');
    await press(world, ada, card, 'Start');
    await win(world, ada, board);
    await press(world, ben, await world.done(ben.run(channel, '/privacy delete')), 'Yes');
    await world.pass(0);
    expect([labelsOf(card.now()), card.now().text.includes('Ben')]).toEqual([['Rematch'], false]);
  });

  it('does each thing once when it is tapped twice', async () => {
    const world = await startWorld();
    const { ada, channel } = world;
    async function twice(message: Message, label: string) {
      const taps = [message.now(), message.now()].map((seen) => ada.press(seen, label));
      await Promise.all(taps.map((tap) => tap.acknowledged()));
      await world.pass(0);
      return taps.flatMap(({ messages }) => messages);
    }
    const card = await open(world, { lobby: true, rounds: 3 });
    await twice(card, 'Join');
    await twice(card, 'Start');
    const [board = card, ...others] = ada.sees(channel).filter(({ ephemeral }) => ephemeral);
    expect((await win(world, ada, board)).text).toMatch(/🥇 Ada · 1\/3 · 0 misses · 0:00 · on round 2/);
    await twice(board, 'Next');
    expect([board.now().text, others]).toEqual([expect.stringContaining('Round 2/3'), []]);
    await twice(await press(world, ada, card, 'Close'), 'Yes');
    const answers = await twice(card, 'Rematch');
    expect(new Set(answers.map((each) => [each.ephemeral, labelsOf(each)]))).toEqual(
      new Set([
        [false, ['Join', 'Leave', 'Start', 'Close']],
        [true, ['Join']],
      ]),
    );
  });

  it('posts a rematch’s card on the next press if it never arrived', async () => {
    const world = await startWorld({ expectsFailures: true });
    const card = await close(world, await open(world, { lobby: true }));
    const lost = world.discord.faults.add({ route: 'callback', fail: 10062 });
    world.ada.press(card, 'Rematch');
    await world.discord.until(() => lost.hits);
    expect(labelsOf(await press(world, world.ada, card, 'Rematch'))).toEqual([
      'Join',
      'Leave',
      'Start',
      'Close',
    ]);
  });

  it('is brought back down, not doubled, by asking again', async () => {
    const world = await startWorld();
    const { ada, ben, channel } = world;
    const attempt = await world.done(ada.press(await world.done(ada.run(channel, '/hangman race')), 'Join'));
    await solve(world, ada, attempt, 'qqqq');
    const card = await world.done(ben.run(channel, '/hangman race'));
    expect(ben.sees(channel).map(({ text }) => text)).toEqual([expect.stringContaining('Hosted by Ada')]);
    expect(livesOf(await world.done(ada.press(card, 'Join')))).toBe(9);
  });
});

describe('on game night', () => {
  it('lets a player leave the lobby, and the others start once the host has kept them waiting', async () => {
    const world = await startWorld();
    const { ada, ben, mod, admin } = world;
    const card = await open(world, { lobby: true });
    const left = await pressAll(world, mod, card, ['Join', 'Leave']);
    const waiting = await press(world, ada, card, 'Join');
    await press(world, ada, card, 'Leave');
    expect([left.text, labelsOf(left), waiting.deleted]).toEqual(['You have left the lobby.', [], true]);
    const board = await press(world, ben, card, 'Join');
    await world.pass(10 * MINUTE - 1);
    expect((await press(world, ben, card, 'Start')).text).toContain('Only the host');
    await world.pass(1);
    const { posted } = world.running.bot.delivery;
    for (let elsewhere = 0; elsewhere < 2100; elsewhere++) posted.notePress(String(elsewhere), mod.id);
    expect((await press(world, admin, card, 'Start')).text).toContain('Only the host');
    await press(world, ben, card, 'Start');
    await win(world, ben, board);
    await world.pass(0);
    expect([card.now().text, labelsOf(card.now())]).toEqual([
      expect.stringContaining('1 player\n'),
      ['Rematch'],
    ]);
  });

  it.each(['banned', 'gone'])('waits for nobody who is %s', async (how) => {
    const world = await startWorld({ expectsFailures: how === 'gone' });
    const { ada, ben, mod } = world;
    const card = await open(world, { lobby: true });
    const board = await press(world, ada, card, 'Join');
    await press(world, ben, card, 'Join');
    await press(world, ada, card, 'Start');
    await win(world, ada, board);
    await world.pass(MINUTE);
    expect(labelsOf(card.now())).toContain('Close');
    if (how === 'gone') world.server.leave(ben);
    else await world.done(mod.run(world.channel, '/moderate ban', { user: ben }));
    await world.pass(how === 'gone' ? MINUTE : 0);
    await world.pass(0);
    expect(labelsOf(card.now())).toEqual(['Rematch']);
  });

  it('shows the end on private boards, and says that a lobby never started', async () => {
    const world = await startWorld();
    const board = await press(world, world.ben, await open(world, { minutes: 5 }), 'Join');
    const word = await answerOf(world, board);
    await world.pass(5 * MINUTE);
    expect(board.now().text).toMatch(new RegExp(`Time is up.*${word}`, 's'));

    await world.pass(25 * 60 * MINUTE);
    const card = await open(world, { lobby: true });
    const waiting = await press(world, world.ben, card, 'Join');
    await close(world, card);
    for (const { text } of [card.now(), waiting.now()]) expect(text).toContain('before it could begin');
    expect(card.now().text).not.toContain('did not finish');
  });

  it('deals a new puzzle for the rematch on a library maze, and opens no race in a DM', async () => {
    const world = await startWorld();
    const { ada } = world;
    const card = await close(world, await world.done(ada.run(world.channel, '/maze race', { name: 'lure' })));
    const board = await pressAll(world, ada, card, ['Rematch', 'Join']);
    expect([board.text.includes('lure'), board.text.includes('👹')]).toEqual([false, true]);
    expect((await world.done(ada.run(ada.dm, '/maze race'))).text).toContain('Nobody could join');
  });
});

it('ends a race on its card after its deadline passed under another application’s token', async () => {
  const world = await startWorld();
  const card = await world.done(world.ada.run(world.channel, '/hangman race', { minutes: 5 }));
  await world.done(world.ada.press(card, 'Join'));
  let back = () => {};
  await world.restart(async () => {
    back = world.discord.switchApplication();
  });
  // Tidying is due by then too.
  await world.pass(2 * DAY);
  await world.restart(async () => back());
  await world.pass(10 * MINUTE);
  expect(labelsOf(card.now())).toContain('Rematch');
});

it('sends no edit to a board that a fresh one has just replaced', async () => {
  const world = await startWorld();
  const card = await world.done(world.ada.run(world.channel, '/hangman race'));
  const old = await world.done(world.ada.press(card, 'Join'));
  await world.done(world.ada.press(card, 'Join'));
  const sent = world.discord.requests.length;
  const target = { scope: '', channel: world.channel.id, message: old.id, isPrivate: true };
  await world.running.bot.delivery.edits.show(target, { render: () => ({ content: 'Too late' }) });
  expect(JSON.stringify(world.discord.requests.slice(sent).map(({ body }) => body))).not.toContain(
    'Too late',
  );
});
