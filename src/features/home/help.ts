import type { APIButtonComponent } from 'discord.js';
import { type Actions, type ArgsOf, idsOf } from '../../bot/action.ts';
import type { Call } from '../../bot/call.ts';
import type { Handlers } from '../../bot/command.ts';
import { input, optional } from '../../bot/inputs.ts';
import { button, type Message, panel, primary, row } from '../../discord/message.ts';
import { bold, directed, lines } from '../../discord/text.ts';
import { settingsKind } from '../../engine/settings/records.ts';
import { changeSettings } from '../../engine/settings/settings.ts';
import { LANGUAGES, type Language } from '../../games/language.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import { CATALOGUES } from '../../locales/index.ts';
import { GAME_NAMES } from '../../store/fields.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import { readMorningPlan } from '../morning/schedule.ts';

const HELP_TOPICS = ['contests', 'points', 'words', 'admins'] as const;

export const HOME_ACTIONS = {
  /** A topic of the catalogue's, a game, or with neither the first screen. */
  help: { args: { topic: optional(input.oneOf([...HELP_TOPICS, ...GAME_NAMES])) }, isOpenToBanned: true },
  home: {},
  'use-language': { args: { language: input.oneOf(LANGUAGES) }, access: 'admin' },
} satisfies Actions;

const homeAction = idsOf(HOME_ACTIONS);

/** What an admin has yet to set, in a server that is new. */
interface SetUp {
  /** Their own, if the server has another and none was picked. */
  readonly offeredLanguage?: Language;
}

function topicButton(topic: ArgsOf<typeof HOME_ACTIONS, 'help'>['topic'], label: string): APIButtonComponent {
  return button(homeAction('help', { topic }), { label });
}

function helpMessage(text: Catalogue, setUp: SetUp | undefined): Message {
  const { help } = text;
  const language = setUp?.offeredLanguage;
  return panel(
    help.title,
    directed(lines(help.welcome, setUp && lines('', `⚙️ ${bold(help.setUpTitle)}`, help.setUp))),
    ...(language
      ? [
          row(
            primary(
              homeAction('use-language', { language }),
              help.useLanguage({ language: text.names.languages[language] }),
            ),
          ),
        ]
      : []),
    row(
      primary(homeAction('home'), text.buttons.yourDay),
      topicButton(GAME_NAMES[0], text.buttons.howToPlay),
    ),
  );
}

/** One topic, with a button for each of the others. */
function topicMessage(
  { text, inServer }: Call,
  topic: NonNullable<ArgsOf<typeof HOME_ACTIONS, 'help'>['topic']>,
): Message {
  const topics = [
    ...GAME_NAMES.map((game) => ({ name: game, title: text.names.games[game], body: text[game].help })),
    // Packs and admins are a server's.
    ...HELP_TOPICS.slice(0, inServer ? undefined : 2).map((name) => ({ name, ...text.help.topics[name] })),
  ];
  const shown = topics.find(({ name }) => name === topic);
  const buttons = topics.map(({ name, title }) =>
    button(homeAction('help', { topic: name }), { label: title, disabled: name === topic }),
  );
  return panel(
    shown?.title,
    directed(shown?.body ?? ''),
    ...[0, 2, 4].filter((from) => from < buttons.length).map((from) => row(...buttons.slice(from, from + 2))),
    row(topicButton(undefined, text.buttons.back)),
  );
}

/** A server counts as new until it has a time zone or a morning post. */
async function setUpFor(call: Call): Promise<SetUp | undefined> {
  const { play, scope, isAdmin, text, settings } = call;
  if (!isAdmin) return undefined;
  const stored = await unlessUnreadable(play.store.read(settingsKind(scope)));
  if (stored?.timeZone || (await unlessUnreadable(readMorningPlan(call)))) return undefined;
  // Discord says English for every server that is not a Community one, so the admin's own is the better guess.
  const own = LANGUAGES.find((language) => CATALOGUES[language] === text);
  return { offeredLanguage: stored?.language || own === settings.language ? undefined : own };
}

export async function showHelp(call: Call): Promise<void> {
  await call.reply.tell(helpMessage(call.text, await setUpFor(call)));
}

export const helpHandlers: Handlers<Omit<typeof HOME_ACTIONS, 'home'>> = {
  help: async (call, { topic }) =>
    call.reply.update(topic ? topicMessage(call, topic) : helpMessage(call.text, await setUpFor(call))),

  async 'use-language'(call, { language }) {
    const { reply, text } = call;
    await changeSettings(call, () => ({ language }));
    await reply.update({
      ...helpMessage(call.text, await setUpFor(call)),
      content: `✅ ${text.help.languageSet({ language: text.names.languages[language] })}`,
    });
  },
};
