import { UnreadableRecord } from '../store/errors.ts';
import { digest, keyAt, keys } from '../store/keys.ts';
import { lockFor } from './locks.ts';
import type { Caller } from './play.ts';

/**
 * Moves an unreadable record out of the way, byte for byte, so that play can go on and nothing is
 * lost. A game's session and puzzle go together. A record that can be read is left alone.
 */
export function setAside({ play: { store, now }, scope }: Caller, name: string): Promise<boolean> {
  const path = `${scope}:${name}`;
  const pair = /-(game|puzzle):/;
  const paths = [...new Set([path.replace(pair, '-game:'), path.replace(pair, '-puzzle:')])];
  return store.transact(lockFor(path), async (tx) => {
    const texts = await Promise.all(paths.map((each) => store.readText(each)));
    const reads = await Promise.allSettled(
      paths.flatMap((each) => keyAt(each) ?? []).map((key) => tx.read(key)),
    );
    const isUnreadable = reads.some(
      (read) => read.status === 'rejected' && read.reason instanceof UnreadableRecord,
    );
    const isHalfAPair = texts.includes(undefined) && texts.some((text) => text !== undefined);
    if (!isUnreadable && !isHalfAPair) return false;
    for (const [index, each] of paths.entries()) {
      const text = texts[index];
      if (text === undefined) continue;
      tx.write(keys.setAside(scope, digest(`${each}:${now()}`)), { path: each, text });
      tx.remove({ path: each });
    }
    return true;
  });
}
