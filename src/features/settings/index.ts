import { type Actions, idsOf } from '../../bot/action.ts';
import { confirmation } from '../../bot/asking.ts';
import type { Call } from '../../bot/call.ts';
import { answering } from '../../bot/command.ts';
import { damageMessage } from '../../bot/failure.ts';
import { type Feature, featuresOf } from '../../bot/feature.ts';
import { input, optional } from '../../bot/inputs.ts';
import { nameOf } from '../../bot/lists.ts';
import { type Message, panel, verdict } from '../../discord/message.ts';
import { bold, lines, small } from '../../discord/text.ts';
import { zoneChangeTo } from '../../engine/calendar.ts';
import { refuse } from '../../engine/refusal.ts';
import { resetScores } from '../../engine/scores/leaderboard.ts';
import { countBans } from '../../engine/settings/bans.ts';
import type { MazeStyle, Settings, StoredSettings } from '../../engine/settings/records.ts';
import { changeSettings, readSettings } from '../../engine/settings/settings.ts';
import { isUnclearAbbreviation, knownTimeZone, presentNameOf } from '../../engine/settings/time-zones.ts';
import type { Person } from '../../store/fields.ts';

const SETTINGS_ACTIONS = {
  /** Without a user, everyone's. */
  'reset-scores': { args: { user: optional(input.text) }, access: 'admin', isOpenToBanned: true },
} satisfies Actions;

const settingsAction = idsOf(SETTINGS_ACTIONS);

/** The options of `/settings set`. */
interface SettingsAsked extends Pick<StoredSettings, 'language' | 'difficulty' | 'filter'> {
  readonly timezone?: string;
  readonly 'maze-style'?: MazeStyle;
  readonly 'miss-pause'?: number;
  readonly 'daily-cap'?: number;
}

function settingsMessage(call: Call, settings: Settings, others: [label: string, value: string][]): Message {
  const { names, amounts, settings: labels } = call.text;
  const { language, timeZone, difficulty, mazeStyle, missPause, dailyCap, blocked, filter } = settings;
  const values = [
    [labels.language, names.languages[language]],
    [labels.timeZone, `\`${presentNameOf(timeZone)}\``],
    [labels.difficulty, names.difficulties[difficulty]],
    [labels.mazeStyle, names.mazeStyles[mazeStyle]],
    [labels.missPause, missPause > 0 ? amounts.seconds({ n: missPause }) : labels.off],
    [labels.dailyCap, amounts.points({ n: dailyCap })],
    ...others,
    [labels.filter, filter ? labels.on : labels.off],
    [labels.blockedWords, blocked.length],
    [labels.bannedPlayers, countBans(call, settings)],
  ];
  return {
    ...panel(
      `⚙️ ${labels.title}`,
      lines(
        ...values.map(([label, value]) => `${bold(`${label}:`)} ${value}`),
        small(labels.capHelp),
        small(labels.help),
      ),
    ),
    // A file, so that nobody has to look at them to check the time zone.
    files: blocked.length > 0 ? [{ name: 'blocked-words.txt', text: `${blocked.join('\n')}\n` }] : undefined,
  };
}

async function tellSettings(call: Call, settings: Settings): Promise<void> {
  const others = featuresOf(call).flatMap((feature) => feature.setting?.({ ...call, settings }) ?? []);
  await call.reply.tell(settingsMessage(call, settings, await Promise.all(others)));
}

export async function showSettings(call: Call): Promise<void> {
  // Read again: the router lets this command through with defaults when the record is damaged.
  await tellSettings(call, await readSettings(call.play.store, call.scope, call.settings.language));
  // Damage that only scans and due work meet has no other way to reach an admin.
  const [damaged] = call.play.store.damagedIn(call.scope);
  if (damaged) await call.reply.tell(damageMessage(call, damaged));
}

function acceptZone(typed: string): string {
  const name = typed.trim().replaceAll(' ', '_');
  return (
    knownTimeZone(name) ?? refuse({ code: isUnclearAbbreviation(name) ? 'unclearTimeZone' : 'badTimeZone' })
  );
}

export async function setSettings(call: Call, values: SettingsAsked): Promise<void> {
  const timeZone = values.timezone === undefined ? undefined : acceptZone(values.timezone);
  const changes = {
    language: values.language,
    timeZone,
    zoneChange: timeZone === undefined ? undefined : zoneChangeTo(call, timeZone),
    difficulty: values.difficulty,
    mazeStyle: values['maze-style'],
    missPause: values['miss-pause'],
    dailyCap: values['daily-cap'],
    filter: values.filter,
  };
  const changed = await changeSettings(call, async (_, tx) => {
    if (timeZone) for (const feature of featuresOf(call)) await feature.onZoneChange?.(tx, call);
    return changes;
  });
  await tellSettings(call, changed);
}

export function askToReset({ reply, text }: Call, { user }: { user?: Person }): Promise<void> {
  const { confirmResetOne, confirmResetAll } = text.settings;
  const question = user ? confirmResetOne({ name: bold(nameOf(text, user.name)) }) : confirmResetAll;
  return reply.tell(confirmation(text, question, settingsAction('reset-scores', { user: user?.id })));
}

export const settingsFeature = {
  actions: answering(SETTINGS_ACTIONS, {
    async 'reset-scores'(call, { user }) {
      await resetScores(call, user);
      await call.reply.update(verdict(call.text.settings.wasReset));
    },
  }),
} satisfies Feature;
