import type { Action, Message } from '../../../src/playground/discord/types.ts';
import { labelsOf } from '../../support/playing.ts';
import { LETTERS } from '../games/puzzles.ts';
import type { Act } from '../model/contest.ts';
import { PLAYERS, type Stage } from '../stage.ts';
import { sightIn } from './messages.ts';
import type { Arena, Event } from './scene.ts';

export const HOST = 'Admin';
const ENTRANTS = PLAYERS.slice(0, 4);
/** So that some rounds are lost. */
const CLUMSY = 'Dee';

export interface Deed {
  act: Act;
  send(): Action;
}

/** Mostly the player's newest message; sometimes their screen lags. */
function screenOf({ dice }: Stage, { screens }: Event, by: string): Message | undefined {
  const standing = (screens[by] ?? []).filter(({ deleted }) => !deleted);
  const newest = standing.at(-1)?.now();
  // The host's Start turns a waiting message into a board.
  return dice.percent(15) ? (standing.at(-2) ?? newest) : newest;
}

function enter(stage: Stage, arena: Arena, event: Event, by: string, screen?: Message): Deed {
  const person = stage.person(by);
  const onward = screen && labelsOf(screen).find((label) => label === 'Next' || label === 'Play');
  function send() {
    if (onward) return person.press(screen, onward);
    if (arena.kind === 'daily' && stage.now < event.contest.closesAt)
      return person.run(arena.channel, '/hangman daily');
    return person.press(event.race?.card ?? arena.anchor, `join/${arena.game}/${event.id}`, {
      unchecked: true,
    });
  }
  return { act: { by, kind: 'enter' }, send };
}

async function move(stage: Stage, event: Event, by: string, board: Message, round: number): Promise<Deed> {
  const { dice } = stage;
  const person = stage.person(by);
  const press = (kind: 'err' | 'advance' | 'giveUp', button: string) => ({
    act: { by, kind, round },
    send: () => person.press(board, button),
  });
  if (dice.percent(6)) {
    const question = await person.press(board, 'Give up').answer();
    const yes = { act: { by, kind: 'giveUp' as const, round }, send: () => person.press(question, 'Yes') };
    return labelsOf(question).includes('Yes') ? yes : press('giveUp', 'Give up');
  }
  const errs = dice.percent(by === CLUMSY ? 88 : 35);
  if (event.contest.game === 'maze') return errs ? press('err', '⬅️') : press('advance', '➡️');
  const word = event.words[round - 1] ?? '';
  const missed = event.contest.entrants[by]?.[round - 1]?.cost ?? 0;
  const absent = LETTERS.filter((letter) => !word.toLowerCase().includes(letter));
  if (errs) return press('err', absent[missed]?.toUpperCase() ?? '');
  const form = await person.press(board, 'Solve').form();
  return { act: { by, kind: 'advance', round }, send: () => person.submit(form, { word }) };
}

function entrantDeed(stage: Stage, arena: Arena, event: Event, by: string) {
  const screen = screenOf(stage, event, by);
  const sight = screen && sightIn(screen);
  const isLive = screen && typeof sight === 'object' && !sight.ending;
  if (isLive && stage.dice.percent(92)) return move(stage, event, by, screen, sight.round);
  return enter(stage, arena, event, by, screen);
}

/** The card that the host sees may be out of date, so either button can come at any time. */
function hostDeeds({ dice, admin }: Stage, { game, anchor }: Arena, { race, id, contest }: Event): Deed[] {
  const isWaiting = contest.lobby && contest.lobby.startedAt === undefined;
  const kind = dice.percent(isWaiting ? 40 : 3) ? 'start' : dice.percent(4) && 'close';
  if (!race || !kind) return [];
  // Close's Yes overwrites the message that it is on, which is never the card.
  const [message, button] = kind === 'close' ? [anchor, 'race-close-sure'] : [race.card, 'race-start'];
  const send = () => admin.press(message, `${button}/${game}/${id}`, { unchecked: true });
  return [{ act: { by: HOST, kind }, send }];
}

/** At most one deed from each person. Any form is opened beforehand, so that all can leave at one moment. */
export async function chooseDeeds(stage: Stage, arena: Arena, event: Event): Promise<Deed[]> {
  const active = ENTRANTS.filter((by) => stage.dice.percent(by in event.contest.entrants ? 70 : 40));
  const deeds = await Promise.all(active.map(async (by) => entrantDeed(stage, arena, event, by)));
  return deeds.toSpliced(stage.dice.below(deeds.length + 1), 0, ...hostDeeds(stage, arena, event));
}
