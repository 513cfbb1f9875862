import type { Caller } from '../../engine/contract.ts';
import { refuse } from '../../engine/refusal.ts';
import { blocker, isUnwelcome } from '../../engine/settings/blocked-words.ts';
import type { WordList } from '../../engine/words/records.ts';
import { wordAt } from '../../engine/words/word-lists.ts';
import type { AlphabetId } from '../../games/hangman/alphabet.ts';
import { secretOfListed } from '../../games/hangman/secret.ts';
import type { Secret } from '../../games/hangman/state.ts';
import type { ListedWord } from '../../games/hangman/word-list.ts';
import { shuffledPositions } from '../../games/random.ts';
import type { Reader } from '../../store/transaction.ts';
import { wordsFor } from './bundled-words.ts';
import type { Dealt, HangmanSetup } from './records.ts';

/** A list up to this long is dealt whole before any word repeats. It also bounds the search for an unblocked word. */
const POSITIONS_KEPT = 500;

/** Up to so many different words at random: first those that are not recent, then those played longest ago. */
export function drawBundled(
  { play, settings }: Caller,
  setup: HangmanSetup,
  wanted: number,
  recent: readonly string[],
  suits: (secret: Secret) => boolean = () => true,
): Secret[] {
  const pool = wordsFor(setup.language, setup.difficulty, setup.category);
  const isBlocked = blocker(settings.blocked);
  const ages = new Map(recent.map((word, index) => [word, index]));
  const fresh: Secret[] = [];
  const repeats: Secret[] = [];
  for (const position of shuffledPositions(pool.length, play.random)) {
    const secret = pool[position] as Secret;
    if (suits(secret) && !isBlocked(secret.word)) (ages.has(secret.word) ? repeats : fresh).push(secret);
    if (fresh.length === wanted) return fresh;
  }
  // The older half keeps its random order, so that the words do not come round in a fixed one.
  const byAge = repeats.toSorted((a, b) => (ages.get(a.word) ?? 0) - (ages.get(b.word) ?? 0));
  const older = new Set(byAge.slice(0, Math.ceil(byAge.length / 2)));
  return [...fresh, ...repeats.filter((secret) => older.has(secret)), ...byAge.slice(older.size)].slice(
    0,
    wanted,
  );
}

/** Anyone may attach a list, so its clues and notes pass the word filter. A pack is an admin's, and only blocked words count. */
export function listedSecret(
  { settings }: Caller,
  list: { alphabet: AlphabetId },
  listed: ListedWord,
  isAttached = false,
): Secret {
  const isWithheld = (text: string): boolean =>
    isAttached ? isUnwelcome(settings, text) : blocker(settings.blocked)(text);
  const { clue, note, ...secret } = secretOfListed(listed, list.alphabet);
  return {
    ...secret,
    ...(clue && !isWithheld(clue) && { clue }),
    ...(note && !isWithheld(note) && { note }),
  };
}

/** A list's unblocked words in random order, without those at the `taken` positions. */
export async function* drawListed(
  caller: Caller,
  reader: Reader,
  list: WordList,
  taken: ReadonlySet<number> = new Set(),
  isAttached = false,
): AsyncGenerator<{ position: number; secret: Secret }, undefined> {
  const isBlocked = blocker(caller.settings.blocked);
  let tries = 0;
  for (const position of shuffledPositions(list.count, caller.play.random)) {
    if (taken.has(position)) continue;
    if (++tries > POSITIONS_KEPT) return;
    const listed = await wordAt(reader, caller.scope, list, position);
    const secret = listedSecret(caller, list, listed, isAttached);
    if (!isBlocked(secret.word)) yield { position, secret };
  }
}

/** The next word of a list that is dealt like a pack of cards: each once, and then all are shuffled again. */
export async function drawNext(
  caller: Caller,
  reader: Reader,
  list: WordList,
  before: Dealt | undefined,
  isAttached: boolean,
): Promise<{ secret: Secret; dealt: Dealt }> {
  const { revision } = list;
  const positions = before?.revision === revision ? before.positions : [];
  // After a shuffle, the word just played comes first only if there is no other.
  for (const taken of [positions, positions.slice(-1), []]) {
    const { value: drawn } = await drawListed(caller, reader, list, new Set(taken), isAttached).next();
    if (!drawn) continue;
    const earlier = taken === positions ? positions.slice(1 - POSITIONS_KEPT) : [];
    return {
      secret: drawn.secret,
      dealt: { revision, count: list.count, positions: [...earlier, drawn.position] },
    };
  }
  return refuse({ code: 'noWords' });
}
