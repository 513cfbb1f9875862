import { PLAYERS, type Scene } from './scene.ts';

const HEADINGS = { hangman: 'Hangman', maze: 'Maze' } as const;

type Server = Scene['servers'][number];

/** What a server's `/leaderboard` and everyone's `/stats` say. */
export async function readStandings({ person }: Scene, { lobby }: Server) {
  const ask = async (name: string, command: string) => (await person(name).run(lobby, command).answer()).text;
  const [leaderboard, ...stats] = await Promise.all([
    ask('Ada', '/leaderboard'),
    ...PLAYERS.map((name) => ask(name, '/stats')),
  ]);
  return PLAYERS.map((name, at) => {
    const [hangman, maze] = Object.values(HEADINGS).map((heading) => {
      const section = new RegExp(`${heading}\\*\\* · ([\\d,]+) points?\nPlayed: (\\d+) · Won: (\\d+)`);
      const [, points = '0', played = 0, won = 0] = section.exec(stats[at] ?? '') ?? [];
      return { points: numberIn(points), record: { played: Number(played), won: Number(won) } };
    });
    return {
      name,
      leaderboard: numberIn(new RegExp(`${name} · ([\\d,]+) point`).exec(leaderboard)?.[1] ?? '0'),
      stats: (hangman?.points ?? 0) + (maze?.points ?? 0),
      hangman: hangman?.record,
      maze: maze?.record,
    };
  });
}

function numberIn(digits: string): number {
  return Number(digits.replaceAll(',', ''));
}

/** Where points paid differ from points earned, or a game was not counted exactly once. */
export function standingsMismatches(
  { lobby, ledger }: Server,
  standings: Awaited<ReturnType<typeof readStandings>>,
): string[] {
  return standings.flatMap((paid) => {
    const { name } = paid;
    const points = ledger.pointsOf(name);
    const [hangman, maze] = [ledger.recordOf(name, 'hangman'), ledger.recordOf(name, 'maze')];
    const earned = JSON.stringify({ name, leaderboard: points, stats: points, hangman, maze });
    if (earned === JSON.stringify(paid)) return [];
    return `${lobby.name}, standings\n  model: ${earned}\n  shown: ${JSON.stringify(paid)}`;
  });
}
