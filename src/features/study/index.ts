import { postBoard, turnInto } from '../../bot/boards/showing.ts';
import type { Call } from '../../bot/call.ts';
import { answering } from '../../bot/command.ts';
import type { DrawnVenue, Feature } from '../../bot/feature.ts';
import { type Message, primary } from '../../discord/message.ts';
import { nameId } from '../../engine/names.ts';
import { COSTS, charge } from '../../engine/rate-limit.ts';
import type { Board } from '../../engine/sessions/board.ts';
import { requirePack } from '../../engine/words/packs.ts';
import { STUDY_ACTIONS, studyAction } from './actions.ts';
import { homeMessage, studyOffers, wordsDue } from './home.ts';
import { followingPacks, forgetClass } from './pupils.ts';
import { studyKinds } from './records.ts';
import { readReport } from './report.ts';
import { reportMessage } from './report-view.ts';
import type { Beginning } from './sittings.ts';
import { type StudyRequest, type StudyView, study, studyVenue } from './studying.ts';
import { studyFooter, studyHeader, summaryMessage } from './views.ts';

async function home(call: Call, page = 1): Promise<Message> {
  return homeMessage(call.text, await wordsDue(call), page);
}

/** A review goes on from the end of one pack's due words to the next pack's. */
async function boardOrSummary(call: Call, packId: string, request: StudyRequest): Promise<Board | Message> {
  const next = await study(call, packId, request);
  if ('view' in next) return next;
  const all = await wordsDue(call);
  const other =
    next.sitting.kind === 'review' && all.packs.find((pack) => pack.due > 0 && pack.packId !== packId);
  if (!other) return summaryMessage(call, next, all);
  return boardOrSummary(call, other.packId, { ...request, begins: 'review', after: next });
}

async function open(call: Call, packId: string, begins: Beginning = 'lesson'): Promise<void> {
  const next = await boardOrSummary(call, packId, { begins });
  await ('view' in next ? postBoard(call, next, call.serverText.study.adminsSee) : call.reply.tell(next));
}

/** Replaces the board or summary that was pressed. */
async function goOn(call: Call, packId: string, begins?: Beginning): Promise<void> {
  const next = await boardOrSummary(call, packId, { begins, byPress: true });
  await ('view' in next ? turnInto(call, next) : call.reply.update(next));
}

async function review(call: Call): Promise<void> {
  const all = await wordsDue(call);
  const first = all.packs.find(({ due }) => due > 0);
  await (first ? open(call, first.packId, 'review') : call.reply.tell(homeMessage(call.text, all, 1)));
}

export async function openStudy(call: Call, { pack }: { pack?: string }): Promise<void> {
  if (pack === undefined) return call.reply.tell(await home(call));
  const { name } = await requirePack(call.play.store, call.scope, pack);
  await open(call, nameId(name));
}

export async function showReport(call: Call, { name }: { name: string }): Promise<void> {
  const { reply } = call;
  charge(call, COSTS.chore);
  // A large class can outlast the time for a first answer.
  await reply.think();
  await reply.tell(await reportMessage(call, await readReport(call, name)));
}

const venue: DrawnVenue<StudyView> = { ...studyVenue, header: studyHeader, footer: studyFooter };

export const studyFeature = {
  offers: studyOffers,
  kinds: Object.values(studyKinds),
  venue,
  packChanges: followingPacks,
  actions: answering(STUDY_ACTIONS, {
    'study-open': (call, { pack }) => open(call, pack),
    'study-choose': (call, { choice }) => open(call, choice),
    'study-review': review,
    'study-next': (call, { pack }) => goOn(call, pack),
    'study-more': (call, { pack }) => goOn(call, pack, 'lesson'),
    'study-hard': (call, { pack }) => goOn(call, pack, 'seen'),
    'study-again': (call, { pack }) => goOn(call, pack, 'all'),
    'study-packs': async (call) => call.reply.tell(await home(call)),
    'study-page': async (call, { page }) => call.reply.update(await home(call, page)),
  }),
  tasks: (play) => ({
    'forget-class': { atOnce: 1, run: ({ scope, subject }) => forgetClass(play, scope, subject) },
  }),
  nextSteps: (text, reason) =>
    reason.code === 'studyWordBlocked'
      ? [primary(studyAction('study-open', reason), text.buttons.next)]
      : undefined,
} satisfies Feature;
