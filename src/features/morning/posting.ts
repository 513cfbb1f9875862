import {
  type APIMessage,
  type APITextChannel,
  RESTJSONErrorCodes as Code,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import type { Delivery } from '../../bot/call.ts';
import { delivered, hasCode, isLasting } from '../../discord/failures.ts';
import { weekOf } from '../../engine/calendar.ts';
import type { Caller } from '../../engine/contract.ts';
import { MINUTE, SECOND } from '../../games/time.ts';
import { morningMessage } from './morning-post.ts';
import type { MorningPlan } from './records.ts';
import { changeMorningPlan } from './schedule.ts';
import { morningAction } from './views.ts';

/** Discord remembers a nonce for "a few minutes". */
const NONCE_LIFE = 90 * SECOND;
/** Allows for Discord's clock differing from ours. */
const CLOCK_SLACK = MINUTE;
const PAGE = 100;
const MOST_PAGES = 10;

type Sending = NonNullable<MorningPlan['sending']>;

function causeOf(error: unknown): MorningPlan['stoppedBy'] {
  if (hasCode(error, Code.UnknownChannel, Code.CannotSendMessagesInNonTextChannel)) return 'channelGone';
  if (hasCode(error, Code.ThreadLocked, Code.InvalidActionOnArchivedThread)) return 'threadLocked';
  return isLasting(error) ? 'noPermission' : undefined;
}

function isFrom(since: number, id: string): boolean {
  return SnowflakeUtil.timestampFrom(id) >= since - CLOCK_SLACK;
}

/** Not by its lack of an interaction: a slow answer to `/daily` is posted by the bot too. */
function isPostOf(day: string, { author, components }: APIMessage): boolean {
  return (
    !!author.bot && JSON.stringify(components ?? []).includes(`"${morningAction('day-standings', { day })}"`)
  );
}

/** The post's id, or false. Nothing if the bot may not read the channel's history, which Discord shows as an empty one. */
async function findInHistory(
  { rest }: Delivery,
  { day, channel, since }: Sending,
): Promise<string | false | undefined> {
  const query = new URLSearchParams({ limit: String(PAGE) });
  for (let page = 0; page < MOST_PAGES; page++) {
    const messages = await delivered<APIMessage[]>(rest.get(Routes.channelMessages(channel), { query }));
    const post = messages.find((message) => isPostOf(day, message));
    if (post) return post.id;
    const oldest = messages.at(-1);
    if (!oldest) return page === 0 ? undefined : false;
    if (messages.length < PAGE || !isFrom(since, oldest.id)) return false;
    query.set('before', oldest.id);
  }
  return undefined;
}

/** The post's id, or else whether sending it again could double it. Where that cannot be known, a card too few beats a second ping. */
async function mayHaveArrived(delivery: Delivery, sending: Sending): Promise<string | boolean> {
  try {
    const found = await findInHistory(delivery, sending);
    if (found !== undefined) return found;
    const { last_message_id: last } = await delivered<APITextChannel>(
      delivery.rest.get(Routes.channel(sending.channel)),
    );
    return last === undefined || (last !== null && isFrom(sending.since, last));
  } catch (error) {
    // The post then fails for the same cause, and says so.
    if (causeOf(error)) return false;
    throw error;
  }
}

/** Posts the day's card, unless an earlier try did. Resolves to why Discord refused it, if it did. */
export async function postOnce(
  caller: Caller,
  delivery: Delivery,
  plan: MorningPlan,
  day: string,
): Promise<MorningPlan['stoppedBy']> {
  const { channel, ping, postedOn = '' } = plan;
  const now = caller.play.now();
  const earlier = plan.sending?.day === day ? plan.sending : undefined;
  const nonceHolds = earlier?.channel === channel && Math.abs(now - earlier.since) < NONCE_LIFE;
  const arrived = earlier && !nonceHolds && (await mayHaveArrived(delivery, earlier));
  // A week's first post names the champions, even if the bot was down on Monday.
  const live = {
    day,
    channel: arrived ? earlier.channel : channel,
    namesChampions: postedOn < weekOf(day),
    isSecond: false,
  };
  let message = typeof arrived === 'string' ? arrived : undefined;
  if (!arrived) {
    const card = await morningMessage(caller, delivery, live);
    if (!nonceHolds) await changeMorningPlan(caller, { sending: { day, channel, since: now } });
    try {
      message = await delivery.posted.post(
        channel,
        { ...card, content: ping && `<@&${ping}>`, pingRole: ping },
        `day-card ${day}`,
      );
    } catch (error) {
      const stoppedBy = causeOf(error);
      if (!stoppedBy) throw error;
      await changeMorningPlan(caller, { sending: earlier });
      return stoppedBy;
    }
  }
  await changeMorningPlan(caller, {
    postedOn: day,
    live: { ...live, message },
    sending: undefined,
    stoppedBy: undefined,
    refusedOn: undefined,
  });
  return undefined;
}
