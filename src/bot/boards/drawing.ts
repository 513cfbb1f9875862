import type { Message } from '../../discord/message.ts';
import type { Card } from '../../engine/contests/cards.ts';
import type { Caller, GameTypes } from '../../engine/contract.ts';
import { gameNamed } from '../../engine/play.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Board } from '../../engine/sessions/board.ts';
import { venueNamed } from '../../engine/sessions/venue.ts';
import { CATALOGUES } from '../../locales/index.ts';
import type { GameName } from '../../store/fields.ts';
import type { Call } from '../call.ts';
import {
  type Appearance,
  type DrawnVenue,
  type Feature,
  type GameViews,
  type Offer,
  offersTo,
} from '../feature.ts';

export function viewsOf(caller: Pick<Caller, 'play'>, game: GameName): GameViews<GameTypes> {
  return (gameNamed(caller, game) as NonNullable<Feature['game']>).views;
}

export function appearanceOf({ play, settings }: Pick<Caller, 'play' | 'settings'>): Appearance {
  return { play, text: CATALOGUES[settings.language], mazeStyle: settings.mazeStyle };
}

export async function boardMessage(
  caller: Caller & Pick<Call, 'delivery'>,
  board: Board,
  note?: string,
): Promise<Message> {
  const appearance = appearanceOf(caller);
  const { surroundings, ending } = board;
  const venue = venueNamed(caller, board.venue) as DrawnVenue;
  const header = venue.header(appearance.text, board, surroundings);
  const footer = ending && venue.footer(appearance.text, board, surroundings, ending);
  const leadsOn = ending && board.isPrivate && !surroundings.hasNext;
  // The game is saved, so its ending is shown even if the store now fails.
  const withoutOffers = (error: unknown): Offer[] => {
    caller.delivery.report(error);
    return [];
  };
  const offers = leadsOn ? await offersTo(caller, appearance.text).catch(withoutOffers) : [];
  const leadOn = offers.find(({ isWaiting }) => isWaiting)?.button;
  return viewsOf(caller, board.game).board(appearance, { header, footer, leadOn, ...board }, note);
}

export function cardMessage(caller: Caller, card: Card): Message {
  const venue = venueNamed(caller, card.contest.kind) as DrawnVenue;
  return venue.card?.(appearanceOf(caller), card) ?? refuse({ code: 'unknownAction' });
}

export function solutionText(appearance: Appearance, game: GameName, solution: unknown): string | undefined {
  return solution ? viewsOf(appearance, game).solution(appearance, solution) : undefined;
}
