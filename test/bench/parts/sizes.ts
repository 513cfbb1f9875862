import { inTurns, type Load } from '../measure.ts';
import { assertSaved, campaign, lanesOf, seatPlayers, walkedMaze } from '../players.ts';
import { atMost, type Findings, figure, type Options, resultsTable } from '../report.ts';
import { startSubject } from '../subject.ts';

interface Games {
  readonly maze: Load;
  readonly campaign: Load;
  finish(): Promise<void>;
}

/** Each size has its own process, so that the small games do not pay for the large ones' heap. */
async function gamesOf(side: number, rounds: number, acts: number): Promise<Games> {
  const subject = await startSubject('hangmaze');
  const walkers = await seatPlayers(subject, walkedMaze(side));
  const guessers = await seatPlayers(subject, campaign(rounds));
  return {
    maze: { name: `${side} × ${side} maze, all walked`, subject, lanes: lanesOf(walkers), acts },
    campaign: { name: `${figure(rounds)}-round campaign`, subject, lanes: lanesOf(guessers), acts },
    async finish() {
      await subject.kill();
      await subject.withStore(async (store) => {
        await assertSaved(store, 'maze', walkers);
        await assertSaved(store, 'hangman', guessers);
      });
    },
  };
}

export async function sizes(options: Options): Promise<Findings> {
  const acts = options.quick ? 25 : 50;
  const small = await gamesOf(13, 100, acts);
  const large = await gamesOf(255, 10_000, acts);
  const results = await inTurns(
    { smallMaze: small.maze, largeMaze: large.maze, short: small.campaign, long: large.campaign },
    options,
  );
  await small.finish();
  await large.finish();

  const { smallMaze, largeMaze, short, long } = results;
  return {
    title: 'Moves in small and large games',
    blocks: [resultsTable(results)],
    verdicts: [
      atMost('CPU per move in a 255 × 255 maze, against 13 × 13', largeMaze.cpuMs / smallMaze.cpuMs, 1.5),
      atMost('CPU per move in a 10,000-round campaign, against 100', long.cpuMs / short.cpuMs, 1.5),
    ],
  };
}
