import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

const IN_MEMORY = '/dev/shm';
/** A container's is far smaller. */
const ROOM_NEEDED = 2 ** 31;

function hasRoom(folder: string) {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > ROOM_NEEDED;
}

const remove = (path: string) => rmSync(path, { recursive: true, force: true });

/** One temporary folder for the whole run, in memory where possible: each new database would wait for a disk. */
export default function makeScratch(project: TestProject) {
  // Installs run programs from their folders, which `/dev/shm` often forbids.
  const isInMemory = project.name !== 'install' && existsSync(IN_MEMORY) && hasRoom(IN_MEMORY);
  const folder = mkdtempSync(join(isInMemory ? IN_MEMORY : tmpdir(), 'hangmaze-tests-'));
  // Under root, PostgreSQL runs as another user.
  chmodSync(folder, 0o711);
  process.env.TMPDIR = folder;
  project.onTestsRerun(() => {
    for (const name of readdirSync(folder)) remove(join(folder, name));
  });
  // Unlike a teardown, this also follows Ctrl+C.
  process.once('exit', () => remove(folder));
}
