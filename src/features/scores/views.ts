import { type Actions, arg, idsOf } from '../../bot/action.ts';
import { input } from '../../bot/inputs.ts';
import { nameOf, pageButtons, scorerLine, tableFoot } from '../../bot/lists.ts';
import { button, type Message, panel, row } from '../../discord/message.ts';
import { bold, directed, dotted, lines, small } from '../../discord/text.ts';
import { PERIODS } from '../../engine/calendar.ts';
import type { Leaderboard } from '../../engine/scores/leaderboard.ts';
import type { Tally, TurnoutWeek } from '../../engine/scores/records.ts';
import type { Standing } from '../../engine/scores/streaks.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import { GAME_NAMES, type GameName } from '../../store/fields.ts';

export const SCORE_ACTIONS = {
  leaderboard: {
    args: { game: input.oneOf(['all', ...GAME_NAMES]), period: input.oneOf(PERIODS), page: arg.page },
    access: 'group',
  },
  'server-stats': { args: {}, access: 'admin' },
} satisfies Actions;

const scoreAction = idsOf(SCORE_ACTIONS);

export function leaderboardMessage(text: Catalogue, board: Leaderboard): Message {
  const { game, period, rows } = board;
  const table = lines(...rows.map((scorer) => scorerLine(text, scorer)), tableFoot(text, board));
  return panel(
    `🏆 ${text.scores.leaderboard}`,
    lines(
      small(dotted(text.names.games[game], text.names.periods[period])),
      rows.length > 0 ? directed(table) : text.scores.empty,
    ),
    ...pageButtons(text, board, (page) => scoreAction('leaderboard', { game, period, page })),
  );
}

export interface GameStats extends Tally {
  readonly game: GameName;
  /** The daily streak as it stands today. */
  readonly standing: Standing;
}

export function statsMessage(
  text: Catalogue,
  name: string,
  games: readonly GameStats[],
  others: readonly string[],
  isForAdmin: boolean,
): Message {
  const { scores } = text;
  const sections = games.map((stats) =>
    lines(
      '',
      dotted(bold(text.names.games[stats.game]), text.amounts.points({ n: stats.points })),
      scores.played(stats),
      scores.streak({ n: stats.streak, best: stats.bestStreak }),
      scores.dailyStreak({ n: stats.standing.streak, best: stats.daily.best }),
      stats.standing.freezes > 0 && `🧊 ${text.streaks.freezes({ n: stats.standing.freezes })}`,
      stats.won > 0 && scores.againstPar({ average: stats.overPar / stats.won }),
    ),
  );
  // The name is in the description, where escapes work the same as in any message.
  const heading = `### 📊 ${scores.statsOf({ name: nameOf(text, name) })}`;
  return panel(
    undefined,
    lines(
      heading,
      ...sections,
      ...others.map((part) => lines('', part)),
      games.length + others.length === 0 && scores.noGames,
    ),
    ...(isForAdmin ? [row(button(scoreAction('server-stats'), { label: text.buttons.serverStats }))] : []),
  );
}

const LONGEST_BAR = 10;

/** A server's last weeks, for its admins. */
export function turnoutMessage(text: Catalogue, weeks: readonly TurnoutWeek[]): Message {
  const { turnout: words } = text;
  // A hangman duel has a venue of its own.
  const names: Record<string, string> = { ...text.names.games, ...words.kinds, turns: words.kinds.duel };
  const most = Math.max(1, ...weeks.map(({ players }) => players));
  const sections = weeks.map(({ week, players, newcomers, games }) => {
    const bar = '█'.repeat(Math.ceil((LONGEST_BAR * players) / most)).padEnd(LONGEST_BAR, '░');
    const counts = new Map<string, number>();
    for (const [kind, n] of Object.entries(games)) {
      const name = names[kind] ?? kind;
      counts.set(name, (counts.get(name) ?? 0) + n);
    }
    const kinds = [...counts].sort(([, a], [, b]) => b - a);
    return lines(
      dotted(bold(week), text.amounts.players({ n: players })),
      `\`${bar}\``,
      players > 0 && small(words.players({ n: newcomers, count: players - newcomers })),
      kinds.length > 0 && small(dotted(...kinds.map(([name, n]) => `${name} ${n}`))),
    );
  });
  return panel(`📊 ${words.title}`, directed(lines(...sections)));
}
