import { plural } from '../wording.ts';

const count = plural('en');

type Named = { name: string };
type Counted = { n: number };

export const scores = {
  leaderboard: 'Leaderboard',
  empty: 'Nobody has points here yet. Win a game to be first!',
  ownRank: ({ rank, points }: { rank: number; points: string }): string =>
    `Your rank: ${rank}, with ${points}`,
  unranked: 'You have no points here yet.',
  page: ({ page, pages }: { page: number; pages: number }): string => `Page ${page}/${pages}`,
  statsOf: ({ name }: Named): string => `Record of ${name}`,
  noGames: 'No finished games yet.',
  played: ({ played, won }: { played: number; won: number }): string => `Played: ${played} · Won: ${won}`,
  streak: ({ n, best }: Counted & { best: number }): string => `Wins in a row: ${n} (best ${best})`,
  dailyStreak: ({ n, best }: Counted & { best: number }): string => `Daily streak: ${n} (best ${best})`,
  againstPar: ({ average }: { average: string }): string => `Average win against par: ${average}`,
};

export const packs = {
  readCampaign: ({ n }: Counted): string =>
    `Read a campaign of ${count(n, { one: '# round', other: '# rounds' })}.`,
  readWords: ({ n }: Counted): string => `Read a list of ${count(n, { one: '# word', other: '# words' })}.`,
  withClues: ({ n }: Counted): string => count(n, { one: '# has a clue.', other: '# have clues.' }),
  blocked: ({ n }: Counted): string =>
    count(n, {
      one: 'Left out # word that is blocked here.',
      other: 'Left out # words that are blocked here.',
    }),
  added: ({ name }: Named): string =>
    `Added the pack ${name}. Anyone can play it with \`/hangman start pack:\`.`,
  replaced: ({ name }: Named): string => `Replaced the pack ${name}.`,
  removed: ({ name }: Named): string => `Removed the pack ${name}.`,
  exported: ({ name }: Named): string => `Here is the pack ${name}.`,
  title: 'Word packs',
  empty: 'No packs yet. `/pack add` keeps a word list or campaign for this server.',
  quota: (quota: { n: number; max: number; used: string; mebibytes: number }): string =>
    `Packs: ${quota.n} of ${quota.max} · ${quota.used} of ${quota.mebibytes} MiB`,
};

export const settings = {
  title: 'Settings',
  language: 'Language',
  timeZone: 'Time zone',
  difficulty: 'Default difficulty',
  mazeStyle: 'Mazes',
  missPause: 'Pause after a miss',
  dailyCap: 'Daily cap',
  blockedWords: 'Blocked words',
  off: 'Off',
  help: 'Change these with `/settings set` and `/settings block`.',
  blocked: 'Blocked. It will not come up in any new game here.',
  unblocked: 'That word is allowed again.',
  confirmResetAll: 'Reset the points, records and best results of **everyone** here? This cannot be undone.',
  confirmResetOne: ({ name }: Named): string =>
    `Reset the points, record and best results of ${name}? This cannot be undone.`,
  wasReset: 'The scores were reset.',
  cancelled: 'Nothing was changed.',
};

export const privacy = {
  exported: 'This file has everything stored about you here. Times are milliseconds since 1970.',
  confirm:
    'Delete your scores, streaks, results and private games here? Shared games, saved mazes and packs stay, without your name. This cannot be undone.\nIf you entered an open contest or used some of your daily cap, a marker under a hash of your id stays until midnight, so that deleting gives nobody a second go.',
  deleted: 'Your data here has been deleted.',
};

export const help = {
  title: 'Hangman and mazes',
  hangman:
    '`/hangman start` picks a word: tap the letters, or type `/guess`. Attach your own list or campaign as `config`, or set a word for friends with `/hangman challenge`.',
  maze: '`/maze new` makes a maze: tap the arrows, or type `/move`, until you reach the door. `/maze menu` lets you draw, save and load your own.',
  contestsTitle: 'Dailies and races',
  contests:
    '`/hangman daily` and `/maze daily` give everyone the same puzzle until midnight. `/hangman race` and `/maze race` open one for a few minutes.',
  scoresTitle: 'Points',
  scores:
    'Anyone may move, and a win is shared by what each did. Harder puzzles and play close to par pay more. See `/leaderboard` and `/stats`.',
  more: 'Lost the board? `/hangman show` or `/maze show`. Admins have `/settings` and `/pack`; your data is under `/privacy`.',
};
