import { z } from 'zod';
import { DIFFICULTIES } from '../../games/hangman/state.ts';
import { LANGUAGES } from '../../games/language.ts';
import { int, text, time } from '../../store/fields.ts';
import { kind, type People, pseudonym } from '../../store/kind.ts';

const MAZE_STYLES = ['emoji', 'text'] as const;
export type MazeStyle = (typeof MAZE_STYLES)[number];

const settings = z.object({
  language: z.enum(LANGUAGES),
  timeZone: text,
  difficulty: z.enum(DIFFICULTIES),
  mazeStyle: z.enum(MAZE_STYLES),
  missPause: int,
  dailyCap: int,
  blocked: z.array(text),
  filter: z.boolean(),
  zoneChange: z.object({ from: text, to: text }).optional(),
  /** By the player's pseudonym. They are kept here since every interaction reads this record anyway. */
  bans: z.record(text, z.object({ since: time, until: time.optional() })).optional(),
});
export type Settings = z.infer<typeof settings>;
export type StoredSettings = Partial<Settings>;

const bannedPlayers: People<StoredSettings> = {
  section: 'bans',
  outlastsDeletion: true,
  about: ({ bans }, user, { scope }) => [bans?.[pseudonym(scope, user)] ?? []].flat(),
  without(record, user, { scope }) {
    const { [pseudonym(scope, user)]: _, ...bans } = record.bans ?? {};
    return { ...record, bans };
  },
};

export const settingsKind = kind({
  name: 'settings',
  schema: settings.partial(),
  keep: 'until deleted',
  people: bannedPlayers,
});
