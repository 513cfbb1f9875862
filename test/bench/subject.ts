import assert from 'node:assert/strict';
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { type StandIn, startStandIn } from '../../src/playground/discord/stand-in.ts';
import { openStore, type Store } from '../../src/store/store.ts';
import { BUILT_CLI, standInEnv } from '../support/process.ts';

const PROGRAMS = {
  floor: new URL('processes/floor.js', import.meta.url),
  plain: new URL('processes/plain.js', import.meta.url),
  hangmaze: BUILT_CLI,
};
const PROBE = new URL('processes/probe.js', import.meta.url).href;
const QUIET = { forMs: 250, cpuMs: 10 };

export type Program = keyof typeof PROGRAMS;

export interface Usage {
  readonly cpuMs: number;
  /** How long its event loop has been at work. */
  readonly busyMs: number;
  /** Resident memory, in bytes. */
  readonly rss: number;
  /** What survives a full collection, if one was asked for. */
  readonly heap?: number;
}

/** A measured program, with a stand-in and a scratch folder of its own. */
export class Subject {
  readonly discord: StandIn;
  readonly sqliteFile: string;
  /** Requests to Discord so far. */
  calls = 0;
  readonly #program: Program;
  readonly #folder: string;
  readonly #databaseUrl: string;
  #child: ChildProcess | undefined;

  constructor(program: Program, discord: StandIn, folder: string, databaseUrl?: string) {
    this.#program = program;
    this.discord = discord;
    this.#folder = folder;
    this.sqliteFile = join(folder, 'bench.sqlite');
    this.#databaseUrl = databaseUrl ?? `sqlite://${this.sqliteFile}`;
    // This sees every request without the cost of logging it.
    discord.faults.latency = () => {
      this.calls++;
      return 0;
    };
  }

  /** Resolves to the milliseconds from launch to ready. */
  async start(): Promise<number> {
    const began = performance.now();
    this.#child = fork(PROGRAMS[this.#program], {
      cwd: this.#folder,
      env: { ...standInEnv(this.discord), DATABASE_URL: this.#databaseUrl },
      execArgv: ['--expose-gc', '--import', PROBE],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    const { stdout } = this.#child;
    assert(stdout);
    await new Promise<void>((resolve, reject) => {
      createInterface(stdout)
        .on('line', (line) => {
          if (line.includes('Ready as')) resolve();
          else if (!/^Invite|"level":"info"/.test(line)) console.error(line);
        })
        .on('close', () => reject(new Error(`${this.#program} ended before it was ready`)));
    });
    return performance.now() - began;
  }

  async usage(question: 'use' | 'collect' = 'use'): Promise<Usage> {
    assert(this.#child?.connected, `${this.#program} is not running`);
    this.#child.send(question);
    const [usage] = await once(this.#child, 'message');
    return usage;
  }

  /** Waits for background work to end. `rss` is read before the collection that gives `heap`. */
  async memoryAtRest(): Promise<Usage> {
    for (;;) {
      const before = await this.usage();
      await sleep(QUIET.forMs);
      if ((await this.usage()).cpuMs - before.cpuMs < QUIET.cpuMs) return this.usage('collect');
    }
  }

  /** Gives no chance to flush, so what is in the database afterwards was saved before it was shown. */
  async kill(): Promise<void> {
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'exit');
  }

  /** Only while the program is not running: a store has one owner. */
  async withStore<T>(work: (store: Store) => Promise<T>): Promise<T> {
    const store = await openStore(this.#databaseUrl);
    try {
      return await work(store);
    } finally {
      await store.close();
    }
  }

  async remove(): Promise<void> {
    await this.kill();
    await this.discord.close();
    await rm(this.#folder, { recursive: true, force: true });
  }
}

const subjects: Subject[] = [];

interface SubjectOptions {
  readonly databaseUrl?: string;
  /** How many interactions the stand-in keeps, and messages in a channel. */
  readonly history?: number;
}

export async function createSubject(
  program: Program,
  { databaseUrl, history = 200 }: SubjectOptions = {},
): Promise<Subject> {
  const discord = await startStandIn({ logRequests: false, history, patienceMs: 60_000 });
  const folder = await mkdtemp(join(tmpdir(), 'hangmaze-bench-'));
  const subject = new Subject(program, discord, folder, databaseUrl);
  subjects.push(subject);
  return subject;
}

export async function startSubject(program: Program, options?: SubjectOptions): Promise<Subject> {
  const subject = await createSubject(program, options);
  await subject.start();
  return subject;
}

export async function removeSubjects(): Promise<void> {
  for (const subject of subjects.splice(0)) await subject.remove();
}
