// Mistakes that must not compile. `npm run typecheck` fails if one of them does.

import { form } from '../../src/bot/action.ts';
import { commonAction } from '../../src/bot/boards/actions.ts';
import { answering, type Handler, type Handlers, runnable } from '../../src/bot/command.ts';
import { drawnBy, type Feature, featureList } from '../../src/bot/feature.ts';
import { option } from '../../src/bot/option.ts';
import { textField } from '../../src/discord/message.ts';
import type { Caller, Venue } from '../../src/engine/contract.ts';
import { gameNamed } from '../../src/engine/play.ts';
import { type Player, scoreKinds } from '../../src/engine/scores/records.ts';
import { makeMove } from '../../src/engine/sessions/moving.ts';
import { HANGMAN_ACTIONS, hangmanAction } from '../../src/features/hangman/actions.ts';
import { hangmanFeature } from '../../src/features/hangman/index.ts';
import { hangmanViews } from '../../src/features/hangman/views/board.ts';
import { maze } from '../../src/features/maze/game.ts';
import { mazeFeature } from '../../src/features/maze/index.ts';
import type { HangmanState } from '../../src/games/hangman/state.ts';
import type { MazeState } from '../../src/games/maze/state.ts';
import { type GameId, text } from '../../src/store/fields.ts';
import { kind } from '../../src/store/kind.ts';
import type { Transaction } from '../../src/store/transaction.ts';

declare const caller: Caller;
declare const mazeState: MazeState;
declare const hangmanState: HangmanState;
declare const id: GameId;
declare const word: string;

// @ts-expect-error A state's type comes from its schema, so it has no field that a restart would drop.
export const unstoredInMaze: MazeState = { ...mazeState, torch: 3 };
// @ts-expect-error The same for hangman.
export const unstoredInHangman: HangmanState = { ...hangmanState, torch: 3 };

// @ts-expect-error A kind of record says how long it is kept, and whom it names.
kind({ name: 'note', schema: text });

declare const handlers: Handlers<typeof HANGMAN_ACTIONS>;
const { hint: _, ...allButHint } = handlers;
// @ts-expect-error Every action has a handler.
answering(HANGMAN_ACTIONS, allButHint);

const twin = { actions: answering({ hint: {} }, { hint: async () => {} }) };
featureList(mazeFeature, twin);
// @ts-expect-error Two buttons have one name.
featureList(hangmanFeature, mazeFeature, twin);

// @ts-expect-error Arguments go by name.
commonAction('again', id, 'solo');
// @ts-expect-error One is missing.
commonAction('again', { place: 'solo', id });
hangmanAction('letter', { place: 'solo', round: 1, id, letter: word });
// @ts-expect-error Two strings are swapped.
hangmanAction('letter', { place: 'solo', round: 1, id: word, letter: id });
// @ts-expect-error A form has the fields that its handler reads.
form(HANGMAN_ACTIONS, 'solve', { place: 'solo', id, round: 1 }, '', { wrod: textField({ label: '' }, {}) });

const options = { fog: option.flag('fog'), solo: option.flag('solo') };
runnable({
  description: 'mazeNew',
  options,
  // @ts-expect-error There is no such option.
  run: (call, values) => call.reply.tell(values.fogg ? 'fog' : 'clear'),
});
declare const misspelt: Handler<{ fogg?: boolean; solo?: boolean }>;
// @ts-expect-error Nor behind a type that makes it optional.
runnable({ description: 'mazeNew', options, run: misspelt });

// @ts-expect-error Each game is drawn by its own views.
drawnBy(maze, hangmanViews);

declare const rulesAlone: Venue;
// @ts-expect-error A place draws its own header and ending.
export const undrawn: Feature = { venue: rulesAlone };

// @ts-expect-error There is no such place.
void makeMove(caller, maze, { place: 'sollo' }, { direction: 'up', run: false });
// @ts-expect-error That is no move in a maze.
void makeMove(caller, maze, { place: 'solo' }, 'garbage');
// @ts-expect-error Nor in a game that is known only by its name.
void makeMove(caller, gameNamed(caller, 'maze'), { place: 'solo' }, 'garbage');

declare const tx: Transaction;
declare const player: Player;
const grown = { ...player, torch: 3 };
tx.write(scoreKinds.player('', ''), player);
// @ts-expect-error A record has no field that a restart would drop, even one added in a spread.
tx.write(scoreKinds.player('', ''), grown);
