import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { button, field, form, row, scene, text, v2 } from './scene.ts';

const many = <T>(count: number, make: (id: string) => T) =>
  Array.from({ length: count }, (_, n) => make(`n${n}`));
const menu = (count: number) => ({
  type: 3,
  custom_id: 'menu',
  options: many(count, (id) => ({ label: id, value: id })),
});

describe('messages', () => {
  test.each<[string, (size: number) => object, number]>([
    ['content, in code points', (size) => ({ content: '🟥'.repeat(size) }), 2000],
    ['an embed description', (size) => ({ embeds: [{ description: '🟥'.repeat(size) }] }), 4096],
    [
      'all embeds',
      (size) => ({ embeds: [3000, size - 3000].map((n) => ({ description: 'x'.repeat(n) })) }),
      6000,
    ],
    ['embed fields', (size) => ({ embeds: [{ fields: many(size, (id) => ({ name: id, value: id })) }] }), 25],
    ['rows', (size) => ({ components: many(size, (id) => row(button(id))) }), 5],
    ['buttons in a row', (size) => ({ components: [row(...many(size, (id) => button(id)))] }), 5],
    ['a custom id', (size) => ({ components: [row(button('x'.repeat(size), { label: 'x' }))] }), 100],
    ['a label', (size) => ({ components: [row(button('x'.repeat(size)))] }), 80],
    ['options', (size) => ({ components: [row(menu(size))] }), 25],
    ['V2 components', (size) => v2({ type: 17, components: many(size - 1, text) }), 40],
    ['V2 text', (size) => v2(text('x'.repeat(2000)), text('x'.repeat(size - 2000))), 4000],
  ])('the limit on %s is exact', async (_, make, limit) => {
    const { discord, post } = await scene();
    await post(make(limit));
    expect(discord.refusals).toEqual([]);
    await expect(post(make(limit + 1))).rejects.toMatchObject({ status: 400, code: 50035 });
    expect(discord.refusals).toMatchObject([{ route: 'callback', code: 50035 }]);
  });

  test.each<[string, object, number]>([
    ['nothing', {}, 50006],
    ['only spaces', { content: ' \n' }, 50006],
    ['an empty V2 message', v2(), 50006],
    ['a repeated custom id', { components: [row(button('a')), row(button('a'))] }, 50035],
    ['a repeated id', { components: [row(button('a', { id: 7 }), button('b', { id: 7 }))] }, 50035],
    ['a bare button', { components: [row(button('a', { label: undefined }))] }, 50035],
    ['an emoji that is none', { components: [row(button('a', { emoji: { name: '←' } }))] }, 50035],
    ['a menu beside a button', { components: [row(menu(1), button('a'))] }, 50035],
    ['V2 with content', { ...v2(text('a')), content: 'a' }, 50035],
    ['V2 with an embed', { ...v2(text('a')), embeds: [{ title: 'a' }] }, 50035],
    ['a text display without V2', { components: [text('a')] }, 50035],
    ['nested containers', v2({ type: 17, components: [{ type: 17, components: [text('a')] }] }), 50035],
    ['a file that was not sent', v2({ type: 13, file: { url: 'attachment://a.txt' } }), 50035],
    ['too many bytes of V2 text', v2(text('🟥'.repeat(3000))), 0],
  ])('refuses %s', async (_, data, code) => {
    const { discord, channel, post } = await scene();
    await expect(post(data)).rejects.toThrow();
    expect(discord.refusals).toMatchObject([{ code }]);
    expect(channel.messages).toEqual([]);
  });

  test('an edit is judged with what it leaves in place, and V2 is for good', async () => {
    const { ada, post, respond } = await scene();
    const press = ada.press(await post({ content: 'old', components: [row(button('a'))] }), 'a');
    await expect(respond(press, 7, v2(row(button('a'))))).rejects.toThrow('IS_COMPONENTS_V2');
    await respond(press, 7, { ...v2(row(button('a'))), content: null });
    const next = ada.press(await press.answer(), 'a');
    await expect(respond(next, 7, { content: 'new' })).rejects.toThrow('IS_COMPONENTS_V2');
    await expect(respond(next, 7, { flags: 0 })).rejects.toThrow('cannot be removed');
  });
});

describe('callbacks', () => {
  test('a late one is unknown, and the token dies with it', async () => {
    const { client, ada, channel, respond, webhook } = await scene({ deadlineMs: 20 });
    const action = ada.run(channel, 'ping');
    await expect(action.answer()).rejects.toThrow('did not respond within 20 ms');
    await expect(respond(action, 5)).rejects.toMatchObject({ status: 404, code: 10062 });
    await expect(client.rest.post(webhook(action), { body: { content: 'a' } })).rejects.toMatchObject({
      code: 10015,
    });
  });

  test('a second one is refused', async () => {
    const { ada, channel, respond } = await scene();
    const action = ada.run(channel, 'ping');
    await respond(action, 5);
    await expect(respond(action, 9, form(field()))).rejects.toMatchObject({ status: 400, code: 40060 });
  });

  test('each kind of interaction takes its own types', async () => {
    const { ada, channel, post, respond } = await scene();
    const board = await post({ components: [row(button('a'))] });
    const command = () => ada.run(channel, 'ping');
    const press = () => ada.press(board, 'a');
    const submit = async (opener: ReturnType<typeof press>) => {
      await respond(opener, 9, form(field()));
      return ada.submit(await opener.form(), { word: 'a' });
    };
    const data: Record<number, object> = { 4: { content: 'a' }, 8: { choices: [] }, 9: form(field()) };
    for (const [make, legal] of [
      [command, [4, 5, 9]],
      [press, [4, 5, 6, 7, 9]],
      [() => ada.autocomplete(channel, 'game start', 'name'), [8]],
      [() => submit(command()), [4, 5]],
      [() => submit(press()), [4, 5, 6, 7]],
    ] as const) {
      const accepted: number[] = [];
      for (const type of [1, 4, 5, 6, 7, 8, 9]) {
        await respond(await make(), type, data[type]).then(
          () => accepted.push(type),
          () => {},
        );
      }
      expect(accepted).toEqual(legal);
    }
  });

  test.each<[string, number, object]>([
    ['V2 on a deferral', 5, { flags: 32768 }],
    ['a long title', 9, { ...form(field()), title: 'x'.repeat(46) }],
    ['six fields', 9, form(...many(6, (id) => field({ custom_id: id })))],
    ['a repeated field', 9, form(field(), field())],
    ['text that overflows its field', 9, form(field({ value: 'abc', max_length: 2 }))],
  ])('refuses %s', async (_, type, data) => {
    const { ada, channel, respond } = await scene();
    await expect(respond(ada.run(channel, 'ping'), type, data)).rejects.toMatchObject({ code: 50035 });
  });

  test('refuses a 26th suggestion', async () => {
    const { ada, channel, respond } = await scene();
    const choices = many(26, (id) => ({ name: id, value: id }));
    const typing = ada.autocomplete(channel, 'game start', 'name');
    await expect(respond(typing, 8, { choices })).rejects.toMatchObject({ code: 50035 });
  });
});

describe('later requests', () => {
  test('a token expires', async () => {
    const { client, ada, channel, respond, webhook } = await scene({ tokenLifeMs: 1 });
    const action = ada.run(channel, 'ping');
    await respond(action, 5);
    await setTimeout(5);
    const late = client.rest.post(webhook(action), { body: { content: 'a' }, auth: false });
    await expect(late).rejects.toMatchObject({ status: 401, code: 50027 });
  });

  test('the channel route reaches public messages that still exist', async () => {
    const { client, ada, channel, post, respond } = await scene();
    const edit = ({ id }: { id: string }) =>
      client.rest.patch(`/channels/${channel.id}/messages/${id}`, { body: { content: 'new' } });
    const board = await post({ content: 'old', components: [row(button('a'))] });
    await edit(board);
    expect([board.text, board.now().text]).toEqual(['old', 'new']);
    await expect(edit(await post({ content: 'a', flags: 64 }))).rejects.toMatchObject({ code: 10008 });
    await client.rest.delete(`/channels/${channel.id}/messages/${board.id}`);
    await expect(edit(board)).rejects.toMatchObject({ status: 404, code: 10008 });
    await expect(respond(ada.press(board, 'a'), 7, { content: 'a' })).rejects.toMatchObject({ code: 10008 });
    channel.delete();
    await expect(edit(board)).rejects.toMatchObject({ code: 10003 });
  });
});

describe('commands', () => {
  const option = (name: string, more = {}) => ({ type: 3, name, description: 'd', ...more });
  const choices = (count: number) =>
    many(count, (id) => ({ name: id.padEnd(100, 'x'), value: id.padEnd(100, 'x') }));

  test.each<[string, object]>([
    ['a capital', { name: 'Ping' }],
    ['a space in a translated name', { name_localizations: { it: 'a b' } }],
    ['an unknown locale', { description_localizations: { es: 'a' } }],
    ['a long description', { description: 'x'.repeat(101) }],
    ['a required option last', { options: [option('a'), option('b', { required: true })] }],
    [
      'names that clash in translation',
      { options: [option('a'), option('b', { name_localizations: { it: 'a' } })] },
    ],
    ['choices with autocomplete', { options: [option('a', { autocomplete: true, choices: choices(1) })] }],
    ['a subcommand beside an option', { options: [option('a', { type: 1 }), option('b')] }],
    [
      'a subcommand in a subcommand',
      { options: [option('a', { type: 1, options: [option('b', { type: 1 })] })] },
    ],
    ['over 8,000 characters', { options: many(2, (id) => option(id, { choices: choices(21) })) }],
  ])('refuses %s and keeps the old list', async (_, change) => {
    const { discord, client, commandsRoute } = await scene();
    const body = [{ name: 'a', description: 'd', ...change }];
    await expect(client.rest.put(commandsRoute, { body })).rejects.toMatchObject({ code: 50035 });
    expect(discord.commands()).toHaveLength(3);
  });
});
