import { type Random, secureRandom } from '../games/random.ts';
import type { Person } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { FirstBoards } from './first-boards.ts';
import { RateLimit } from './rate-limit.ts';
import { Rankings } from './scores/rankings.ts';
import type { Settings } from './settings.ts';

/** What one process plays with. Nothing in it but the store needs to survive a restart. */
export interface Play {
  readonly store: Store;
  readonly now: () => number;
  readonly random: Random;
  readonly rankings: Rankings;
  readonly firstBoards: FirstBoards;
  readonly rateLimit: RateLimit;
}

export function createPlay(store: Store, now: () => number = Date.now, random: Random = secureRandom): Play {
  return {
    store,
    now,
    random,
    rankings: new Rankings(store),
    firstBoards: new FirstBoards(),
    rateLimit: new RateLimit(now),
  };
}

/** Who is asking, and where. */
export interface Caller {
  readonly play: Play;
  /** The server, or the DM. */
  readonly scope: string;
  readonly channel: string;
  readonly player: Person;
  readonly isModerator: boolean;
  readonly settings: Settings;
}
