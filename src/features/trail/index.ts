import { postBoard, turnInto } from '../../bot/boards/showing.ts';
import type { Call } from '../../bot/call.ts';
import { answering } from '../../bot/command.ts';
import type { DrawnVenue, Feature } from '../../bot/feature.ts';
import { button, type Message, primary } from '../../discord/message.ts';
import { bold, dotted, lines } from '../../discord/text.ts';
import { type TrailRequest, type TrailView, trailVenue, walkTrail } from './playing.ts';
import { type Chapter, firstUnsolved, LAST_LEVEL, readStars, trailKind } from './progress.ts';
import { mapMessage, TRAIL_ACTIONS, trailAction, trailFooter, trailHeader, trailSummary } from './views.ts';

async function mapOf(call: Call, chapter?: Chapter): Promise<Message> {
  return mapMessage(call.serverText, await readStars(call.play.store, call), chapter);
}

export async function openTrail(call: Call, { level }: { level?: number } = {}): Promise<void> {
  const board = await walkTrail(call, { level });
  await (board ? postBoard(call, board) : call.reply.tell(await mapOf(call)));
}

async function goOn(call: Call, request: TrailRequest): Promise<void> {
  const board = await walkTrail(call, { ...request, byPress: true });
  if (board) await turnInto(call, board);
}

const venue: DrawnVenue<TrailView> = { ...trailVenue, header: trailHeader, footer: trailFooter };

export const trailFeature = {
  kinds: [trailKind],
  venue,
  actions: answering(TRAIL_ACTIONS, {
    trail: (call) => openTrail(call),
    'trail-next': (call, { level }) => goOn(call, { level }),
    'trail-retry': (call, { level, id }) => goOn(call, { level, retries: id }),
    'trail-map': async (call, { chapter }) => call.reply.tell(await mapOf(call, chapter)),
    'trail-chapter': async (call, { choice }) => call.reply.update(await mapOf(call, choice)),
    'trail-choose': (call, { choice }) => openTrail(call, { level: Number(choice) }),
  }),
  nextSteps: (text, { code }) =>
    code === 'levelLocked' ? [primary(trailAction('trail'), text.buttons.trail)] : undefined,
  async offers(caller, text) {
    const stars = await readStars(caller.play.store, caller);
    const level = firstUnsolved(stars);
    const place = level ? text.trail.level({ level, of: LAST_LEVEL }) : trailSummary(text, stars);
    return [
      {
        line: dotted(`🥾 ${bold(text.buttons.trail)}`, place),
        button: button(trailAction('trail'), { label: text.buttons.trail }),
      },
    ];
  },
  async stats(call, user) {
    const stars = await readStars(call.play.store, call, user);
    return stars.length > 0
      ? lines(`🥾 ${bold(call.serverText.buttons.trail)}`, trailSummary(call.serverText, stars))
      : undefined;
  },
} satisfies Feature;
