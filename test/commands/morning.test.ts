import { describe, expect, it } from 'vitest';
import { entrantKey } from '../../src/engine/contests/contest.ts';
import { gameNamed, nobodyIn } from '../../src/engine/play.ts';
import { noteSighting } from '../../src/engine/upkeep/removal.ts';
import { openDaily } from '../../src/features/dailies/opening.ts';
import { morningKinds } from '../../src/features/morning/records.ts';
import { DAY, HOUR, MINUTE } from '../../src/games/time.ts';
import { GAME_NAMES } from '../../src/store/fields.ts';
import { winDaily } from '../support/dailies.ts';
import { escapeMaze, labelsOf, pressAll } from '../support/playing.ts';
import { scopeOf } from '../support/stored.ts';
import { startWorld, type World, type WorldOptions } from '../support/world.ts';

type Thread = ReturnType<World['channel']['addThread']>;

const run = (world: World, path: string, values = {}, person = world.admin) =>
  world.done(person.run(world.channel, path, values));
const announce = (world: World, values = {}) =>
  run(world, '/announce on', { channel: world.channel, ...values });
const posts = ({ channel }: World) =>
  channel.messages.filter(({ raw, text }) => !raw.interaction_metadata && text.includes('☀️'));
const dates = (world: World) => posts(world).map(({ text }) => /☀️ (.*)/.exec(text)?.[1]);

/** At 8:00 on a Wednesday, with the post on for 9:00. */
async function announced(options: WorldOptions = {}) {
  const world = await startWorld({ now: '2026-03-11T08:00Z', ...options });
  await announce(world);
  return world;
}

describe('the day’s card', () => {
  it('has yesterday’s word, winners and maze, spoils nothing of today, and begins no attempt', async () => {
    const world = await startWorld();
    const { ada, ben, mod } = world;
    const { word } = await winDaily(world, ada);
    await winDaily(world, ben);
    await winDaily(world, mod, 1);
    await escapeMaze(world, ben, await run(world, '/maze daily', {}, ben));
    await world.pass(DAY);
    const { word: todays } = await winDaily(world, ada);

    const card = await run(world, '/daily', {}, ben);
    expect(card.text).toMatch(
      /Thursday, March 12.*3 players.*🥇 Ada, Ben · 0 misses.*🥉 Mod · 1 miss.*Yesterday’s maze.*🥇 Ben.*Server streak: 2 days/s,
    );
    expect([card.ephemeral, card.text]).toEqual([false, expect.stringContaining(`**${word}** — `)]);
    expect((await pressAll(world, ben, card, ['Yesterday’s maze'])).text).toMatch(
      /2026-03-11.*Best solution/s,
    );
    const standings = await pressAll(world, ben, card, ['Standings']);
    expect([standings.privateTo, standings.text]).toEqual([
      ben,
      expect.stringMatching(/03-12.*1 player\n🥇 Ada.*03-11.*3 players/s),
    ]);
    expect(card.text + standings.text).not.toContain(`*${todays}*`);
  });

  it('names last week’s champion on Monday alone', async () => {
    const world = await startWorld({ now: '2026-03-15T12:00Z' });
    await winDaily(world, world.ada);
    const lines = [];
    for (const _ of ['Sunday', 'Monday', 'Tuesday']) {
      lines.push(/👑.*/.exec((await run(world, '/daily')).text)?.[0]);
      await world.pass(DAY);
    }
    expect(lines).toEqual([
      undefined,
      expect.stringMatching(/champion: \*\*Ada\*\*, with \d+ points/),
      undefined,
    ]);
  });
});

describe('the morning post', () => {
  it('comes once a day at its hour, through restarts and off and on, and after days down only for today', async () => {
    const world = await announced();
    await world.pass(HOUR - 1);
    expect(posts(world)).toEqual([]);
    await world.pass(1);
    await world.restart();
    await run(world, '/announce off');
    await announce(world);
    await world.pass(10 * MINUTE);
    await world.restart(async () => {
      world.clock.now += 3 * DAY;
    });
    await world.pass(0);
    await run(world, '/announce off');
    await world.pass(DAY);
    expect(dates(world)).toEqual(['Wednesday, March 11', 'Saturday, March 14']);
  });

  it.each([
    ['skips', '2026-03-28T12:00Z', ['2026-03-29T01:00', '2026-03-30T00:00']],
    ['repeats', '2026-10-24T12:00Z', ['2026-10-25T00:00', '2026-10-26T01:00']],
  ])('comes once when daylight saving %s its hour', async (_, now, times) => {
    const world = await startWorld({ now });
    await announce(world, { hour: 2 });
    await run(world, '/settings set', { timezone: 'Europe/Rome' });
    for (let hours = 0; hours < 48; hours++) await world.pass(HOUR);
    expect(posts(world).map(({ raw }) => raw.timestamp.slice(0, 16))).toEqual(times);
  });

  it.each([
    ['at once', true, 1, true],
    ['every time, for longer than a nonce lasts', true, Infinity, true],
    ['every time, with no history to read', true, Infinity, false],
    ['without being applied', false, Infinity, true],
    ['without being applied, with no history to read', false, Infinity, false],
  ])('comes once when Discord answers 500 %s', async (_, apply, times, hasHistory) => {
    const world = await announced({ expectsFailures: true });
    if (!hasHistory) world.channel.overwrite('bot', { deny: ['ReadMessageHistory'] });
    const fault = world.discord.faults.add({ route: 'postMessage', fail: 500, apply, times });
    await world.pass(HOUR);
    // As after a kill between the post and its record: all that is stored is that it was sent.
    await world.restart(async () => {
      fault.remove();
      world.clock.now += HOUR;
    });
    await world.pass(0);
    await world.pass(HOUR);
    expect(dates(world)).toEqual(['Wednesday, March 11']);
  });

  it('pings its role alone', async () => {
    const world = await startWorld();
    const ping = world.server.addRole({ name: 'Players', mentionable: true });
    await announce(world, { ping, hour: 12 });
    await world.pass(0);
    await world.discord.takePing(ping);
    expect(posts(world).map(({ pings }) => pings)).toEqual([[`&${ping.id}`]]);
  });

  it('rests after a week with no player, until someone plays', async () => {
    const world = await announced();
    await world.pass(HOUR);
    for (let days = 0; days < 9; days++) await world.pass(DAY);
    expect([posts(world).length, (await run(world, '/settings show')).text]).toEqual([
      7,
      expect.stringContaining('rests'),
    ]);
    await winDaily(world, world.ada);
    await world.pass(DAY);
    expect(posts(world)).toHaveLength(8);
  });

  it.each([
    ['its channel is gone', 1, (thread: Thread) => thread.delete()],
    [
      'I lost permission',
      3,
      (_: Thread, world: World) => world.channel.overwrite('bot', { deny: ['SendMessagesInThreads'] }),
    ],
    ['locked or archived', 3, (thread: Thread) => thread.archive({ locked: true, code: 50083 })],
    ['locked or archived', 3, (thread: Thread) => thread.archive({ locked: true, code: 160005 })],
  ])('stops when %s, after %i tries, and the settings say so', async (why, tries, spoil) => {
    const world = await startWorld({ expectsFailures: true });
    const channel = world.channel.addThread();
    await announce(world, { channel });
    spoil(channel, world);
    for (let halfDays = 0; halfDays < 10; halfDays++) await world.pass(DAY / 2);
    expect([world.discord.refusals.length, world.reported]).toEqual([tries, []]);
    expect((await run(world, '/settings show')).text).toContain(why);
  });

  it('outlasts a morning without permission', async () => {
    const world = await announced({ expectsFailures: true });
    world.channel.overwrite('bot', { deny: ['SendMessages'] });
    await world.pass(HOUR);
    expect((await run(world, '/settings show')).text).toMatch(/lost permission.*try again/s);
    world.channel.overwrite('bot', { allow: ['SendMessages'] });
    await world.pass(DAY);
    expect(dates(world)).toEqual(['Thursday, March 12']);
    expect((await run(world, '/settings show')).text).not.toContain('lost permission');
  });

  it('outlasts days with another application’s token', async () => {
    const world = await announced();
    let back = () => {};
    await world.restart(async () => {
      back = world.discord.switchApplication();
    });
    for (const wait of [HOUR, DAY, DAY, DAY]) await world.pass(wait);
    await world.restart(async () => back());
    await world.pass(10 * MINUTE);
    expect(dates(world)).toEqual(['Saturday, March 14']);
  });

  it('is left alone by another application that is in the server, until its commands are used there', async () => {
    const world = await announced();
    const sighting = { kind: 'used', applicationId: '1', at: world.clock.now } as const;
    await noteSighting(world.running.store, scopeOf(world.channel), sighting);
    world.channel.overwrite('bot', { deny: ['SendMessages'] });
    for (const wait of [HOUR, DAY, DAY, DAY]) await world.pass(wait);
    world.channel.overwrite('bot', { allow: ['SendMessages'] });
    await run(world, '/stats');
    await world.pass(10 * MINUTE);
    expect(dates(world)).toEqual(['Saturday, March 14']);
  });

  it('is not taken for sent because someone asked for the same card', async () => {
    const world = await announced({ expectsFailures: true });
    const fault = world.discord.faults.add({ route: 'postMessage', fail: 500, times: Infinity });
    await world.pass(HOUR);
    fault.remove();
    await run(world, '/daily');
    await world.pass(HOUR);
    expect(dates(world)).toEqual(['Wednesday, March 11']);
  });

  it('is reported when its record is damaged, and offered to an admin to mend', async () => {
    const world = await announced({ expectsFailures: true });
    const { path } = morningKinds.plan(scopeOf(world.channel));
    await world.running.store.transact(path, (tx) => tx.editDamaged(path, '{"version":3,"da'));
    await world.restart();
    await world.pass(HOUR);
    expect(String(world.reported)).toContain('announcing');
    expect(labelsOf(await run(world, '/settings show'))).toContain('Set it aside');
  });

  it.each([
    ['UTC', 'Pacific/Kiritimati', 'Thursday, March 12'],
    ['UTC', 'America/Los_Angeles', 'Thursday, March 12'],
    ['Pacific/Pago_Pago', 'Pacific/Kiritimati', 'Friday, March 13'],
  ])('has yesterday’s winners after a move from %s to %s', async (from, to, date) => {
    const world = await startWorld({ now: '2026-03-11T22:00Z' });
    await run(world, '/settings set', { timezone: from });
    await announce(world);
    const { word } = await winDaily(world, world.ada);
    await run(world, '/settings set', { timezone: to });
    for (let hours = 0; hours < 24 && posts(world).length === 0; hours++) await world.pass(HOUR);
    expect(posts(world)[0]?.text).toMatch(new RegExp(`${date}.*Yesterday’s word.*${word}.*🥇 Ada`, 's'));
  });

  it('follows the day through a restart, pings once, and comes back once if deleted', async () => {
    const world = await startWorld({ expectsFailures: true });
    const { ada, ben, mod, admin } = world;
    const ping = world.server.addRole({ name: 'Players', mentionable: true });
    await announce(world, { ping, hour: 12 });
    await world.pass(0);
    await world.discord.takePing(ping);
    const afterWin = async (person = ada, misses = 0) => {
      const { word } = await winDaily(world, person, misses);
      await world.pass(0);
      const texts = posts(world).map(({ text }) => text);
      expect(texts.join()).not.toContain(`*${word}*`);
      return texts;
    };
    expect(await afterWin(ada, 1)).toEqual([
      expect.stringMatching(/🥇 Ada · 1 miss.*cup.*🥇 Ada · 9 points/s),
    ]);
    await world.restart();
    expect(await afterWin(ben)).toEqual([expect.stringMatching(/2 players\n🥇 Ben.*🥈 Ada/s)]);
    posts(world)[0]?.delete();
    expect(await afterWin(mod)).toEqual([expect.stringContaining('3 players')]);
    posts(world)[0]?.delete();
    expect(await afterWin(admin)).toEqual([]);
    await world.pass(DAY);
    await world.discord.takePing(ping);
    expect([posts(world).length, world.reported]).toEqual([1, []]);
  });

  it('fits with 1,000 players, and leads to yesterday’s whole table', async () => {
    const world = await announced();
    const scope = scopeOf(world.channel);
    const crowd = async () => {
      const { store, play } = world.running;
      const caller = await nobodyIn(play, scope);
      for (const game of GAME_NAMES) {
        const id = await openDaily(caller, gameNamed(caller, game));
        await store.transact(scope, (tx) => {
          for (let n = 0; n < 1000; n++)
            tx.write(entrantKey(scope, id, String(n)), {
              name: '*'.repeat(32),
              played: 1,
              solved: 1,
              cost: 9,
              seconds: Math.floor(n / 6),
            });
        });
      }
    };
    await crowd();
    await world.pass(DAY + HOUR);
    await crowd();
    await world.pass(0);
    const post = posts(world)[0] ?? expect.unreachable();
    expect(post.text.match(/1000 players/g)).toHaveLength(4);
    const tables = await pressAll(world, world.ada, post, ['Standings', 'Show all · 2026-03-11']);
    expect(tables.text).toMatch(/2026-03-11.*Page 1\/40/s);
  });

  it('is offered once to an admin of a server that plays regularly', async () => {
    const world = await startWorld();
    const offers = () => world.channel.messages.filter(({ text }) => text.includes('Shall I post'));
    const counts = [];
    for (let day = 0; day < 4; day++, world.clock.now += DAY) {
      await winDaily(world, world.ada);
      await run(world, '/stats');
      counts.push(offers().length);
    }
    expect([counts, offers()[0]?.privateTo]).toEqual([[0, 0, 1, 1], world.admin]);
    await pressAll(world, world.admin, offers()[0] ?? expect.unreachable(), ['Post here']);
    await world.pass(DAY);
    expect(posts(world)).toHaveLength(1);
  });

  it('gives the invite link where there are the commands but no bot', async () => {
    const world = await startWorld({ now: '2026-03-15T12:00Z' });
    const server = world.discord.addServer({ bot: { member: false } });
    const channel = server.addChannel();
    const ping = server.addRole({ name: 'Quiet' });
    const { text } = await world.done(world.admin.run(channel, '/announce on', { channel, ping }));
    expect(text).toMatch(/not a member.*oauth2\/authorize/);
    await winDaily({ ...world, channel }, world.ada);
    await world.pass(DAY);
    expect((await world.done(world.ben.run(channel, '/daily'))).text).toContain('champion: **Ada**');
  });

  it('says at once what to grant', async () => {
    const world = await startWorld();
    const ping = world.server.addRole({ name: 'Quiet' });
    world.channel.overwrite('bot', { deny: ['MentionEveryone'] });
    expect((await announce(world, { ping })).text).toContain('Allow anyone');
    world.channel.overwrite('bot', { deny: ['ViewChannel', 'EmbedLinks'] });
    expect((await announce(world)).text).toContain('allow me: View Channel, Embed Links.');
    await world.pass(DAY);
    expect(posts(world)).toEqual([]);
  });
});

describe('the champion’s role', () => {
  async function withRoles(options: WorldOptions = {}) {
    const world = await startWorld({ now: '2026-03-15T12:00Z', ...options });
    const { server, admin } = world;
    admin.permissions = ['ManageGuild', 'ManageRoles'];
    server.giveRole(admin, server.addRole({ name: 'Staff', position: 5 }));
    server.botRole.edit({ permissions: ['ManageRoles'] });
    const champion = server.addRole({ name: 'Champion' });
    const holders = () =>
      [world.ada, world.ben, world.mod]
        .filter((person) => server.rolesOf(person).includes(champion))
        .map(({ name }) => name);
    return { world, champion, holders };
  }

  it('goes to last week’s winners, comes off those before, and passes over one who left', async () => {
    const { world, champion, holders } = await withRoles({ expectsFailures: true });
    const { ada, ben, mod } = world;
    await announce(world, { champion });
    for (const person of [ada, ben, mod]) await winDaily(world, person);
    world.server.leave(ada);
    await world.pass(DAY);
    expect(holders()).toEqual(['Ben', 'Mod']);
    await winDaily(world, ben);
    await world.pass(7 * DAY);
    expect([holders(), world.reported]).toEqual([['Ben'], []]);

    expect(String((await run(world, '/privacy export', {}, ben)).files[0]?.data)).toContain(champion.id);
    await pressAll(world, ben, await run(world, '/privacy delete', {}, ben), ['Yes']);
    expect(holders()).toEqual([]);
  });

  it('passes over the banned and the departed, though the bot was down on Monday, and goes to nobody after an empty week', async () => {
    const { world, champion, holders } = await withRoles({ expectsFailures: true });
    const { ada, ben, mod } = world;
    await announce(world, { champion, hour: 12 });
    await world.pass(0);
    for (const [misses, person] of [ada, ben, mod].entries()) await winDaily(world, person, misses);
    await run(world, '/moderate ban', { user: ada }, mod);
    world.server.leave(ben);
    await world.restart(async () => {
      world.clock.now += 2 * DAY;
    });
    await world.pass(0);
    expect([holders(), posts(world).at(-1)?.text]).toEqual([
      ['Mod'],
      expect.stringMatching(/Tuesday.*champion: \*\*Mod\*\*, with 8 points/s),
    ]);
    await world.pass(6 * DAY);
    expect([holders(), (await run(world, '/daily')).text.includes('👑')]).toEqual([[], false]);
  });

  it.each([
    ['/announce off', { fail: 500 }],
    ['/privacy delete', { fail: 500 }],
    ['/announce off', undefined],
    ['/privacy delete', undefined],
  ])('comes off after %s, though the first try fails (%j)', async (path, failure) => {
    const { world, champion, holders } = await withRoles({ expectsFailures: true });
    await announce(world, { champion });
    await winDaily(world, world.ada);
    await world.pass(DAY);
    const fault = failure && world.discord.faults.add({ route: 'takeRole', fail: 500, times: Infinity });
    if (!fault) champion.edit({ position: 11 });
    if (path === '/announce off') await run(world, path);
    else {
      const question = await run(world, path, {}, world.ada);
      await pressAll(world, world.ada, question, [labelsOf(question)[0] ?? '']);
    }
    await world.pass(HOUR);
    expect([holders(), (await run(world, '/settings show')).text]).toEqual([
      ['Ada'],
      expect.stringContaining('may not move'),
    ]);
    fault?.remove();
    champion.edit({ position: 1 });
    await world.restart();
    await world.pass(DAY);
    expect(holders()).toEqual([]);
  });

  it('is refused, and taken from its holder, once one channel gives it powers', async () => {
    const { world, champion, holders } = await withRoles();
    await announce(world, { champion });
    for (const wait of [DAY, 7 * DAY]) {
      await winDaily(world, world.ada);
      await world.pass(wait);
      expect(holders()).toEqual(wait === DAY ? ['Ada'] : []);
      world.server.addChannel().overwrite(champion, { allow: ['ManageMessages'] });
    }
    expect((await announce(world, { champion })).text).toContain('moderator powers');
  });

  it('is not given once it has gained powers, and the post goes on', async () => {
    const { world, champion, holders } = await withRoles();
    await announce(world, { champion });
    await winDaily(world, world.ada);
    champion.edit({ permissions: ['BanMembers'] });
    await world.pass(DAY);
    expect([holders(), posts(world).length]).toEqual([[], 1]);
    expect((await run(world, '/settings show')).text).toContain('now has moderator powers');
  });

  it('can be replaced after it went out of the bot’s reach', async () => {
    const { world, champion, holders } = await withRoles({ expectsFailures: true });
    const first = world.server.addRole({ name: 'First' });
    await announce(world, { champion: first });
    await winDaily(world, world.ada);
    first.edit({ position: 11 });
    await world.pass(DAY);
    expect((await run(world, '/settings show')).text).toContain('may not move');
    await announce(world, { champion });
    await world.pass(DAY);
    expect(holders()).toEqual(['Ada']);
    expect((await run(world, '/settings show')).text).not.toContain('may not move');
  });

  it('may be only a harmless role that the admin and the bot could both give', async () => {
    const { world, champion } = await withRoles();
    const { server, admin } = world;
    const refusal = async (role = champion) => (await announce(world, { champion: role })).text;
    expect(await refusal(server.addRole({ name: 'Mods', permissions: ['ManageMessages'] }))).toContain(
      'moderator powers',
    );
    expect(await refusal(server.addRole({ name: 'Elders', position: 6 }))).toContain('could not give');
    expect(await refusal(server.addRole({ name: 'Boosters', managed: true }))).toContain('by hand');
    expect(await refusal(server.everyone)).toContain('by hand');
    server.owner = admin;
    expect(await refusal(server.addRole({ name: 'Top', position: 11 }))).toContain('drag my role');
    server.botRole.edit({ permissions: [] });
    expect(await refusal()).toMatch(/Manage Roles.*permissions=\d+/);
    server.owner = world.ada;
    admin.permissions = ['ManageGuild'];
    expect(await refusal()).toContain('yourself');
  });
});

it('tells a new server’s admin what to set, and offers their own language in one press', async () => {
  const world = await startWorld();
  const { admin, ada } = world;
  admin.locale = 'de';
  const help = await run(world, '/help');
  expect(help.text).toMatch(/language:.*timezone:.*\/announce on/s);
  expect((await run(world, '/help', {}, ada)).text).not.toContain('/announce');
  await pressAll(world, admin, help, ['use-language/de']);
  expect((await run(world, '/hangman start', {}, ada)).text).toContain('Leben: 10');
  await run(world, '/settings set', { timezone: 'Europe/Berlin' });
  expect((await run(world, '/help')).text).not.toContain('/announce');

  const topics = await pressAll(world, ada, await run(world, '/help', {}, ada), ['How to play', 'Points']);
  expect(topics.text).toContain('**Par** is');
  expect(labelsOf(await pressAll(world, ada, topics, ['Back']))).toEqual(['Your day', 'How to play']);
});
