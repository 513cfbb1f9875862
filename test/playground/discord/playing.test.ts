import type {
  AutocompleteInteraction,
  ButtonInteraction,
  ChatInputCommandInteraction as Command,
  ModalSubmitInteraction,
  StringSelectMenuInteraction,
} from 'discord.js';
import { expect, test } from 'vitest';
import { openApiProblems } from '../../support/openapi.ts';
import { button, COMMANDS, field, form, row, scene, text, v2 } from './scene.ts';

test('a command arrives with its options, its sender and its place', async () => {
  const { discord, server, channel, ada, bob, receive } = await scene();
  const values = {
    name: ' abc ',
    lives: 3,
    level: 'Easy',
    user: bob,
    file: { name: 'my list.txt', data: 'cane' },
  };
  const command = await receive<Command>(ada.run(channel, '/game start', values));
  expect(command.toString()).toMatch(/^\/game start name:abc lives:3 level:easy /);
  expect(command).toMatchObject({
    guildId: server.id,
    channelId: channel.id,
    locale: 'it',
    guildLocale: 'de',
  });
  expect(command.user.displayName).toBe('Ada');
  expect(command.memberPermissions?.has('ManageGuild')).toBe(false);
  expect(command.options.getUser('user')?.id).toBe(bob.id);
  expect(Math.abs(command.createdTimestamp - Date.now())).toBeLessThan(60_000);
  const file = command.options.getAttachment('file', true);
  expect(file).toMatchObject({ name: 'my_list.txt', size: 4 });
  expect(new URL(file.url).origin).toBe(discord.cdnUrl);
  expect(await (await fetch(file.url)).text()).toBe('cane');

  const thread = channel.addThread();
  expect(await receive(ada.run(thread, 'ping'))).toMatchObject({ channelId: thread.id, guildId: server.id });
  expect(await receive(ada.run(ada.dm, 'ping'))).toMatchObject({ guildId: null, member: null, context: 1 });
});

test("people can send only what Discord's client would, unless told otherwise", async () => {
  const { channel, ada, bob, receive, post } = await scene();
  expect(() => ada.run(channel, 'game')).toThrow('no command');
  expect(() => ada.run(channel, 'game start')).toThrow('required');
  expect(() => ada.run(channel, 'game start', { name: 'abcdef' })).toThrow('too long');
  expect(() => ada.run(channel, 'game start', { name: 'a', lives: 10 })).toThrow('out of range');
  expect(() => ada.run(channel, 'game start', { name: 'a', lives: '1' })).toThrow('integer');
  expect(() => ada.run(channel, 'game start', { name: 'a', level: 'hard' })).toThrow('one of');
  expect(() => ada.run(channel, 'admin')).toThrow('may not');
  expect(() => bob.run(bob.dm, 'admin')).toThrow('no command');
  expect(await receive(bob.run(channel, 'admin'))).toMatchObject({ commandName: 'admin' });
  const odd = await receive<Command>(ada.run(channel, 'game old', { lives: 10 }, { unchecked: true }));
  expect(odd.toString()).toBe('/game old lives:10');

  const board = await post({ flags: 64, components: [row(button('a'), button('b', { disabled: true }))] });
  expect(() => ada.press(board, 'b')).toThrow('disabled');
  expect(() => ada.press(board, 'c')).toThrow('buttons: a, b');
  expect(() => bob.press(board, 'a')).toThrow('Only Ada');
});

test('buttons, menus, forms and suggestions make the round trip', async () => {
  const { discord, channel, ada, receive, post, respond } = await scene();
  const menu = { type: 3, custom_id: 'menu', options: [{ label: 'One', value: '1' }] };
  const board = await post(v2(text('first'), row(button('up', { emoji: { name: '⬆️' } })), row(menu)));

  const press = ada.press(board, '⬆');
  const pressed = await receive<ButtonInteraction>(press);
  expect(pressed.component).toMatchObject({ customId: 'up', id: 3 });
  const response = await pressed.update({
    components: [{ type: 10, content: 'second' }],
    withResponse: true,
  });
  expect(response.resource?.message?.id).toBe(board.id);
  expect([board.text, (await press.answer()).text]).toEqual(['first', 'second']);

  expect((await receive<StringSelectMenuInteraction>(ada.choose(board, 'One'))).values).toEqual(['1']);

  const late = ada.press(board, 'up');
  await respond(
    late,
    9,
    form(field({ value: 'kept' }), { ...field(), component: { type: 19, custom_id: 'file' } }),
  );
  const opened = await late.form();
  expect(() => ada.submit(opened, { word: '' })).toThrow('required');
  const submitted = await receive<ModalSubmitInteraction>(
    ada.submit(opened, { file: [{ name: 'a.txt', data: 'a' }] }),
  );
  expect(submitted.fields.getTextInputValue('word')).toBe('kept');
  expect(submitted.fields.getUploadedFiles('file')?.first()?.name).toBe('a.txt');
  expect(submitted.message?.id).toBe(board.id);

  const typing = ada.autocomplete(channel, 'game start', 'name', { name: 'ab' });
  const completing = await receive<AutocompleteInteraction>(typing);
  await completing.respond([{ name: `${completing.options.getFocused()}c`, value: 'abc' }]);
  expect(await typing.choices()).toEqual([{ name: 'abc', value: 'abc' }]);
  expect([...discord.refusals, ...openApiProblems(discord.requests)]).toEqual([]);
});

test('a follow-up fills a private placeholder, and only the next one is public', async () => {
  const { discord, channel, ada, bob, receive } = await scene();
  const action = ada.run(channel, 'ping');
  const command = await receive<Command>(action);
  await command.deferReply({ flags: 'Ephemeral' });
  expect(ada.sees(channel)).toMatchObject([{ thinking: true }]);
  await command.followUp('one');
  const second = await command.followUp('two');
  expect(await action.answer()).toMatchObject({ text: 'one', ephemeral: true });
  expect((await action.followUp()).id).toBe(second.id);
  expect(bob.sees(channel)).toMatchObject([{ text: 'two' }]);
  await command.editReply({ message: second.id, content: 'three' });
  expect((await command.fetchReply()).content).toBe('one');
  await command.deleteReply();
  expect(ada.sees(channel)).toMatchObject([{ text: 'three' }]);
  expect([...discord.refusals, ...openApiProblems(discord.requests)]).toEqual([]);
});

test('an edit keeps files unless it lists those that stay', async () => {
  const { discord, channel, ada, receive } = await scene();
  const file = (name: string) => ({ name, attachment: Buffer.from(`in ${name}`) });
  const action = ada.run(channel, 'ping');
  const command = await receive<Command>(action);
  await command.reply({ files: [file('a.txt')] });
  const message = await action.answer();
  const contents = () => message.now().files.map(({ data }) => String(data));
  await command.editReply('text');
  expect(contents()).toEqual(['in a.txt']);
  await command.editReply({ files: [file('b.txt')] });
  expect(contents()).toEqual(['in b.txt']);
  await command.editReply({
    content: null,
    flags: 'IsComponentsV2',
    components: [{ type: 13, file: { url: 'attachment://c.txt' } }],
    files: [file('c.txt'), file('hidden.txt')],
  });
  expect(contents()).toEqual(['in c.txt']);
  expect(await (await fetch(message.now().files[0]?.url ?? '')).text()).toBe('in c.txt');
  expect(openApiProblems(discord.requests)).toEqual([]);
});

test('pings follow allowed_mentions', async () => {
  const { discord, bob, post } = await scene();
  const content = `<@${bob.id}> <@&5> @everyone`;
  expect((await post({ content, allowed_mentions: { parse: [] } })).pings).toEqual([]);
  expect(discord.pings).toEqual([]);
  expect((await post(v2(text(content)))).pings).toEqual([bob.id]);
  await post({ content, allowed_mentions: { parse: ['everyone'], roles: ['5'] } });
  expect(discord.pings.at(-1)?.targets).toEqual(['&5', 'everyone']);
});

test("commands come back with Discord's defaults, and keep their ids", async () => {
  const { discord, client, server, channel, commandsRoute } = await scene();
  const id = discord.commands()[0]?.id;
  await client.rest.put(commandsRoute, { body: COMMANDS });
  const plain = await client.rest.get(commandsRoute);
  expect(plain).toMatchObject([{ id, type: 1, nsfw: false, contexts: null, integration_types: [0] }, {}, {}]);
  expect(JSON.stringify(plain)).not.toMatch(/localizations|"required":false/);
  const full = await client.rest.get(commandsRoute, {
    query: new URLSearchParams('with_localizations=true'),
  });
  expect(full).toMatchObject([
    { name_localizations: null, description_localizations: { it: 'Prova' } },
    {},
    {},
  ]);

  const local = [{ name: 'local', description: 'Local' }];
  await client.application?.commands.set(local, server.id);
  expect(discord.commands(channel)).toHaveLength(4);
  expect(discord.commands(discord.addServer().addChannel())).toHaveLength(3);
  await expect(client.application?.commands.set(local, '1')).rejects.toMatchObject({ code: 50001 });
});

test('history is bounded, and changes are announced', async () => {
  const { discord, channel, post } = await scene({ history: 2 });
  const changes: string[] = [];
  discord.onChange(({ kind }) => changes.push(kind));
  for (const content of ['a', 'b', 'c']) await post({ content });
  expect(channel.messages.map((message) => message.text)).toEqual(['b', 'c']);
  expect(discord.requests).toHaveLength(2);
  expect(changes).toEqual(['created', 'created', 'deleted', 'created']);
});
