import { type ChildProcess, fork } from 'node:child_process';
import { setPriority } from 'node:os';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Answer, FileKind, FileToRead, ResultOf } from './file-kinds.ts';

const EXTENSION = extname(import.meta.url);
const MAIN = fileURLToPath(new URL(`./worker-main${EXTENSION}`, import.meta.url));
/** Run from source, as the tests and `npm run dev` are, it needs a loader. */
const LOADER = EXTENSION === '.ts' ? ['--import', 'tsx'] : [];

export interface WorkerLimits {
  readonly timeoutMs: number;
  readonly heapMiB: number;
  /** How long it waits for another file before it ends and gives its memory back. */
  readonly idleMs: number;
  /** As for `nice`: higher gives way to other work. */
  readonly priority: number;
}

/** A file needed more time or memory than any file gets. */
export class OverLimit extends Error {}

/**
 * Reads one file at a time in a child process, which starts on demand. A thread would not do: it cannot be
 * stopped inside a long built-in call, and running out of memory in one can end the whole process.
 */
export class Worker {
  readonly #limits: WorkerLimits;
  #child: ChildProcess | undefined;
  #idling: NodeJS.Timeout | undefined;

  constructor(limits: WorkerLimits) {
    this.#limits = limits;
  }

  async run<Kind extends FileKind>(file: FileToRead<Kind>): Promise<ResultOf<Kind>> {
    clearTimeout(this.#idling);
    const child = this.#child ?? this.#start();
    try {
      const answer = await this.#ask(child, file);
      if ('error' in answer) throw answer.error;
      return answer.result as ResultOf<Kind>;
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      this.#idling = setTimeout(() => this.stop(), this.#limits.idleMs).unref();
    }
  }

  stop(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  #start(): ChildProcess {
    const child = fork(MAIN, {
      cwd: fileURLToPath(new URL('.', import.meta.url)),
      // It gets only what Node may need to start, and so never the token.
      env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
      execArgv: [...LOADER, `--max-old-space-size=${this.#limits.heapMiB}`, '--optimize-for-size'],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const forget = (): void => {
      if (this.#child === child) this.#child = undefined;
    };
    child.on('exit', forget).on('error', forget).unref();
    child.channel?.unref();
    try {
      if (child.pid) setPriority(child.pid, this.#limits.priority);
    } catch {
      // The bot itself runs at a lower priority than that, which the child has inherited.
    }
    this.#child = child;
    return child;
  }

  #ask(child: ChildProcess, file: FileToRead): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const settle = (outcome: Answer | Error): void => {
        clearTimeout(timer);
        child.off('message', settle).off('error', settle).off('exit', ended);
        if (outcome instanceof Error) reject(outcome);
        else resolve(outcome);
      };
      // Status 1 is Node's for an uncaught error. Lack of memory ends it with a signal, or on Windows with 134.
      const ended = (status: number | null): void =>
        settle(status === 1 ? new Error('The file worker failed to run') : new OverLimit('memory'));
      const timer = setTimeout(() => settle(new OverLimit('time')), this.#limits.timeoutMs);
      child.on('message', settle).on('error', settle).on('exit', ended).send(file);
    });
  }
}
