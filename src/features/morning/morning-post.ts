import { appearanceOf, solutionText, viewsOf } from '../../bot/boards/drawing.ts';
import type { Delivery } from '../../bot/call.ts';
import { placingLine, winnersOf } from '../../bot/contests/standings-view.ts';
import { contestAction, contestTitle } from '../../bot/contests/views.ts';
import type { Appearance } from '../../bot/feature.ts';
import { button, type Message, row } from '../../discord/message.ts';
import { bold, directed, dotted, lines, small } from '../../discord/text.ts';
import { dayAt, weekOf } from '../../engine/calendar.ts';
import { type Card, readCard } from '../../engine/contests/cards.ts';
import { phaseOf } from '../../engine/contests/contest.ts';
import { dailyBefore, findDaily, latestDaily } from '../../engine/contests/dailies.ts';
import { type Contest, contestIn, contestKinds } from '../../engine/contests/records.ts';
import type { Caller, Play } from '../../engine/contract.ts';
import { gameNamed } from '../../engine/play.ts';
import { scoreKinds } from '../../engine/scores/records.ts';
import { serverStreak } from '../../engine/scores/streaks.ts';
import type { Language } from '../../games/language.ts';
import { GAME_NAMES, type GameName } from '../../store/fields.ts';
import { unlessUnreadable } from '../../store/transaction.ts';
import { type Champions, readChampions } from '../cup/champions.ts';
import { cupKinds } from '../cup/records.ts';
import { type CupTable, hasCup, readCupTable } from '../cup/standings.ts';
import { championLine, cupButton, cupRowLine } from '../cup/views.ts';
import { dailyButtons } from '../dailies/views.ts';
import { morningAction } from './views.ts';

const SUNRISE = 0xf5a623;
const TODAYS_ROWS = 8;
const CUP_ROWS = 3;

/** What the morning post says. A daily that is still open gives it results, but no answer. */
interface MorningPost {
  readonly day: string;
  readonly isAnswer?: boolean;
  /** The daily of each game that anyone played. */
  readonly yesterday: readonly Card[];
  readonly today: readonly Card[];
  /** The days in a row on which someone won a daily. */
  readonly streak: number;
  readonly champions?: Champions;
  readonly cup?: CupTable;
}

async function cardsOf(
  caller: Caller,
  find: (game: GameName) => Promise<Contest | undefined>,
): Promise<Card[]> {
  const cards: Card[] = [];
  for (const game of GAME_NAMES) {
    const daily = await unlessUnreadable(find(game));
    if (daily) cards.push(await readCard(caller, daily.id));
  }
  return cards;
}

/** The dailies of a date and of the day before it, as far as anyone has opened them. It begins no attempt. */
export async function readDailies(
  caller: Caller,
  day: string,
): Promise<Pick<MorningPost, 'yesterday' | 'today'>> {
  const { play, scope, settings } = caller;
  const isToday = day === dayAt(play.now(), settings.timeZone);
  const isOpen = (daily: Contest): boolean => phaseOf(daily, play.now()) === 'open';
  // After a change of time zone, the daily that is open can be another date's.
  const today = await cardsOf(caller, async (game) => {
    const latest = isToday ? await latestDaily(play.store, caller, game) : undefined;
    return latest && latest.day < day && isOpen(latest) ? latest : findDaily(play.store, scope, game, day);
  });
  const yesterday = await cardsOf(caller, async (game) => {
    const daily = await dailyBefore(caller, game, day);
    return daily && !isOpen(daily) ? daily : undefined;
  });
  return { yesterday, today };
}

/** Nothing while last week's winners cannot be told. */
export async function championIds(caller: Caller, delivery: Delivery): Promise<string[] | undefined> {
  return (await readChampions(caller, delivery))?.winners.map(({ id }) => id);
}

function dateOf(language: Language, day: string): string {
  // Western digits, as in every other figure of the bot's.
  return new Date(day).toLocaleDateString(`${language}-u-nu-latn`, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
}

/** An answer that fits a line is printed; any other is behind a button. */
function fitsALine(appearance: Appearance, { contest }: Card): boolean {
  return gameNamed(appearance, contest.game).answer !== undefined;
}

function heading(appearance: Appearance, { contest, standings }: Card, title: string): string {
  return dotted(
    `${viewsOf(appearance, contest.game).icon} ${bold(title)}`,
    appearance.text.amounts.players({ n: standings.entrants }),
  );
}

function recapOf(appearance: Appearance, card: Card): string {
  const { text } = appearance;
  const { contest, standings, solution } = card;
  return lines(
    heading(appearance, card, text.morning.yesterdays[contest.game]),
    fitsALine(appearance, card) && solutionText(appearance, contest.game, solution),
    winnersOf(text, contest, standings) ?? text.morning.nobodySolved,
    '',
  );
}

function progressOf(appearance: Appearance, card: Card): string {
  const { text } = appearance;
  const { contest, standings } = card;
  const more = standings.entrants - TODAYS_ROWS;
  return lines(
    heading(appearance, card, contestTitle(text, contest)),
    ...standings.rows.slice(0, TODAYS_ROWS).map((placing) => placingLine(text, contest, placing)),
    more > 0 && small(text.ending.more({ n: more })),
    '',
  );
}

function draw(
  caller: Caller,
  { day, isAnswer, yesterday, today, streak, champions, cup }: MorningPost,
): Message {
  const appearance = appearanceOf(caller);
  const { text } = appearance;
  const crown = championLine(text, champions);
  const played = today.filter(({ standings }) => standings.entrants > 0);
  const leaders = cup?.rows.map((each) => cupRowLine(text, each)) ?? [];
  const description = lines(
    crown && lines(crown, ''),
    ...yesterday.map((card) => recapOf(appearance, card)),
    ...played.map((card) => progressOf(appearance, card)),
    leaders.length > 0 && lines(`🏆 ${bold(text.names.periods.cup)}`, ...leaders, ''),
    streak > 0 && `🔥 ${text.morning.streak({ n: streak })}`,
    yesterday.length + played.length > 0 ? text.morning.invitation : text.morning.firstInvitation,
  );
  const solutions = yesterday
    .filter((card) => !fitsALine(appearance, card))
    .map(({ contest }) =>
      button(contestAction('answers', { contest: contest.id, page: 1 }), {
        label: text.morning.yesterdays[contest.game],
      }),
    );
  const standings = button(morningAction('day-standings', { day, isAnswer }), {
    label: text.buttons.standings,
  });
  return {
    embeds: [
      {
        title: `☀️ ${dateOf(caller.settings.language, day)}`,
        description: directed(description),
        color: SUNRISE,
      },
    ],
    components: [
      dailyButtons(text),
      row(standings, !!cup && cupButton(text)),
      ...(solutions.length > 0 ? [row(...solutions)] : []),
    ],
  };
}

/** The post of a date, as things stand now. Champions who cannot be looked up do not hold it back. */
export async function morningMessage(
  caller: Caller,
  delivery: Delivery,
  { day, isAnswer, namesChampions }: Pick<MorningPost, 'day' | 'isAnswer'> & { namesChampions: boolean },
): Promise<Message> {
  const { play, scope, settings } = caller;
  const activity = await unlessUnreadable(play.store.read(scoreKinds.activity(scope)));
  const champions = namesChampions && (await readChampions(caller, delivery).catch(delivery.report));
  return draw(caller, {
    day,
    isAnswer,
    ...(await readDailies(caller, day)),
    streak: serverStreak(activity, day, settings),
    champions: champions || undefined,
    cup: hasCup(caller) ? await readCupTable(caller, weekOf(day), 1, CUP_ROWS) : undefined,
  });
}

/** Calls `changed` with the scope of each daily's result, or place in the cup, that is saved or removed. */
export function watchResults(
  { store }: Play,
  changed: (scope: string) => void,
  report: Delivery['report'],
): void {
  store.watch(cupKinds.week, ({ scope }) => changed(scope));
  store.watch(contestKinds.entrant, ({ scope, id }) => {
    unlessUnreadable(store.read(contestKinds.contest(scope, contestIn(id)))).then(
      (contest) => contest?.kind === 'daily' && changed(scope),
      report,
    );
  });
}
