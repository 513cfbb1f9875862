// A pupil's study over all packs. It reads two records, and more only just after a pack has changed.

import { type APIButtonComponent, ComponentType } from 'discord.js';
import type { Offer } from '../../bot/feature.ts';
import { pageButtons } from '../../bot/lists.ts';
import { button, type Message, panel, primary, row } from '../../discord/message.ts';
import { bold, directed, dotted, lines, oneLine, plain, small } from '../../discord/text.ts';
import type { Caller } from '../../engine/contract.ts';
import { nameId } from '../../engine/names.ts';
import { pageOf } from '../../engine/paging.ts';
import { listPacks } from '../../engine/words/packs.ts';
import { DAY } from '../../games/time.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import { studyAction } from './actions.ts';
import { dayOf, dueIn } from './learning.ts';
import { countsIn } from './notebook.ts';
import { type Counts, studyKinds } from './records.ts';

const PACKS_A_PAGE = 10;

export interface PackStanding {
  readonly name: string;
  readonly packId: string;
  readonly words: number;
  /** Only in a pack that the caller has begun. */
  readonly counts?: Counts;
  readonly due: number;
}

export interface WordsDue {
  /** Every pack of the server. */
  readonly packs: readonly PackStanding[];
  readonly due: number;
  /** When nothing is due, the day on which something next is. */
  readonly nextDay?: number;
}

export async function wordsDue(caller: Caller): Promise<WordsDue> {
  const { play, scope, player } = caller;
  // Damage is dealt with when a pack is chosen.
  const overview = await unlessUnreadable(play.store.read(studyKinds.overview(scope, player.id)));
  const today = dayOf(caller, play.now());
  const packs: PackStanding[] = [];
  for (const pack of await listPacks(play.store, scope)) {
    const counts = await unlessUnreadable(countsIn(caller, pack, overview));
    const { due } = dueIn(counts ? [counts] : [], today);
    packs.push({ name: pack.name, packId: nameId(pack.name), words: pack.count, counts, due });
  }
  return {
    packs,
    ...dueIn(
      packs.flatMap(({ counts }) => counts ?? []),
      today,
    ),
  };
}

/** `Review` if words are due, else `Study`. Either answers with a new message, so it can stand in any. */
export function studyButton(text: Catalogue, { due }: WordsDue): APIButtonComponent {
  return due > 0
    ? primary(studyAction('study-review'), text.buttons.review)
    : button(studyAction('study-packs'), { label: text.buttons.study });
}

/** `12 due`, or the date of the next review. Nothing before the first word. */
export function dueLine(
  text: Catalogue,
  { due, nextDay }: Pick<WordsDue, 'due' | 'nextDay'>,
): string | undefined {
  if (due > 0) return `🔔 ${bold(text.study.due({ n: due }))}`;
  return nextDay === undefined ? undefined : `📅 ${text.study.nextReview({ time: nextDay * DAY })}`;
}

export async function studyOffers(caller: Caller, text: Catalogue): Promise<Offer[]> {
  const words = await wordsDue(caller);
  if (words.packs.length === 0) return [];
  const { due } = words;
  const line =
    due > 0 ? dotted(`📖 ${bold(text.buttons.study)}`, text.study.due({ n: due })) : dueLine(text, words);
  return [{ line, button: studyButton(text, words), isWaiting: due > 0 }];
}

export function homeMessage(text: Catalogue, all: WordsDue, page: number): Message {
  const title = `📖 ${text.study.title}`;
  if (all.packs.length === 0) return panel(title, text.study.noPacks);
  const paging = pageOf(all.packs, page, PACKS_A_PAGE);
  const entries = paging.rows.map(({ name, words, counts, due }) =>
    dotted(
      bold(plain(name)),
      counts ? fraction(counts) : text.amounts.words({ n: words }),
      due > 0 ? text.study.due({ n: due }) : counts && counts.known === counts.total && '✅',
    ),
  );
  const options = paging.rows.map(({ name, packId }) => ({ label: oneLine(name), value: packId }));
  return panel(
    title,
    directed(
      lines(
        dueLine(text, all),
        ...entries,
        paging.pages > 1 && small(text.scores.page(paging)),
        small(text.study.adminsSee),
      ),
    ),
    ...(all.due > 0 ? [row(studyButton(text, all))] : []),
    row({
      type: ComponentType.StringSelect,
      custom_id: studyAction('study-choose'),
      placeholder: text.study.choose,
      options,
    }),
    ...pageButtons(text, paging, (other) => studyAction('study-page', { page: other })),
  );
}

export function fraction({ known, total }: { known: number; total: number }): string {
  return `${known}/${total}`;
}
