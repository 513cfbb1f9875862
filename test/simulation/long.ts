import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startStandIn } from '../../src/playground/discord/stand-in.ts';
import { type Dice, diceFor } from './dice.ts';
import { PATIENT } from './host.ts';
import { processHost } from './process-host.ts';
import { Simulation, type Weather } from './simulation.ts';

const TROUBLES: Weather[] = ['restart', 'locked', 'full', 'scoresRefused', 'endingsRefused'];

function* forecast(dice: Dice, kills: number): Generator<Weather> {
  for (let kill = 0; kill < kills; kill++) {
    for (let waves = dice.between(2, 12); waves > 0; waves--)
      yield dice.percent(8) ? dice.pick(TROUBLES) : 'calm';
    yield 'kill';
  }
}

function report(seed: string, { counts, finished, mismatches }: Simulation): void {
  const ended = (how: string) => finished.filter(({ ending }) => ending === how).length;
  const rows = {
    Seed: seed,
    Actions: `${counts.actions} (${counts.duplicates} delivered again)`,
    'Games finished': `${finished.length} (${ended('won')} won, ${ended('lost')} lost, ${ended('stopped')} given up)`,
    'Store faults': `${counts.storeFaults} (${counts.turnedDown} actions turned down)`,
    'Clean restarts': counts.restarts,
    'Kills (SIGKILL)': counts.kills,
    '  with a move in flight': counts.killsOnMove,
    '  with a finishing move in flight': counts.killsOnFinish,
    '  with a finish saved, not yet shown': counts.killsOnSavedFinish,
    Mismatches: mismatches.length,
  };
  for (const [name, value] of Object.entries(rows)) console.log(`${name.padEnd(38)}${value}`);
  for (const mismatch of mismatches) console.log(`\n${mismatch}`);
}

const { values } = parseArgs({ options: { seed: { type: 'string' }, kills: { type: 'string' } } });
const { seed = String(randomInt(1_000_000)), kills = '100' } = values;
if (!/^[1-9]\d*$/.test(kills)) {
  console.error(`--kills takes a whole number from 1, not "${kills}".`);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'hangmaze-'));
const discord = await startStandIn(PATIENT);
const host = processHost(discord, folder);
try {
  const simulation = await Simulation.start(discord, host, seed);
  await simulation.run(forecast(diceFor(`weather ${seed}`), Number(kills))).catch((error: unknown) => {
    simulation.mismatches.push(`The run broke off: ${String(error)}\n${host.takeLog().text}`);
  });
  report(seed, simulation);
  process.exitCode = simulation.mismatches.length > 0 ? 1 : 0;
} finally {
  await host.kill?.();
  await discord.close();
  rmSync(folder, { recursive: true, force: true });
}
