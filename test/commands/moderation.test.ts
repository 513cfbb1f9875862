import { describe, expect, it } from 'vitest';
import { forgetUser } from '../../src/engine/privacy/forget.ts';
import { DAY, MINUTE } from '../../src/games/time.ts';
import { answerOf, file, labelsOf, livesOf, maskOf, pressAll, solve, startWith } from '../support/playing.ts';
import { startWorld, type World } from '../support/world.ts';

const runner =
  (world: World, who: 'ada' | 'ben' | 'mod' | 'admin') =>
  (path: string, values = {}) =>
    world.done(world[who].run(world.channel, path, values, { unchecked: true }));

async function challenge(world: World, fields: { word: string; clue?: string }) {
  return world.done(
    world.ada.submit(await world.ada.run(world.channel, '/hangman challenge').form(), fields),
  );
}

describe('a ban', () => {
  it('stops commands, presses and open forms in that server, until it is lifted', async () => {
    const world = await startWorld();
    const { ada, ben } = world;
    const [asAda, asMod] = [runner(world, 'ada'), runner(world, 'mod')];
    const board = await startWith(world, ben, 'food');
    const form = await ada.press(board, 'Solve').form();
    expect((await asAda('/moderate ban', { user: ben })).text).toContain('Manage Messages');
    expect((await asMod('/moderate ban', { user: world.mod })).text).toContain('yourself');
    await asMod('/moderate ban', { user: ada });

    const answers = [
      await world.done(ada.press(board, 'X')),
      await world.done(ada.submit(form, { word: 'food' })),
    ];
    for (const path of ['/hangman challenge', '/hangman daily', '/maze new', '/leaderboard'])
      answers.push(await asAda(path));
    for (const { ephemeral, text } of answers)
      expect([ephemeral, text]).toEqual([true, expect.stringContaining('banned you')]);
    expect((await asAda('/help')).text).toContain('Hangman and mazes');
    expect(livesOf(await startWith(world, ada, 'food', {}, ada.dm))).toBe(10);

    await asMod('/moderate unban', { user: ada });
    expect(livesOf(await pressAll(world, ada, board, 'X'))).toBe(9);
    expect((await asMod('/moderate unban', { user: ada })).text).toContain('is not banned');
  });

  it("is exported, outlasts a restart and the player's deletion, and ends on time or by the operator's", async () => {
    const world = await startWorld();
    const [asAda, asMod] = [runner(world, 'ada'), runner(world, 'mod')];
    const since = world.clock.now;
    await asMod('/moderate ban', { user: world.ada, minutes: 5 });
    await asMod('/moderate ban', { user: world.ben });
    const question = await asAda('/privacy delete');
    expect((await pressAll(world, world.ada, question, [labelsOf(question)[0] ?? ''])).text).toContain(
      'deleted',
    );
    await world.restart();
    const exported = JSON.parse(String((await asAda('/privacy export')).files[0]?.data));
    expect(exported.bans).toEqual([{ since, until: since + 5 * MINUTE }]);

    await world.pass(5 * MINUTE - 1);
    expect((await asAda('/hangman start')).text).toContain('banned you');
    await world.pass(1);
    expect(livesOf(await asAda('/hangman start'))).toBe(10);
    expect((await runner(world, 'admin')('/settings show')).text).toContain('Banned players:** 1');

    await forgetUser(world.running.play, world.ben.id);
    expect(livesOf(await runner(world, 'ben')('/hangman show'))).toBe(10);
  });
});

describe('/moderate remove', () => {
  it('takes a challenge away, and nothing brings back its word or clue', async () => {
    const world = await startWorld();
    const { ada, ben, channel } = world;
    const asBen = runner(world, 'ben');
    const older = await challenge(world, { word: 'insult', clue: 'About Ben' });
    // A board that someone else is pressing stays when a newer one is posted.
    await world.done(ada.press(older, 'E'));
    const running = await asBen('/hangman start');
    const newest = await asBen('/hangman show');
    const before = world.discord.requests.length;

    expect((await runner(world, 'mod')('/moderate remove', { game: 'hangman' })).text).toBe(
      'The game was removed.',
    );
    expect(ben.sees(channel).map(({ id }) => id)).not.toContain(newest.id);
    await world.done(ben.press(running, 'Show'));
    expect(older.deleted).toBe(true);
    await asBen('/hangman stop');
    expect((await asBen('/hangman show')).text).toContain('No game');
    expect(JSON.stringify(world.discord.requests.slice(before))).not.toMatch(/insult|About Ben/i);
    expect(livesOf(await asBen('/hangman start'))).toBe(10);
  });

  it("takes a maze's drawing with its game", async () => {
    const world = await startWorld();
    const [asAda, asMod] = [runner(world, 'ada'), runner(world, 'mod')];
    await asAda('/maze new');
    await asMod('/moderate remove', { game: 'maze' });
    expect(world.ben.sees(world.channel)).toEqual([]);
    expect((await asAda('/maze show')).text).toContain('no maze');
    expect((await asMod('/moderate remove', { game: 'maze' })).text).toContain('no such game');
  });

  it('takes a duel’s older board too, which stayed up for a player who was pressing it', async () => {
    const world = await startWorld();
    const asAda = runner(world, 'ada');
    const older = await pressAll(world, world.ben, await asAda('/duel', { opponent: world.ben }), ['Accept']);
    const newer = await asAda('/hangman show');
    expect([older.deleted, newer.id === older.id]).toEqual([false, false]);
    await runner(world, 'mod')('/moderate remove', { game: 'hangman' });
    expect([older.deleted, newer.deleted]).toEqual([true, true]);
  });

  it('takes the duel that is picked, with its boards, and nobody wins it', async () => {
    const world = await startWorld();
    const { ben, mod, admin, channel } = world;
    const [asAda, asMod] = [runner(world, 'ada'), runner(world, 'mod')];
    const board = await pressAll(world, ben, await asAda('/duel', { opponent: ben }), ['Accept']);
    const card = await pressAll(world, ben, await asAda('/duel', { opponent: ben, game: 'ice' }), ['Accept']);
    const attempt = await pressAll(world, ben, card, ['Play']);
    const invitation = await asAda('/duel', { opponent: admin });
    const elsewhere = await world.done(admin.run(world.server.addChannel(), '/duel'));

    const choice = await asMod('/moderate remove', { game: 'hangman' });
    const listed = new Map(choice.selects[0]?.options.map(({ label, value }) => [label, value]));
    expect(new Set(listed.keys())).toEqual(new Set(['Ada – Admin', 'Ada – Ben']));
    expect((await world.done(mod.choose(choice, listed.get('Ada – Ben') ?? ''))).text).toContain(
      'was removed',
    );
    await asMod('/moderate remove', { game: 'maze' });
    expect([board, card, attempt].map(({ deleted }) => deleted)).toEqual([true, true, true]);
    expect([invitation.deleted, elsewhere.deleted]).toEqual([false, false]);
    expect((await runner(world, 'ben')('/hangman show')).text).toContain('No game');

    await asMod('/moderate remove', { game: 'hangman' });
    await world.done(admin.press(elsewhere, 'Decline'));
    await world.pass(2 * DAY);
    expect(channel.messages.filter(({ ephemeral }) => !ephemeral)).toEqual([]);
    expect((await asAda('/stats')).text).not.toContain('Rivals');

    const again = await pressAll(world, ben, await asAda('/duel', { opponent: ben }), ['Accept']);
    await pressAll(world, ben, again, ['Resign', 'Yes']);
    expect(again.now().text).toContain('wins the duel');
    await asMod('/moderate remove', { game: 'hangman' });
    await world.pass(MINUTE);
    expect(again.deleted).toBe(true);
  });
});

it('hands a refused challenge back to its form, whatever refused it', async () => {
  const world = await startWorld();
  const { ada } = world;
  await runner(world, 'admin')('/settings block', { word: 'taboo' });
  async function refused(fields: { word: string; clue: string }, cause: string) {
    const refusal = await challenge(world, fields);
    expect([refusal.ephemeral, refusal.text]).toEqual([true, expect.stringContaining(cause)]);
    const form = await ada.press(refusal, 'Try again').form();
    expect({ clue: '', ...form.values }).toEqual(fields);
  }
  await refused({ word: 'a=b', clue: '``` @everyone' }, '=');
  await refused({ word: 'a', clue: '' }, 'at least 2');
  await refused({ word: 'taboo', clue: 'می\u200cروم' }, 'That answer has a word');
  await refused({ word: 'otter', clue: 'oh shit' }, 'That clue has a word');
  await startWith(world, world.ben, 'food');
  await refused(
    { word: 'otter', clue: `It swims on its back, and holds hands as it sleeps: ${'z'.repeat(40)}` },
    'already running',
  );
});

it('filters by the language of the server and by English, unless the filter is off', async () => {
  const world = await startWorld();
  const asAdmin = runner(world, 'admin');
  await asAdmin('/settings set', { language: 'it' });
  for (const word of ['cazzo', 'shit']) expect((await challenge(world, { word })).ephemeral).toBe(true);
  await asAdmin('/settings set', { filter: false });
  expect(maskOf(await challenge(world, { word: 'shit' }))).toBe('_ _ _ _');
});

it('blocks and unblocks several words at once, and a phrase as a phrase', async () => {
  const world = await startWorld();
  const asAdmin = runner(world, 'admin');
  const listed = async () => String((await asAdmin('/settings show')).files[0]?.data);
  await asAdmin('/settings block', { word: 'sea lion' });
  expect((await asAdmin('/settings block', { word: 'cat, dog;owl\nCAT,' })).text).toContain('Blocked 3');
  expect((await asAdmin('/settings block', { word: `fox, ${'a'.repeat(65)}` })).text).toContain('at most 64');
  expect(await listed()).toBe('sea lion\nCAT\ndog\nowl\n');
  await asAdmin('/settings unblock', { word: 'cat, owl' });
  expect(await listed()).toBe('sea lion\ndog\n');
  expect(maskOf(await asAdmin('/hangman start', { config: file('sea lion\nlion\ndog') }))).toBe('_ _ _ _');
});

it.each(['Hello, world', '10,000 Maniacs', 'veni; vidi'])('blocks and unblocks %j as typed', async (word) => {
  const world = await startWorld();
  const asAdmin = runner(world, 'admin');
  await asAdmin('/settings block', { word });
  expect((await challenge(world, { word: 'otter', clue: word })).text).toContain('blocked');
  await asAdmin('/settings unblock', { word });
  expect((await asAdmin('/settings show')).files).toEqual([]);
});

it('neither deals nor prints a word that was blocked after its race opened', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  const card = await runner(world, 'ada')('/hangman race');
  const word = await answerOf(world, await world.done(ada.press(card, 'Join')));
  await runner(world, 'admin')('/settings block', { word });
  const before = world.discord.requests.length;
  expect(await answerOf(world, await world.done(ben.press(card.now(), 'Join')))).not.toBe(word);
  await world.pass(11 * MINUTE);
  expect(card.now().text).toContain('Closed');
  expect(JSON.stringify(world.discord.requests.slice(before))).not.toContain(`**${word}**`);
});

describe('a moderator', () => {
  it('neither bans an admin nor lifts their own ban', async () => {
    const world = await startWorld();
    const mod = runner(world, 'mod');
    expect((await mod('/moderate ban', { user: world.admin })).text).toContain('Only an admin');
    const other = world.discord.addPerson({ permissions: ['ManageMessages'] });
    await world.done(other.run(world.channel, '/moderate ban', { user: world.mod }));
    expect((await mod('/moderate unban', { user: world.mod })).text).toContain('your own ban');
    expect((await mod('/hangman start')).text).toContain('banned');
  });

  it('gives up a challenge without printing its word, then or later', async () => {
    const world = await startWorld();
    const board = await challenge(world, { word: 'nastiness' });
    expect((await pressAll(world, world.mod, board, ['Give up'])).text).toContain('Given up by Mod');
    await runner(world, 'ben')('/hangman show');
    expect(JSON.stringify(world.discord.requests)).not.toMatch(/nastiness/i);
  });

  it('removes every board of a game, or its race', async () => {
    const world = await startWorld();
    const { ada, ben, mod, channel } = world;
    const older = await pressAll(world, ben, await challenge(world, { word: 'nastiness' }), 'N');
    await runner(world, 'ada')('/hangman show');
    const card = await runner(world, 'ada')('/hangman race');
    const attempt = await pressAll(world, ada, card, ['Join']);
    expect(older.deleted).toBe(false);
    const remove = () => runner(world, 'mod')('/moderate remove', { game: 'hangman' });
    await pressAll(world, mod, await remove(), ['Hangman']);
    expect(channel.messages.filter(({ ephemeral }) => !ephemeral).map(({ id }) => id)).toEqual([card.id]);
    await remove();
    await world.pass(60 * MINUTE);
    expect([card.deleted, attempt.deleted]).toEqual([true, true]);
    expect((await runner(world, 'ada')('/hangman race')).text).toContain('Nobody has joined');
  });
});

it('ranks nobody under a daily word that they did not play', async () => {
  const world = await startWorld();
  const first = await runner(world, 'ada')('/hangman daily');
  const word = await answerOf(world, first);
  await solve(world, world.ada, first, word);
  await runner(world, 'admin')('/settings block', { word });
  const second = await runner(world, 'ben')('/hangman daily');
  await solve(world, world.ben, second, 'qqqq');
  const ending = await solve(world, world.ben, second, await answerOf(world, second));
  const [daily] = /c\d+/.exec(ending.buttons.map(({ customId }) => customId).join()) ?? [];
  const table = await world.done(world.ben.press(ending, `standings/${daily}/1`, { unchecked: true }));
  expect(table.text).toMatch(/🥇 Ben.*▫️ Ada.*on an earlier word/s);
});
