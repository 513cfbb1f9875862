import type { Caller, Dealer, GameContext, Occasion, Opening } from '../../engine/contract.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Session } from '../../engine/sessions/records.ts';
import { cappedIn, requirePack } from '../../engine/words/packs.ts';
import type { PackEntry, WordList } from '../../engine/words/records.ts';
import { type Secret, startHangman } from '../../games/hangman/state.ts';
import { campaignOpening } from './campaigns.ts';
import { drawBundled, drawListed, drawNext } from './drawing.ts';
import type { Hangman, HangmanBackdrop, HangmanSetup } from './records.ts';

const RECENT_WORDS_KEPT = 50;

export function withDefaults({ settings }: Caller, asked: Partial<HangmanSetup>): HangmanSetup {
  return {
    ...asked,
    difficulty: asked.difficulty ?? settings.difficulty,
    language: asked.language ?? settings.language,
  };
}

/** `before` is the last backdrop in the same place, whose words should not come again at once. */
export async function deal(
  dealer: Dealer,
  setup: HangmanSetup,
  before: HangmanBackdrop | undefined,
  attached?: WordList,
): Promise<Opening<Hangman>> {
  const { caller, tx } = dealer;
  const backdrop = { setup, recentWords: before?.recentWords ?? [] };
  const pack = setup.pack === undefined ? undefined : await requirePack(tx, caller.scope, setup.pack);
  const list = pack ? withoutAuthor(pack) : attached;
  if (!list) {
    const [secret] = drawBundled(caller, setup, 1, backdrop.recentWords);
    return ordinaryOpening(secret ?? refuse({ code: 'noWords' }), backdrop, []);
  }
  if (list.kind === 'campaign') return campaignOpening(dealer, list, backdrop);
  const { secret, dealt } = await drawNext(caller, tx, list, before?.dealt, !pack);
  // A pack is looked up again each time, so only an attached list needs keeping.
  return ordinaryOpening(
    secret,
    { ...backdrop, dealt, words: pack ? undefined : attached },
    pack ? cappedIn(pack) : 'everyone',
  );
}

function ordinaryOpening(
  secret: Secret,
  backdrop: HangmanBackdrop,
  capped: Session['capped'],
): Opening<Hangman> {
  const recentWords = [...backdrop.recentWords, secret.word].slice(-RECENT_WORDS_KEPT);
  return {
    state: startHangman(secret, { ...backdrop.setup, mode: 'ordinary' }),
    backdrop: { ...backdrop, recentWords },
    // With lives of their own choosing, a player can win any word.
    capped: backdrop.setup.lives === undefined ? capped : 'everyone',
  };
}

/** A backdrop names nobody. */
function withoutAuthor({ name: _name, author: _author, ...list }: PackEntry): WordList {
  return list;
}

export async function dealAgain(context: GameContext<Hangman>): Promise<Opening<Hangman>> {
  const before = await context.backdrop();
  return deal(context, before.setup, before, before.words);
}

/** Whether its word was the last of a list to be dealt, so that the next game begins the list again. */
export function isListUsedUp({ dealt }: HangmanBackdrop): boolean {
  return dealt !== undefined && dealt.count > 1 && dealt.positions.length >= dealt.count;
}

export async function dealRounds(dealer: Dealer, occasion: Occasion<Hangman>): Promise<Opening<Hangman>[]> {
  const { caller, tx } = dealer;
  const { wish = {}, rounds } = 'wish' in occasion ? occasion : { rounds: 1 };
  const setup = withDefaults(caller, wish);
  if (setup.pack !== undefined && setup.category) refuse({ code: 'packOrCategory' });
  const pack = setup.pack === undefined ? undefined : await requirePack(tx, caller.scope, setup.pack);
  const secrets = pack
    ? await drawForRace(dealer, pack, rounds, occasion.avoid)
    : drawBundled(caller, setup, rounds, occasion.avoid);
  if (secrets.length === 0) refuse({ code: 'noWords' });
  if (secrets.length < rounds) refuse({ code: 'tooFewWords', words: secrets.length });
  return secrets.map((secret) => ({
    state: startHangman(secret, { ...setup, mode: 'contest' }),
    backdrop: { setup, recentWords: [] },
    capped: pack ? cappedIn(pack) : [],
  }));
}

/** A campaign is raced as its words, of which it may repeat some. */
async function drawForRace(
  { caller, tx }: Dealer,
  pack: PackEntry,
  wanted: number,
  avoid: readonly string[],
): Promise<Secret[]> {
  const fresh = new Map<string, Secret>();
  const repeats = new Map<string, Secret>();
  for await (const { secret } of drawListed(caller, tx, pack)) {
    (avoid.includes(secret.word) ? repeats : fresh).set(secret.word.toLowerCase(), secret);
    if (fresh.size === wanted) break;
  }
  return [...new Map([...fresh, ...repeats]).values()].slice(0, wanted);
}
