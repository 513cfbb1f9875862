import type { APIButtonComponent } from 'discord.js';
import { type Actions, arg, idsOf, onBoard } from '../../bot/action.ts';
import { againstPar, recap } from '../../bot/boards/ending-view.ts';
import { contestTitle, refreshButton } from '../../bot/contests/views.ts';
import type { Footer, Offer } from '../../bot/feature.ts';
import { nameOf } from '../../bot/lists.ts';
import { button, type Message, primary, type Row, row } from '../../discord/message.ts';
import { bold, directed, dotted, lines, plain, small } from '../../discord/text.ts';
import type { Attempt } from '../../engine/contests/venue.ts';
import type { Board, Ending } from '../../engine/sessions/board.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import { GAME_NAMES, type GameName } from '../../store/fields.ts';
import { cupButton, type DailyAttempt, type Day } from './day.ts';

export const DAILY_ACTIONS = {
  daily: { args: { game: arg.game } },
  share: { args: { game: arg.game, ...onBoard } },
} satisfies Actions;

const dailyAction = idsOf(DAILY_ACTIONS);

function dailyButton(text: Catalogue, game: GameName): APIButtonComponent {
  return primary(dailyAction('daily', { game }), text.contest.daily[game]);
}

export function dailyButtons(text: Catalogue): Row {
  return row(...GAME_NAMES.map((game) => dailyButton(text, game)));
}

export function sharedResult(
  text: Catalogue,
  { game, starter }: Board,
  { contest, ending, trace }: { contest: Attempt; ending: Ending; trace?: string },
): Message {
  const won = ending.outcome === 'won';
  const content = lines(
    dotted(`📅 ${bold(contestTitle(text, contest))}`, contest.day, nameOf(text, starter)),
    trace || undefined,
    won ? `🎯 ${againstPar(text, game, ending.cost, ending.par, won)}` : `💀 ${text.contest.unsolved}`,
    !!contest.streak && `🔥 ${text.contest.streak({ n: contest.streak })}`,
  );
  return {
    content: directed(content),
    components: [row(primary(dailyAction('daily', { game }), text.buttons.play))],
  };
}

export function dailyFooter(text: Catalogue, board: Board, daily: DailyAttempt, ending: Ending): Footer {
  const { game, place, id } = board;
  const { streak, freezes, cup, standings, previousAnswer } = daily;
  const [rank, n] = [standings?.own?.rank, standings?.entrants ?? 0];
  const today = lines(
    `📅 ${rank ? text.dailies.rank({ rank, n }) : text.dailies.played({ n })}`,
    cup && `🏆 ${text.cup.gained({ n: cup.added, count: cup.points, rank: cup.rank })}`,
    cup && cup.added < cup.scored && small(text.cup.fiveCount({ n: cup.scored })),
    !!streak &&
      dotted(
        `🔥 ${text.contest.streak({ n: streak })}`,
        !!freezes?.freezes && `🧊 ${text.streaks.freezes({ n: freezes.freezes })}`,
      ),
    !!freezes?.spent && `🧊 ${text.streaks.spent({ n: freezes.spent })}`,
    !!previousAnswer && small(text.contest.previousAnswer({ word: plain(previousAnswer, 64) })),
    ending.outcome !== 'won' && small(text.contest.answerHeld),
  );
  return {
    // Once it has closed, the room goes to the solution.
    result: lines(recap(text, game, ending), daily.phase !== 'closed' && today),
    needsRoom: true,
    buttons: [
      primary(dailyAction('share', { game, place, id }), text.buttons.share),
      refreshButton(text, board),
    ],
  };
}

export function dayOffers(text: Catalogue, { dailies, hasCup, cup }: Day): Offer[] {
  const { home, contest } = text;
  const states = {
    waiting: ['▫️', home.waiting],
    playing: ['⏳', contest.playing],
    solved: ['✅', home.solved],
    unsolved: ['❌', contest.unsolved],
  };
  const offers = dailies.map(({ game, state, streak, freezes }): Offer => {
    const [mark, said] = states[state];
    const isWaiting = state === 'waiting' || state === 'playing';
    return {
      line: dotted(
        `${mark} ${bold(contest.daily[game])}`,
        said,
        streak > 0 && `🔥 ${streak}`,
        freezes > 0 && `🧊 ${freezes}`,
      ),
      button: isWaiting
        ? dailyButton(text, game)
        : button(dailyAction('daily', { game }), { label: contest.daily[game] }),
      isWaiting,
    };
  });
  if (!hasCup) return offers;
  const place = cup
    ? dotted(home.place({ rank: cup.rank, n: cup.players }), text.amounts.points({ n: cup.points }))
    : home.noPlace;
  return [...offers, { line: dotted(`🏆 ${bold(text.buttons.cup)}`, place), button: cupButton(text) }];
}
