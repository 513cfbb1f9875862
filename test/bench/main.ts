// npm run bench -- [--only PART] [--quick] [--database URL]
import { availableParallelism, cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { contests } from './parts/contests.ts';
import { cup } from './parts/cup.ts';
import { dueWork } from './parts/due-work.ts';
import { floods } from './parts/floods.ts';
import { memory } from './parts/memory.ts';
import { presses } from './parts/presses.ts';
import { rankings } from './parts/rankings.ts';
import { sizes } from './parts/sizes.ts';
import { start } from './parts/start.ts';
import { storage } from './parts/storage.ts';
import { study } from './parts/study.ts';
import { typed } from './parts/typed.ts';
import { uploads } from './parts/uploads.ts';
import { type Findings, figure, type Options, table, type Verdict, verdictsTable } from './report.ts';
import { removeSubjects } from './subject.ts';

const PARTS: Record<string, (options: Options) => Promise<Findings>> = {
  presses,
  typed,
  sizes,
  rankings,
  contests,
  cup,
  'due-work': dueWork,
  uploads,
  floods,
  study,
  memory,
  start,
  storage,
};

const USAGE = `Usage: npm run bench -- [OPTIONS]

  --only PART     One of ${Object.keys(PARTS).join(', ')}; may be repeated
  --quick         Fewer and shorter rounds: a check that it works, not a measurement
  --database URL  Run the presses alone, on a PostgreSQL database that no bot is using`;

function readArguments(): { parts: string[]; options: Options } {
  const { values } = parseArgs({
    options: {
      only: { type: 'string', multiple: true },
      quick: { type: 'boolean', default: false },
      database: { type: 'string' },
    },
  });
  const { quick, database, only = database ? ['presses'] : Object.keys(PARTS) } = values;
  for (const part of only) {
    if (!Object.hasOwn(PARTS, part)) throw new Error(`There is no part "${part}".`);
    if (database && part !== 'presses') throw new Error(`The part "${part}" runs on SQLite only.`);
  }
  return { parts: only, options: { quick, database, warmUps: quick ? 1 : 2, rounds: quick ? 3 : 5 } };
}

function machine({ rounds, quick }: Options): string {
  const hardware = `${availableParallelism()} × ${cpus()[0]?.model.trim()}, ${figure(totalmem() / 2 ** 30)} GiB`;
  const system = `${process.platform} ${process.arch}`;
  const method = `medians of at least ${rounds}${quick ? ' short' : ''} rounds`;
  return table(['Hardware', 'System', 'Node', 'Figures'], [[hardware, system, process.version, method]]);
}

/** The other parts still run. */
function failed(part: string, error: unknown): Findings {
  console.error(error);
  process.exitCode = 1;
  const verdict = { measure: `The part "${part}"`, target: 'runs', measured: 'failed', met: false };
  return { title: `${part}: failed`, blocks: [], verdicts: [verdict] };
}

async function run({ parts, options }: ReturnType<typeof readArguments>): Promise<void> {
  console.log(`# Benchmark\n\n${machine(options)}\n`);
  const verdicts: Verdict[] = [];
  for (const [name, part] of Object.entries(PARTS)) {
    if (!parts.includes(name)) continue;
    const began = performance.now();
    const findings = await part(options)
      .catch((error: unknown) => failed(name, error))
      .finally(removeSubjects);
    console.log(`## ${findings.title}\n\n${findings.blocks.join('\n\n')}\n`);
    console.error(`(${name} took ${figure((performance.now() - began) / 1000)} s)\n`);
    verdicts.push(...findings.verdicts);
  }
  if (verdicts.length > 0) console.log(`## Targets\n\n${verdictsTable(verdicts)}`);
}

function argumentsOrExit(): ReturnType<typeof readArguments> {
  try {
    return readArguments();
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}

await run(argumentsOrExit());
