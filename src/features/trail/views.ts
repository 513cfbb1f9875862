import { type APIButtonComponent, type APISelectMenuOption, ComponentType } from 'discord.js';
import { type Actions, idsOf, onBoard } from '../../bot/action.ts';
import type { Footer, Header } from '../../bot/feature.ts';
import { input, optional } from '../../bot/inputs.ts';
import { button, type Message, primary, type Row, row } from '../../discord/message.ts';
import { bold, dotted, lines, small } from '../../discord/text.ts';
import type { Board, Ending } from '../../engine/sessions/board.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import type { TrailView } from './playing.ts';
import {
  ALL_LEVELS,
  CHAPTERS,
  type Chapter,
  chapterOf,
  firstUnsolved,
  isOpen,
  LAST_LEVEL,
  levelAfter,
  levelsOf,
  MOST_STARS,
  type Stars,
  starsOn,
} from './progress.ts';

export const TRAIL_ACTIONS = {
  /** Goes on where the player was, in a new message. */
  trail: {},
  /** These two replace the board that was pressed. */
  'trail-next': { args: { level: input.integer() } },
  'trail-retry': { args: { level: input.integer(), id: onBoard.id } },
  'trail-map': { args: { chapter: optional(input.oneOf(CHAPTERS)) } },
  'trail-chapter': { fields: { choice: input.oneOf(CHAPTERS) } },
  'trail-choose': { fields: { choice: input.text } },
} satisfies Actions;

export const trailAction = idsOf(TRAIL_ACTIONS);

const ICONS: Record<Chapter, string> = {
  ice: '🧊',
  minotaur: '👹',
  key: '🔑',
  portal: '🌀',
  icyChase: '⛸️',
  everything: '🏔️',
};
/** A level on the map, by its stars. */
const MARKS = ['⬜', '1️⃣', '2️⃣', '3️⃣'];
const LEVELS_THAT_EXPLAIN_PAR = 3;

function levelName({ trail }: Catalogue, level: number): string {
  return trail.level({ level, of: LAST_LEVEL });
}

function retryButton(text: Catalogue, { id }: Board, level: number): APIButtonComponent {
  return button(trailAction('trail-retry', { level, id }), { label: text.buttons.retry });
}

function mapButton(text: Catalogue, level: number): APIButtonComponent {
  return button(trailAction('trail-map', { chapter: chapterOf(level) }), { label: text.buttons.map });
}

export function trailHeader(text: Catalogue, board: Board, { level }: TrailView): Header {
  const chapter = chapterOf(level);
  return {
    title: dotted(bold(levelName(text, level)), text.trail.chapters[chapter]),
    lesson: level === levelsOf(chapter)[0] ? text.trail.lessons[chapter] : undefined,
    explainsPar: level <= LEVELS_THAT_EXPLAIN_PAR,
    buttons: [retryButton(text, board, level), mapButton(text, level)],
  };
}

export function trailFooter(
  text: Catalogue,
  board: Board,
  { level, result }: TrailView,
  { par }: Ending,
): Footer {
  const { trail, buttons } = text;
  const { earned = 0, stars = [] } = result ?? {};
  const best = starsOn(stars, level);
  const next = levelAfter(stars, level);
  const advice = [undefined, trail.withNoHint, trail.onPar({ par })][best];
  return {
    result: lines(
      dotted(
        '⭐'.repeat(earned),
        text.ending.par({ n: par }),
        best > earned && trail.best({ stars: '⭐'.repeat(best) }),
      ),
      advice && small(advice),
      next === undefined && `🏆 ${trail.complete}`,
    ),
    buttons: [
      ...(next === undefined || next === level
        ? []
        : [primary(trailAction('trail-next', { level: next }), buttons.next)]),
      retryButton(text, board, level),
      mapButton(text, level),
    ],
  };
}

function starCount(stars: Stars, levels: readonly number[]): string {
  return `⭐ ${levels.reduce((sum, level) => sum + starsOn(stars, level), 0)}/${levels.length * MOST_STARS}`;
}

export function trailSummary(text: Catalogue, stars: Stars): string {
  const solved = text.trail.solved({ n: stars.filter(Boolean).length, of: LAST_LEVEL });
  return dotted(solved, starCount(stars, ALL_LEVELS));
}

function menu(id: string, options: APISelectMenuOption[], placeholder?: string): Row {
  return row({ type: ComponentType.StringSelect, custom_id: id, options, placeholder });
}

/** Every level's stars, and a menu of the open levels of one chapter. */
export function mapMessage(text: Catalogue, stars: Stars, wanted?: Chapter): Message {
  const { trail } = text;
  const openIn = (chapter: Chapter): number[] => levelsOf(chapter).filter((level) => isOpen(stars, level));
  const reached = CHAPTERS.filter((chapter) => openIn(chapter).length > 0);
  const shown = wanted && reached.includes(wanted) ? wanted : chapterOf(firstUnsolved(stars) ?? 1);
  const chapters = CHAPTERS.map((chapter) => {
    const name = `${ICONS[chapter]} ${trail.chapters[chapter]}`;
    if (!reached.includes(chapter)) return dotted(name, '🔒');
    const marks = levelsOf(chapter).map((level) =>
      isOpen(stars, level) ? MARKS[starsOn(stars, level)] : '🔒',
    );
    return lines(dotted(name, starCount(stars, levelsOf(chapter))), marks.join(''));
  });
  const chapterOptions = reached.map((value) => ({
    label: trail.chapters[value],
    value,
    default: value === shown,
  }));
  const levelOptions = openIn(shown).map((level) => ({
    label: `${levelName(text, level)} ${'⭐'.repeat(starsOn(stars, level))}`.trim(),
    value: String(level),
  }));
  return {
    content: lines(
      dotted(bold(text.buttons.trail), starCount(stars, ALL_LEVELS)),
      ...chapters,
      small(trail.starsMean),
    ),
    components: [
      ...(reached.length > 1 ? [menu(trailAction('trail-chapter'), chapterOptions)] : []),
      menu(trailAction('trail-choose'), levelOptions, trail.pickLevel),
    ],
  };
}
