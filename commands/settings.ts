import type { Call } from '../src/discord/call.ts';
import { type Command, choicesOf, option } from '../src/discord/command.ts';
import { customId } from '../src/discord/custom-id.ts';
import { verdict } from '../src/discord/message.ts';
import { bold, oneLine } from '../src/discord/text.ts';
import { confirmation, settingsMessage } from '../src/discord/views/admin.ts';
import { nameOf } from '../src/discord/views/ending.ts';
import { MAX_ANSWER_LENGTH } from '../src/games/hangman/answer.ts';
import { DIFFICULTIES } from '../src/games/hangman/state.ts';
import { LANGUAGES } from '../src/games/language.ts';
import { knownTimeZone, timeZones } from '../src/play/calendar.ts';
import { blockWord, unblockWord } from '../src/play/hangman/blocked-words.ts';
import { refuse } from '../src/play/refusal.ts';
import { resetScores } from '../src/play/scores/leaderboard.ts';
import { changeSettings, readSettings } from '../src/play/settings.ts';
import { MAZE_STYLES } from '../src/store/records.ts';

const MISS_PAUSE = { min: 0, max: 600 };
const DAILY_CAP = { min: 0, max: 10_000 };

async function show({ play, scope, settings, reply, text }: Call): Promise<void> {
  // Read again: the router lets play go on with defaults when this record is damaged.
  await reply.tell(settingsMessage(text, await readSettings(play.store, scope, settings.language)));
}

async function set(call: Call): Promise<void> {
  const { inputs } = call;
  const zone = inputs.text('timezone')?.trim().replaceAll(' ', '_');
  const changes = {
    language: inputs.choice('language', LANGUAGES),
    timeZone: zone === undefined ? undefined : (knownTimeZone(zone) ?? refuse({ code: 'badTimeZone' })),
    difficulty: inputs.choice('difficulty', DIFFICULTIES),
    mazeStyle: inputs.choice('maze-style', MAZE_STYLES),
    missPause: inputs.integer('miss-pause', MISS_PAUSE),
    dailyCap: inputs.integer('daily-cap', DAILY_CAP),
  };
  await call.reply.tell(settingsMessage(call.text, await changeSettings(call, () => changes)));
}

function askToReset({ inputs, reply, text }: Call): Promise<void> {
  const user = inputs.person('user');
  const { confirmResetOne, confirmResetAll } = text.settings;
  const question = user ? confirmResetOne({ name: bold(nameOf(text, user.name)) }) : confirmResetAll;
  return reply.tell(confirmation(text, question, customId('reset-scores', user?.id), text.buttons.reset));
}

const wordOption = { required: true, max_length: MAX_ANSWER_LENGTH };

export const settings: Command = {
  name: 'settings',
  description: 'settings',
  access: 'admin',
  subcommands: {
    show: { description: 'settingsShow', run: show },
    set: {
      description: 'settingsSet',
      options: [
        option.text('language', 'serverLanguage', choicesOf('languages')),
        option.text('timezone', 'timeZone', { autocomplete: true }),
        option.text('difficulty', 'defaultDifficulty', choicesOf('difficulties')),
        option.text('maze-style', 'mazeStyle', choicesOf('mazeStyles')),
        option.integer('miss-pause', 'missPause', { min_value: MISS_PAUSE.min, max_value: MISS_PAUSE.max }),
        option.integer('daily-cap', 'dailyCap', { min_value: DAILY_CAP.min, max_value: DAILY_CAP.max }),
      ],
      run: set,
    },
    block: {
      description: 'settingsBlock',
      options: [option.text('word', 'blockedWord', wordOption)],
      async run(call) {
        await blockWord(call, oneLine(call.inputs.text('word') ?? ''));
        await call.reply.tell(call.text.settings.blocked);
      },
    },
    unblock: {
      description: 'settingsUnblock',
      options: [option.text('word', 'blockedWord', { ...wordOption, autocomplete: true })],
      async run(call) {
        await unblockWord(call, call.inputs.text('word') ?? '');
        await call.reply.tell(call.text.settings.unblocked);
      },
    },
    'reset-scores': {
      description: 'settingsReset',
      options: [option.user('user', 'resetUser')],
      run: askToReset,
    },
  },

  suggest: async (call) => (call.inputs.focused === 'word' ? call.settings.blocked : timeZones()),

  actions: {
    async 'reset-scores'(call) {
      await resetScores(call, call.args[0] || undefined);
      await call.reply.update(verdict(call.text.settings.wasReset));
    },
  },
};
