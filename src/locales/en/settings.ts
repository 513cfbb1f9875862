import { plural, relativeTime, type Wording } from '../wording.ts';

const count = plural('en');

type Named = { name: string };
type Counted = { n: number };

export const commands = {
  settings: "Manage this server's settings",
  settingsShow: 'Show the settings',
  settingsSet: 'Change one or more settings',
  settingsBlock: 'Keep words out of all games',
  settingsUnblock: 'Allow blocked words again',
  settingsReset: "Reset one player's scores, or everyone's",
  serverLanguage: 'The language of boards, and of the words to guess',
  timeZone: 'The server’s time zone, such as Europe/Rome. New dailies begin at midnight there',
  defaultDifficulty: 'The difficulty when a player does not choose one',
  mazeStyle: 'Show mazes as emoji or as plain text',
  missPause: 'Seconds that a player must wait after their miss in a shared game. 0 turns it off',
  dailyCap: 'The most points a player can win in a day from challenges, races and their own words or mazes',
  filter: 'Refuse offensive words in challenges, clues and saved names. On by default',
  blockedWord: 'A word or phrase, or several with commas between them',
  resetUser: "The player whose scores to reset. Leave it out to reset everyone's",
  moderate: 'Ban a player from the games, or remove a game',
  moderateBan: 'Stop a player from using this bot in this server',
  moderateUnban: 'Let a banned player play again',
  moderateRemove: 'Delete this channel’s game and its board, without showing the answer',
  moderatedUser: 'The player',
  banMinutes: 'How many minutes the ban lasts. Leave it out for a ban with no end',
  removedGame: 'Which game to remove',
};

type SettingsReason =
  | { code: 'blockListFull' | 'blockTooLong' | 'banListFull'; max: number }
  | { code: 'blockedWord' | 'blockedClue' | 'blockedName' | 'notBlocked' }
  | { code: 'badTimeZone' | 'unclearTimeZone' }
  | { code: 'banned' | 'banSelf' | 'banAdmin' | 'unbanSelf' | 'nothingToRemove' }
  | { code: 'bannedUntil'; until: number }
  | { code: 'notBanned'; name: string };

export const refusals: Wording<SettingsReason> = {
  blockListFull: ({ max }) =>
    `A server can block at most ${max} words, so none were added. Unblock some first.`,
  blockTooLong: ({ max }) =>
    `A blocked word or phrase can have at most ${max} characters, so none were added. Put commas between words.`,
  blockedWord: () => 'That answer has a word that is blocked on this server. Choose another.',
  blockedClue: () => 'That clue has a word that is blocked on this server. Change the clue.',
  blockedName: () => 'That name has a word that is blocked on this server. Choose another name.',
  notBlocked: () => 'That word is not blocked. `/settings show` lists those that are.',
  badTimeZone: () => 'That is not a time zone. Type a city and pick a suggestion, such as Europe/Rome.',
  unclearTimeZone: () =>
    'That short name can mean more than one time zone. Type a city and pick a suggestion, such as Europe/London.',
  banned: () => 'A moderator has banned you from this bot here. `/privacy` and `/help` still work.',
  bannedUntil: ({ until }) =>
    `A moderator has banned you from this bot here. You can play again ${relativeTime(until)}.`,
  banSelf: () => 'You cannot ban yourself.',
  banListFull: ({ max }) => `A server can ban at most ${max} players. Unban someone first.`,
  notBanned: ({ name }) => `${name} is not banned.`,
  nothingToRemove: () => 'This channel has no such game to remove.',
  banAdmin: () => 'Only an admin can ban an admin.',
  unbanSelf: () => 'You cannot lift your own ban. Ask another moderator.',
};

export const moderation = {
  banned: ({ name }: Named): string =>
    `${name} is banned from this bot here, until you use \`/moderate unban\`.`,
  bannedUntil: ({ name, time }: Named & { time: string }): string =>
    `${name} is banned from this bot here, and can play again ${time}.`,
  unbanned: ({ name }: Named): string => `${name} can play again.`,
  removed: 'The game was removed.',
  boardStays: 'The game was removed, but I could not delete its board. Please delete that message yourself.',
  which: 'This channel has more than one game. Which should be removed?',
};

export const settings = {
  title: 'Settings',
  language: 'Language',
  timeZone: 'Time zone',
  difficulty: 'Default difficulty',
  mazeStyle: 'Mazes',
  missPause: 'Pause after a miss',
  dailyCap: 'Daily cap',
  filter: 'Filter for offensive words',
  blockedWords: 'Blocked words',
  bannedPlayers: 'Banned players',
  on: 'On',
  off: 'Off',
  capHelp: 'The daily cap limits the points from challenges, races and players’ own words or mazes.',
  help: 'Change these with `/settings set`, `/settings block` and `/moderate`.',
  blocked: ({ n }: Counted): string =>
    count(n, {
      one: 'Blocked # word or phrase. It will not come up in new games here.',
      other: 'Blocked # words or phrases. They will not come up in new games here.',
    }),
  unblocked: ({ n }: Counted): string =>
    count(n, { one: '# word or phrase is allowed again.', other: '# words or phrases are allowed again.' }),
  confirmResetAll: 'Reset the points, records and best results of **everyone** here? This cannot be undone.',
  confirmResetOne: ({ name }: Named): string =>
    `Reset the points, record and best results of ${name}? This cannot be undone.`,
  wasReset: 'The scores were reset.',
};
