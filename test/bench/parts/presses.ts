import type { Store } from '../../../src/store/store.ts';
import { CHANNELS, inTurns } from '../measure.ts';
import {
  assertSaved,
  campaign,
  constantBoard,
  constantKeyboard,
  lanesOf,
  mediumMaze,
  type Player,
  scopeOf,
  seatPlayers,
} from '../players.ts';
import { atLeast, atMost, type Findings, figure, type Options, resultsTable } from '../report.ts';
import { startSubject } from '../subject.ts';

/** Work comes in bursts, so the stand-in holds presses up well before it is busy all the time. */
const SATURATED = 0.8;

/** A database that was named on the command line outlives the run. */
async function removeGames(store: Store, players: readonly Player[]): Promise<void> {
  await store.transact('bench', async (tx) => {
    for (const scope of new Set(players.map(({ board }) => scopeOf(board.channel)))) {
      for await (const [path] of store.texts(`${scope}:`)) tx.remove({ path });
    }
  });
}

export async function presses(options: Options): Promise<Findings> {
  const acts = options.quick ? 20 : 60;
  const floorBot = await startSubject('floor');
  const plainBot = await startSubject('plain');
  const bot = await startSubject('hangmaze', { databaseUrl: options.database });
  const walkers = await seatPlayers(bot, mediumMaze);
  const guessers = await seatPlayers(bot, campaign(300));
  const floorLanes = lanesOf(await seatPlayers(floorBot, constantBoard));
  const keyboardBot = await startSubject('floor');
  const keyboardLanes = lanesOf(await seatPlayers(keyboardBot, constantKeyboard));
  const plainLanes = lanesOf(await seatPlayers(plainBot, constantBoard));

  const results = await inTurns(
    {
      floor: { name: 'Floor', subject: floorBot, lanes: floorLanes, acts },
      keyboard: { name: 'Floor, with a keyboard', subject: keyboardBot, lanes: keyboardLanes, acts },
      plain: { name: 'Plain', subject: plainBot, lanes: plainLanes, acts: acts / 2 },
      maze: { name: 'Maze', subject: bot, lanes: lanesOf(walkers), acts },
      hangman: { name: 'Hangman', subject: bot, lanes: lanesOf(guessers), acts },
    },
    // A bot is still compiling its code after 5,000 presses, and many short rounds share the machine's slow spells.
    { warmUps: 4 * options.warmUps, rounds: 3 * options.rounds },
  );
  await bot.kill();
  await bot.withStore(async (store) => {
    await assertSaved(store, 'maze', walkers);
    await assertSaved(store, 'hangman', guessers);
    await removeGames(store, [...walkers, ...guessers]);
  });

  const { floor, keyboard, plain, maze, hangman } = results;
  const calls = Math.max(maze.calls, hangman.calls);
  const limited = Object.values(results).filter(({ standInBusy }) => standInBusy > SATURATED);
  const warning = `The stand-in was near its own limit for: ${limited.map(({ name }) => name).join(', ')}. Those rates understate the bots; CPU is the fairer comparison.`;
  return {
    title: `Presses in ${CHANNELS} channels, on ${options.database?.startsWith('postgres') ? 'PostgreSQL' : 'SQLite'}`,
    blocks: [resultsTable(results), ...(limited.length > 0 ? [warning] : [])],
    verdicts: [
      atLeast('Maze presses a second, against the floor', maze.perSecond / floor.perSecond, 0.8),
      atLeast('Hangman presses a second, against the floor', hangman.perSecond / floor.perSecond, 0.8),
      // The stand-in sets the pace, and a keyboard takes it longer whichever bot sends it.
      atLeast(
        'Hangman presses a second, against the floor with a keyboard',
        hangman.perSecond / keyboard.perSecond,
        0.8,
      ),
      atLeast(
        'Hangman presses in a second of the event loop, against the floor',
        floor.busyMs / hangman.busyMs,
        0.8,
      ),
      atLeast('Maze presses a second, against plain', maze.perSecond / plain.perSecond, 3),
      atMost('CPU per maze press, against the floor', maze.cpuMs / floor.cpuMs, 1.3),
      atMost('CPU per hangman press, against the floor', hangman.cpuMs / floor.cpuMs, 1.3),
      { measure: 'Calls to Discord per press', target: '1', measured: figure(calls, 2), met: calls === 1 },
    ],
  };
}
