// Study's one link with hangman: its boards, and what happens on them.

import type { Caller, Seat, Surroundings, Venue } from '../../engine/contract.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Board } from '../../engine/sessions/board.ts';
import { lookAt } from '../../engine/sessions/finding.ts';
import { subjectOf } from '../../engine/sessions/place.ts';
import type { Session } from '../../engine/sessions/records.ts';
import { atSeat } from '../../engine/sessions/seat.ts';
import { seatGame } from '../../engine/sessions/starting.ts';
import { findPack } from '../../engine/words/packs.ts';
import type { PackEntry } from '../../engine/words/records.ts';
import { wordAt } from '../../engine/words/word-lists.ts';
import { type HangmanState, type Secret, startHangman } from '../../games/hangman/state.ts';
import { listedSecret } from '../hangman/drawing.ts';
import { hangman } from '../hangman/game.ts';
import type { Hangman } from '../hangman/records.ts';
import { dayOf, dueIn, gradeOf } from './learning.ts';
import { Notebook } from './notebook.ts';
import { type Counts, type DealtWord, progressKey, type Sitting, studyKinds } from './records.ts';
import { type Beginning, newWord, nextWord, recordResult, sittingFor } from './sittings.ts';
import { editionOf, isInStudy } from './syllabus.ts';

/** What a board shows of the study that it is part of. */
export interface StudyView extends Surroundings {
  readonly pack: string;
  readonly packId: string;
  readonly known: number;
  readonly total: number;
  readonly due: number;
  /** Of a word that has ended, and is still in the pack. */
  readonly result?: 'known' | 'comesBack' | 'tomorrow';
}

/** The end of a sitting. */
export interface Summary extends StudyView {
  readonly sitting: Sitting;
  readonly hasNewWords: boolean;
  /** That of the last board in its message. */
  readonly turn: number;
}

export interface StudyRequest {
  /** Without it, the sitting goes on to its summary. */
  readonly begins?: Beginning;
  readonly byPress?: boolean;
  /** In a review, the end of the pack before. */
  readonly after?: Summary;
}

export function atStudySeat<Result>(
  caller: Caller,
  packId: string,
  work: (seat: Seat<Hangman>) => Promise<Result>,
): Promise<Result> {
  return atSeat(caller, hangman, `study-${packId}`, work);
}

/** The word on the board as the pack has it now. After a correction its keys start afresh, and both spellings pass. */
function corrected(state: HangmanState, secret: Secret): HangmanState {
  const { clue, note, accepted } = secret;
  if (secret.word === state.word) {
    const all = [...new Set([...(state.accepted ?? []), ...(accepted ?? [])])];
    return { ...state, clue, note, accepted: all.length > 0 ? all : undefined };
  }
  const { lives, misses, history, wrong } = state;
  const fresh = startHangman(
    { ...secret, accepted: [...(accepted ?? []), state.word] },
    { mode: 'study', difficulty: state.difficulty },
  );
  return { ...fresh, lives, misses, history, wrong };
}

async function withCorrections(
  seat: Seat<Hangman>,
  pack: PackEntry,
  dealt: DealtWord | undefined,
  session: Session<HangmanState>,
): Promise<Session<HangmanState>> {
  const { caller, tx } = seat;
  if (dealt?.position === undefined) return session;
  const secret = listedSecret(caller, pack, await wordAt(tx, caller.scope, pack, dealt.position));
  const state = corrected(session.state, secret);
  if (JSON.stringify(state) === JSON.stringify(session.state)) return session;
  const changed = { ...session, state, turn: session.turn + 1 };
  tx.write(seat.sessionKey, changed);
  return changed;
}

function viewOf(caller: Caller, pack: string, packId: string, counts: Counts): StudyView {
  const { known, total } = counts;
  return { pack, packId, known, total, ...dueIn([counts], dayOf(caller, caller.play.now())) };
}

/** Takes the caller to wherever they are in a pack: the word under way, the next one, or the summary. */
export function study(
  caller: Caller,
  packId: string,
  { begins, byPress, after }: StudyRequest,
): Promise<Board<Hangman> | Summary> {
  return atStudySeat(caller, packId, async (seat) => {
    const { tx, sessionKey } = seat;
    const notebook = await Notebook.open(tx, caller, packId);
    const { pack } = notebook;
    if (notebook.counts.total === 0) refuse({ code: 'noWords' });
    const sitting = {
      ...(await sittingFor(notebook, begins, after?.sitting.tally)),
      dealtAt: caller.play.now(),
    };
    const last = await tx.read(sessionKey);
    // One message can carry every word, so their boards are counted on.
    const turn = Math.max(last?.turn ?? -1, after?.turn ?? -1);
    const onBoard = notebook.progress.dealt;
    const isUnderWay = last && !last.outcome && onBoard && isInStudy(onBoard);
    const dealt = isUnderWay ? onBoard : await nextWord(notebook, sitting);
    const hasNewWords = !dealt && (await newWord(notebook)) !== undefined;
    notebook.progress = { ...notebook.progress, dealt, sitting: { ...sitting, isOver: !dealt } };
    await notebook.save();

    if (isUnderWay) {
      const resumed = { ...(await withCorrections(seat, pack, dealt, last)), turn: turn + 1 };
      tx.write(sessionKey, resumed);
      return lookAt(seat, resumed);
    }
    if (dealt?.position !== undefined) {
      const setup = { difficulty: 'normal', language: caller.settings.language } as const;
      const secret = listedSecret(caller, pack, await notebook.listedAt(dealt.position));
      const state = startHangman(secret, { ...setup, mode: 'study' });
      const opening = { state, backdrop: { setup, recentWords: [] }, capped: [] };
      return seatGame(seat, opening, { beganByPress: byPress, turn: turn + 1, board: last?.board });
    }
    // A word that left the pack while it was being played must not keep taking typed guesses.
    if (last && !last.outcome) for (const key of [sessionKey, seat.backdropKey]) tx.remove(key);
    return { ...viewOf(caller, pack.name, packId, notebook.counts), sitting, hasNewWords, turn };
  });
}

/** All that a move reads of its study. It takes no lock unless the pack has changed. */
async function readStudy({
  caller,
  tx,
  place,
}: Seat): Promise<Pick<Notebook, 'pack' | 'progress' | 'counts'>> {
  const { scope, player } = caller;
  const packId = subjectOf(place);
  const progress = (await tx.read(progressKey(scope, packId, player.id))) ?? refuse({ code: 'studyGone' });
  const pack = (await findPack(tx, scope, progress.pack)) ?? refuse({ code: 'studyGone' });
  const counts = (await tx.read(studyKinds.overview(scope, player.id)))?.[packId];
  return counts?.edition === editionOf(caller, pack)
    ? { pack, progress, counts }
    : Notebook.open(tx, caller, packId);
}

export const studyVenue: Venue<StudyView, Hangman> = {
  name: 'study',
  whenGone: { code: 'studyGone' },

  async revise(seat, session) {
    const { pack, progress } = await readStudy(seat);
    const revised = session.outcome ? session : await withCorrections(seat, pack, progress.dealt, session);
    if (seat.game.isBlocked?.(seat.caller, revised.state))
      refuse({ code: 'studyWordBlocked', pack: subjectOf(seat.place) });
    return revised;
  },

  async settle({ tx, caller, place }, ended) {
    await recordResult(await Notebook.open(tx, caller, subjectOf(place)), ended.state);
    return ended;
  },

  async surroundings(seat, { outcome, state }) {
    const { pack, progress, counts } = await readStudy(seat);
    const view = viewOf(seat.caller, pack.name, subjectOf(seat.place), counts);
    const { dealt, sitting } = progress;
    if (!outcome || !dealt || !isInStudy(dealt)) return { ...view, hasNext: outcome !== undefined };
    const whenSeen = sitting?.returning.some(({ index }) => index === dealt.index) ? 'comesBack' : 'tomorrow';
    return {
      ...view,
      hasNext: true,
      result: gradeOf(state) === 'Again' ? whenSeen : 'known',
    };
  },
};
