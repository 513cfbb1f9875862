import pMap from 'p-map';
import { HOUR, MINUTE } from '../../games/time.ts';
import { complete, dueKind, indexFrom, isScheduled, type Job, parseIndexId } from '../../store/agenda.ts';
import { UnreadableRecord } from '../../store/errors.ts';
import { parsePath, serverLock } from '../../store/kind.ts';
import type { Play } from '../contract.ts';

const LOOK_EVERY_MS = 1000;
const RETRY_AFTER = MINUTE;
const END_OF_TIME = 10 ** 15 - 1;
const PAGE_ROWS = 100;

/** A crash can cut a run short, and it is then run again: what must happen once, the task records itself. */
export interface Task {
  /** Resolves to when the job is next due, if ever. One that throws is tried again a minute later. */
  run(job: Required<Job> & { at: number }): Promise<number | undefined>;
  readonly atOnce: number;
  /** No job is rightly set further ahead than this. One that is was set by a wrong clock, and is run now. */
  readonly furthest?: number;
  /** It acts in a server as the bot, and so waits while the server is another application's. */
  readonly needsBot?: true;
}

interface Lane {
  readonly name: string;
  readonly task: Task;
  /** Nothing in the index is due before this. */
  wakeAt: number;
  draining?: Promise<void>;
}

/** Runs the jobs of this process's servers. Each task has a lane, so a slow one holds up no other. */
export class DueWork {
  readonly #play: Play;
  readonly #report: (error: unknown) => void;
  readonly #lanes: Lane[];
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;
  #lookedAt = 0;

  constructor(play: Play, tasks: Record<string, Task>, report: (error: unknown) => void) {
    this.#play = play;
    this.#report = report;
    this.#lanes = Object.entries(tasks).map(([name, task]) => ({ name, task, wakeAt: 0 }));
    play.store.watch(dueKind, ({ id }, isAdded) => {
      const { task, at } = parseIndexId(id);
      const lane = this.#lanes.find(({ name }) => name === task);
      if (lane && isAdded) lane.wakeAt = Math.min(lane.wakeAt, at);
    });
  }

  /** It reads the clock and not a timer's length, so that a machine's sleep or a changed clock is no matter. */
  start(): void {
    this.#timer = setInterval(() => void this.#look(), LOOK_EVERY_MS).unref();
    void this.#look();
  }

  /** Resolves once all that is due by now has run. */
  async catchUp(): Promise<void> {
    await this.#idle();
    await this.#look();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#timer);
    await this.#idle();
  }

  async #idle(): Promise<void> {
    for (const lane of this.#lanes) await lane.draining;
  }

  #look(): Promise<void> {
    const now = this.#play.now();
    const wasSetBack = now < this.#lookedAt;
    this.#lookedAt = now;
    for (const lane of this.#lanes) {
      if (wasSetBack) lane.wakeAt = 0;
      if (lane.wakeAt > now) continue;
      lane.draining ??= this.#drain(lane, now).finally(() => {
        lane.draining = undefined;
      });
    }
    return this.#idle();
  }

  async #drain(lane: Lane, now: number): Promise<void> {
    const { name, task } = lane;
    lane.wakeAt = END_OF_TIME;
    try {
      const run = (job: Job & { at: number }): Promise<void> => this.#run(task, job);
      await pMap(this.#jobs(name, 0, now + 1), run, { concurrency: task.atOnce });
      if (task.furthest)
        await pMap(this.#jobs(name, now + task.furthest, END_OF_TIME), run, { concurrency: task.atOnce });
      const [next] = await this.#play.store.pathsBetween(
        indexFrom(name, now + 1),
        indexFrom(name, END_OF_TIME),
        1,
      );
      if (next) lane.wakeAt = Math.min(lane.wakeAt, parseIndexId(parsePath(next)?.id ?? '').at);
    } catch (error) {
      this.#report(error);
      lane.wakeAt = now + RETRY_AFTER;
    }
  }

  async *#jobs(task: string, from: number, until: number): AsyncGenerator<Job & { at: number }> {
    const { store } = this.#play;
    for (let after: string | undefined = indexFrom(task, from); after && !this.#isStopped; ) {
      const paths: string[] = await store.pathsBetween(after, indexFrom(task, until), PAGE_ROWS);
      yield* paths
        .map((path) => parseIndexId(parsePath(path)?.id ?? ''))
        .filter(({ scope }) => store.owns(scope));
      after = paths[PAGE_ROWS - 1];
    }
  }

  async #run(task: Task, job: Job & { at: number }): Promise<void> {
    if (this.#isStopped) return;
    const { store, now } = this.#play;
    // It may have been moved or cancelled since its row was read.
    const isCurrent = await store.transact(serverLock(job.scope), (tx) => isScheduled(tx, job));
    const retryLater = (error: unknown): number => {
      this.#report(error);
      // Damage waits for an admin.
      return now() + (error instanceof UnreadableRecord ? HOUR : RETRY_AFTER);
    };
    const next = isCurrent ? await task.run({ subject: '', ...job }).catch(retryLater) : undefined;
    await store.transact(serverLock(job.scope), (tx) => complete(tx, job, next));
  }
}
