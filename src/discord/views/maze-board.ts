import { DIRECTIONS, type Direction } from '../../games/maze/maze.ts';
import { type Bearing, fitsWindow, type Picture } from '../../games/maze/view.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import type { Board, Ending } from '../../play/board.ts';
import type { MazeGame } from '../../play/maze/game.ts';
import { SOLO } from '../../play/table.ts';
import { customId } from '../custom-id.ts';
import { button, type Message, type Row, row } from '../message.ts';
import { bold, codeBlock, dotted, lines, plain, small } from '../text.ts';
import { attemptFooter, contestTitle, deadline } from './contest.ts';
import { endingButtons, giveUpButton, headline, nameOf, recap } from './ending.ts';
import { bestResults } from './maze-panels.ts';
import { drawPicture } from './picture.ts';
import type { GameViews, Look } from './types.ts';

const STEP_ARROWS: Record<Direction, string> = { up: '⬆️', down: '⬇️', left: '⬅️', right: '➡️' };
const RUN_ARROWS: Record<Direction, string> = { up: '⏫', down: '⏬', left: '⏪', right: '⏩' };
const COMPASS = [
  ['↖️', '⬆️', '↗️'],
  ['⬅️', '🚪', '➡️'],
  ['↙️', '⬇️', '↘️'],
];

function compass([down, right]: Bearing): string {
  return COMPASS[down + 1]?.[right + 1] ?? '';
}

function drawing({ mazeStyle }: Look, picture: Picture): string {
  return codeBlock(drawPicture(picture, mazeStyle));
}

function title(text: Catalogue, { view, place, contest }: Board<MazeGame>): string {
  return dotted(
    bold(contest ? contestTitle(text, contest) : text.names.games.maze),
    place === SOLO && text.ending.solo,
    view.name && plain(view.name),
    contest ? deadline(text, contest) : dotted(`${view.rows} × ${view.cols}`, view.fog && text.maze.fog),
  );
}

/** Always one line, so that the arrows stay in place. */
function lastMove(text: Catalogue, { view: { last }, notice, lastMover }: Board<MazeGame>): string {
  if (notice) return `🧱 ${text.maze.wall}`;
  if (!last) return text.maze.begin;
  const name = nameOf(text, lastMover);
  if (last.steps === 1) return `${STEP_ARROWS[last.direction]} ${name}`;
  return dotted(`${RUN_ARROWS[last.direction]} ${name}`, text.amounts.moves({ n: last.steps }));
}

function liveBoard(look: Look, board: Board<MazeGame>): Message {
  const { text } = look;
  const { view, place, id } = board;
  const arrows = (action: 'step' | 'run', faces: Record<Direction, string>): Row =>
    row(...DIRECTIONS.map((way) => button(customId(action, place, id, way), { emoji: faces[way] })));
  return {
    content: lines(
      title(text, board),
      drawing(look, view.window),
      dotted(
        text.maze.moves({ n: view.moves }),
        view.bearing && text.maze.exitLies({ arrow: compass(view.bearing) }),
      ),
      small(lastMove(text, board)),
    ),
    components: [arrows('step', STEP_ARROWS), arrows('run', RUN_ARROWS), row(giveUpButton(text, board))],
  };
}

function routesOf(look: Look, { view }: Board<MazeGame>): Pick<Message, 'content' | 'files'> {
  const { maze } = look.text;
  if (!view.routes) return { content: drawing(look, view.window) };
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
      content: lines(drawing(look, view.window), small(maze.routesInFile)),
      files: [{ name: 'route.txt', text }],
    };
  }
  const [played, best] = [drawing(look, taken), drawing(look, shortest)];
  if (played === best) return { content: lines(small(dotted(maze.taken, maze.shortest)), played) };
  return { content: lines(view.moves > 0 && lines(small(maze.taken), played), small(maze.shortest), best) };
}

function endedBoard(look: Look, board: Board<MazeGame>, ending: Ending): Message {
  const { text } = look;
  const { content, files } = routesOf(look, board);
  return {
    content: lines(
      title(text, board),
      content,
      dotted(headline(text, 'maze', ending), text.maze.moves({ n: board.view.moves })),
      recap(text, 'maze', ending),
      bestResults(text, board.view.bests?.slice(0, 3) ?? []),
      attemptFooter(text, board),
    ),
    components: [
      row(...endingButtons(text, board), button(customId('maze-menu'), { label: text.buttons.menu })),
    ],
    files,
  };
}

export const mazeViews: GameViews<MazeGame> = {
  board: (look, board) => (board.ending ? endedBoard(look, board, board.ending) : liveBoard(look, board)),
  solution: (look, { routes, window }) =>
    lines(look.text.maze.shortest, drawing(look, routes?.shortest ?? window)),
};
