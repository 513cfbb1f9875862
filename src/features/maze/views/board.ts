import { giveUpButton, headline } from '../../../bot/boards/ending-view.ts';
import type { Appearance, FramedBoard, GameViews } from '../../../bot/feature.ts';
import { button, type Message, primary, type Row, row, rowsOf } from '../../../discord/message.ts';
import { dotted, lines, plain, small } from '../../../discord/text.ts';
import type { Board, Ending } from '../../../engine/sessions/board.ts';
import { isOrdinary } from '../../../engine/sessions/place.ts';
import { venueNamed } from '../../../engine/sessions/venue.ts';
import type { Choice } from '../../../games/maze/advance.ts';
import { fitsWindow, WINDOW } from '../../../games/maze/picture.ts';
import type { PuzzleAction } from '../../../games/maze/state.ts';
import type { PuzzleView } from '../../../games/maze/view.ts';
import type { Catalogue } from '../../../locales/catalogue.ts';
import { mazeAction } from '../actions.ts';
import type { MazeGame } from '../records.ts';
import { bestResults, twistNames } from './drawing.ts';
import { newMazeButton } from './panels.ts';
import { drawPicture, drawTile, pictureBlock } from './picture.ts';
import { fitsPhone, wraps } from './room.ts';
import { explainsPar, RUN_ARROWS, STEP_ARROWS, statusOf, WAYS } from './status.ts';

/** Long solutions are easier to follow, and wrap better, in groups. */
const ARROWS_IN_A_GROUP = 4;

function title(text: Catalogue, board: FramedBoard<MazeGame>): string {
  const { view, header, place } = board;
  const twists = view.puzzle?.twists ?? [];
  const isMixed = twists.includes('key') || twists.includes('portal');
  const kind = isMixed ? text.names.mazeKinds.mixed : twistNames(text, twists);
  const name = view.name && plain(view.name);
  if (!isOrdinary(place)) return dotted(header.title, name);
  return dotted(header.title, name ?? kind, `${view.rows} × ${view.cols}`, view.fog && text.maze.fog);
}

function smallTitle(whole: string, { header }: FramedBoard<MazeGame>): string {
  return small(header.briefTitle && wraps(small(whole)) ? header.briefTitle : whole);
}

/** Over a puzzle or the tallest picture, a title that wrapped would be off a phone's screen. */
function liveTitle(text: Catalogue, board: FramedBoard<MazeGame>): string {
  const { view } = board;
  const whole = title(text, board);
  const isTallest = view.rows >= WINDOW;
  const isTight = view.puzzle ? isTallest || wraps(whole) : isTallest && wraps(whole);
  return isTight ? smallTitle(whole, board) : whole;
}

function puzzleButtons(
  { buttons }: Catalogue,
  { place, id }: Board<MazeGame>,
  { twists, trouble }: PuzzleView,
): Row {
  const idOf = (action: PuzzleAction): string => mazeAction('puzzle', { place, id, action });
  return row(
    twists.includes('minotaur') && button(idOf('wait'), { label: buttons.wait }),
    trouble ? primary(idOf('undo'), buttons.undo) : button(idOf('undo'), { label: buttons.undo }),
    button(idOf('restart'), { label: buttons.restart }),
  );
}

/** A screen reader needs a label, and the text style is its style. Labels to run are too wide for one row. */
function arrowRows(
  { text, mazeStyle }: Appearance,
  { place, id }: Board<MazeGame>,
  action: 'step' | 'run',
): Row[] {
  const arrows = WAYS.map((direction) => {
    const way = text.names.directions[direction];
    const label = action === 'run' ? text.maze.runWay({ way }) : way;
    const emoji = (action === 'run' ? RUN_ARROWS : STEP_ARROWS)[direction];
    return button(mazeAction(action, { place, id, direction }), mazeStyle === 'text' ? { label } : { emoji });
  });
  return mazeStyle === 'text' && action === 'run'
    ? [row(...arrows.slice(0, 2)), row(...arrows.slice(2))]
    : [row(...arrows)];
}

function liveBoard(appearance: Appearance, board: FramedBoard<MazeGame>, note?: string): Message {
  const { text } = appearance;
  const { view, place, id, header } = board;
  const hint =
    view.puzzle &&
    venueNamed(appearance, board.venue).hints &&
    button(mazeAction('puzzle', { place, id, action: 'hint' }), { label: text.buttons.hint });
  return {
    content: lines(
      liveTitle(text, board),
      pictureBlock(appearance, view.window),
      statusOf(appearance, board),
      note && small(note),
    ),
    components: [
      ...arrowRows(appearance, board, 'step'),
      ...(view.puzzle ? [puzzleButtons(text, board, view.puzzle)] : arrowRows(appearance, board, 'run')),
      row(hint, ...(header.buttons ?? []), giveUpButton(text, board)),
    ],
  };
}

function solutionArrows(appearance: Appearance, moves: readonly Choice[]): string {
  const { maze } = appearance.text;
  const arrows = moves.map(
    (move, index) => (index > 0 && index % ARROWS_IN_A_GROUP === 0 ? ' ' : '') + STEP_ARROWS[move],
  );
  return lines(
    small(
      dotted(
        maze.bestSolution,
        moves.includes('wait') && `${STEP_ARROWS.wait} = ${appearance.text.buttons.wait}`,
      ),
    ),
    arrows.join(''),
  );
}

function puzzleSolution(
  appearance: Appearance,
  { opening, moves }: NonNullable<PuzzleView['solution']>,
): string {
  return lines(pictureBlock(appearance, opening), solutionArrows(appearance, moves));
}

function routesOf(
  appearance: Appearance,
  { view, ending }: Board<MazeGame>,
): Pick<Message, 'content' | 'files'> {
  const { maze } = appearance.text;
  if (view.withheldBy)
    return { content: lines(pictureBlock(appearance, view.window), small(maze.withheld[view.withheldBy])) };
  if (view.puzzle?.solution) {
    const { solution } = view.puzzle;
    if (ending?.outcome !== 'won') return { content: puzzleSolution(appearance, solution) };
    return {
      content: lines(pictureBlock(appearance, view.window), solutionArrows(appearance, solution.moves)),
    };
  }
  if (!view.routes) return { content: pictureBlock(appearance, view.window) };
  const { taken, shortest } = view.routes;
  if (!fitsWindow(view)) {
    const text = lines(
      maze.taken,
      drawPicture(taken, 'text'),
      '',
      maze.shortest,
      drawPicture(shortest, 'text'),
      '',
    );
    return {
      content: lines(pictureBlock(appearance, view.window), small(maze.routesInFile)),
      files: [{ name: 'route.txt', text }],
    };
  }
  const [played, best] = [pictureBlock(appearance, taken), pictureBlock(appearance, shortest)];
  if (played === best) return { content: lines(small(dotted(maze.taken, maze.shortest)), played) };
  // Plain text has one sign for every route.
  if (appearance.mazeStyle === 'text')
    return { content: lines(view.moves > 0 && lines(small(maze.taken), played), small(maze.shortest), best) };
  const both = shortest.map((tiles, y) =>
    tiles.map((tile, x) => (tile === 'free' && taken[y]?.[x] === 'route' ? 'tracks' : tile)),
  );
  const legend = dotted(
    `${drawTile('route', 'emoji')} ${maze.shortest}`,
    both.flat().includes('tracks') && `${drawTile('tracks', 'emoji')} ${maze.detours}`,
  );
  return { content: lines(small(legend), pictureBlock(appearance, both)) };
}

/** The fullest wording that a phone holds. Whoever won can do without the picture; for anyone else it is the solution. */
function endedBoard(appearance: Appearance, board: FramedBoard<MazeGame>, ending: Ending): Message {
  const { text } = appearance;
  const { view, footer, surroundings } = board;
  const { content: routes, files } = routesOf(appearance, board);
  const components = rowsOf(
    ...(footer?.buttons ?? []),
    isOrdinary(board.place) && button(mazeAction('maze-menu'), { label: text.buttons.menu }),
    board.leadOn,
  );
  const heading = title(text, board);
  const verdict = dotted(
    board.footer?.headline ?? headline(text, 'maze', ending),
    text.maze.moves({ n: view.moves }),
  );
  const parHelp = !footer?.needsRoom && explainsPar(board) && small(text.maze.parIs);
  const bests = bestResults(text, view.bests?.slice(0, 3) ?? []);
  const unpictured = lines(heading, verdict, footer?.result, parHelp, bests);
  if (footer?.needsRoom && surroundings.hidesAnswer) return { content: unpictured, components, files };
  const drafts = [
    lines(heading, routes, verdict, footer?.result, parHelp, bests),
    lines(heading, routes, verdict, footer?.result, bests),
    lines(smallTitle(heading, board), routes, verdict, footer?.result, bests),
  ];
  const barest =
    ending.outcome === 'won' || surroundings.hidesAnswer || footer?.isDecisive
      ? unpictured
      : lines(smallTitle(heading, board), routes, verdict);
  // Plain text is for screen readers, which have no height to fit.
  const fits = (content: string): boolean =>
    appearance.mazeStyle === 'text' || fitsPhone({ content, components, files });
  return { content: drafts.find(fits) ?? barest, components, files };
}

export const mazeViews: GameViews<MazeGame> = {
  icon: '🧭',
  placeholder: (content, ...components) => ({ content, components }),
  board: (appearance, board, note) =>
    board.ending ? endedBoard(appearance, board, board.ending) : liveBoard(appearance, board, note),
  newGameButton: newMazeButton,
  solution(appearance, view) {
    const { maze } = appearance.text;
    if (view.withheldBy) return maze.withheld[view.withheldBy];
    if (view.puzzle?.solution) return puzzleSolution(appearance, view.puzzle.solution);
    if (!view.routes || !fitsWindow(view)) return maze.tooLargeToShow;
    return lines(maze.shortest, pictureBlock(appearance, view.routes.shortest));
  },
};
