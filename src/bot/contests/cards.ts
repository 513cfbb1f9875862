import type { Live } from '../../discord/edits.ts';
import type { Message } from '../../discord/message.ts';
import { requirePublic } from '../../engine/chats.ts';
import { settleContest } from '../../engine/contests/attempts.ts';
import { loseCard, noteCard, readCard } from '../../engine/contests/cards.ts';
import { phaseOf, readContest } from '../../engine/contests/contest.ts';
import { type ContestId, contestIn, contestKinds } from '../../engine/contests/records.ts';
import type { Caller, Play } from '../../engine/contract.ts';
import { nobodyIn } from '../../engine/play.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import { Locks } from '../../store/locks.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import { cardMessage } from '../boards/drawing.ts';
import { pressed, removeOutdated } from '../boards/showing.ts';
import type { Call, Delivery } from '../call.ts';
import { endPrivately } from './entering.ts';

const OWED_AT_ONCE = 2;

/** Held while a contest's new card is on its way, since only then is it known which message the card is. */
const posting = new Locks();

async function drawCard(caller: Caller, id: ContestId): Promise<Message> {
  return cardMessage(caller, await readCard(caller, id));
}

function liveCard(play: Play, scope: string, id: ContestId): Live {
  const name = `${scope} ${id}`;
  const key = contestKinds.contest(scope, id);
  const nobody = async (): Promise<Caller> =>
    nobodyIn(play, scope, { language: (await play.store.read(key))?.language });
  return {
    name,
    async find() {
      const card = (await posting.during(name, () => play.store.read(key)))?.card;
      return card && { scope, ...card };
    },
    render: async () => drawCard(await nobody(), id),
    lost: async ({ message }) => loseCard(await nobody(), id, message),
  };
}

/** Brings a contest's card up to date, with no interaction to answer. One that cannot be reached is given up. */
export function editCard(play: Play, { edits }: Delivery, scope: string, id: ContestId): Promise<void> {
  return edits.refresh(liveCard(play, scope, id));
}

export function followEntrants(play: Play, { edits }: Delivery): void {
  play.store.watch(contestKinds.entrant, ({ scope, id }) => {
    const contest = contestIn(id);
    if (contest) edits.refreshSoon(liveCard(play, scope, contest));
  });
}

/** Ends a contest whose deadline has come, in public if it has a card. It may be repeated. */
export async function finishContest(
  play: Play,
  delivery: Delivery,
  scope: string,
  id: ContestId,
): Promise<void> {
  const contest = await unlessUnreadable(play.store.read(contestKinds.contest(scope, id)));
  if (!contest) return;
  const nobody = await nobodyIn(play, scope, { language: contest.language });
  await settleContest(nobody, id);
  await Promise.all([
    editCard(play, delivery, scope, id),
    !contest.isSettled && endPrivately(nobody, delivery, contest),
  ]);
}

/** Answers with a fresh card, and removes the one before it. */
export async function postCard(call: Call, id: ContestId, { onlyIfNone = false } = {}): Promise<void> {
  const { play, scope, delivery, reply } = call;
  requirePublic(call);
  const outdated = await posting.during(`${scope} ${id}`, async () => {
    const race = await readContest(play.store, scope, id);
    if (onlyIfNone && race.card) refuse({ code: 'raceOn', game: race.game, contest: id });
    return noteCard(call, id, await reply.post(await drawCard(call, id))).catch(delivery.report);
  });
  await removeOutdated(call, outdated).catch(delivery.report);
}

/** Posts the results that closed in this channel while their cards were out of reach. */
export async function postOwedCards(call: Call): Promise<void> {
  const { play, scope, channel } = call;
  let left = OWED_AT_ONCE;
  for await (const [, contest] of play.store.scan(contestKinds.contest(scope))) {
    if (contest.lostIn !== channel || phaseOf(contest, play.now()) !== 'closed') continue;
    if ((await readCard(call, contest.id)).standings.entrants === 0) continue;
    // Another player's press may have brought it just now.
    await postCard(call, contest.id, { onlyIfNone: true }).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (--left === 0) return;
  }
}

/** Answers a press on a card by editing it. Its token reaches a card that had been given up. */
export async function updateCard(call: Call, id: ContestId): Promise<void> {
  const { play, scope, delivery, reply } = call;
  const target = pressed(call);
  const { card } = await readContest(play.store, scope, id);
  await delivery.edits.show(target, { render: () => drawCard(call, id), reply });
  if (!card) await noteCard(call, id, target.message);
}
