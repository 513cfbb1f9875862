// A maze shown by itself, outside any game.

import { againstPar } from '../../../bot/boards/ending-view.ts';
import type { Appearance } from '../../../bot/feature.ts';
import { nameOf, rankMark } from '../../../bot/lists.ts';
import { button, type Message, primary, row } from '../../../discord/message.ts';
import { bold, dotted, fileName, lines, plain, small } from '../../../discord/text.ts';
import { formSizeProblem } from '../../../files/mazes/form.ts';
import { writeMazeFile } from '../../../files/mazes/write.ts';
import { exitsOf, isPuzzle, type Maze, sizeOf, type Twist, twistsOf } from '../../../games/maze/maze.ts';
import { fitsWindow, openingPicture } from '../../../games/maze/picture.ts';
import { parRange } from '../../../games/maze/solve.ts';
import type { Catalogue } from '../../../locales/catalogue.ts';
import { mazeAction } from '../actions.ts';
import type { Drawing } from '../channel-maze.ts';
import { type Best, fingerprintOf } from '../records.ts';
import type { Saved } from '../saving.ts';
import { pictureBlock } from './picture.ts';

type File = NonNullable<Message['files']>[number];

export function bestResults(text: Catalogue, bests: readonly Best[]): string | undefined {
  if (bests.length === 0) return undefined;
  const results = bests.map(({ player, moves, par }, index) =>
    dotted(
      `${rankMark(index + 1)} ${nameOf(text, player.name)}`,
      againstPar(text, 'maze', moves, par, false),
    ),
  );
  return lines('', bold(text.maze.bests), ...results);
}

export function twistNames(text: Catalogue, twists: readonly Twist[]): string {
  return twists.map((twist) => text.names.twists[twist]).join(' + ');
}

function parOf(text: Catalogue, maze: Maze): string {
  const [least, greatest] = parRange(maze);
  return `${text.ending.par({ n: least })}${greatest > least ? `–${greatest}` : ''}`;
}

function factsOf(text: Catalogue, maze: Maze): string {
  const { rows, cols } = sizeOf(maze);
  const start = maze.start ? text.maze.markedStart : text.maze.randomStart;
  const particulars = isPuzzle(maze)
    ? dotted(twistNames(text, twistsOf(maze)), parOf(text, maze), !maze.start && start)
    : dotted(text.maze.exits({ n: exitsOf(maze).length }), start);
  return dotted(`${rows} × ${cols}`, particulars);
}

/** Its facts and, where it fits, its picture. The message must carry the file of one that does not. */
function portrait(appearance: Appearance, maze: Maze): string {
  const { text } = appearance;
  return lines(
    factsOf(text, maze),
    fitsWindow(sizeOf(maze))
      ? pictureBlock(appearance, openingPicture(maze))
      : small(text.maze.drawingInFile),
  );
}

function fileOf(maze: Maze, name = ''): File {
  return { name: fileName(name, 'maze'), text: writeMazeFile(maze) };
}

export function drawingMessage(
  appearance: Appearance,
  { maze, name, bests }: Drawing,
  withFile = false,
): Message {
  const { text } = appearance;
  const size = sizeOf(maze);
  const fingerprint = fingerprintOf(maze);
  const { play, edit, save, menu } = text.buttons;
  return {
    content: lines(
      dotted(bold(text.names.games.maze), name && plain(name)),
      portrait(appearance, maze),
      bestResults(text, bests),
    ),
    components: [
      row(
        primary(mazeAction('maze-play', { fingerprint }), play),
        !formSizeProblem(size.rows, size.cols) &&
          button(mazeAction('maze-edit', { fingerprint }), { label: edit }),
        button(mazeAction('maze-save-form', { fingerprint }), { label: save }),
        button(mazeAction('maze-menu'), { label: menu }),
      ),
    ],
    files: withFile || !fitsWindow(size) ? [fileOf(maze, name)] : undefined,
  };
}

export function repairedMaze(appearance: Appearance, maze: Maze): Message {
  return {
    content: portrait(appearance, maze),
    files: fitsWindow(sizeOf(maze)) ? undefined : [fileOf(maze)],
  };
}

export function savedMessage(appearance: Appearance, { name, maze, replaced, cappedGame }: Saved): Message {
  const { text } = appearance;
  const old = replaced && fileOf(replaced, `${name} old`);
  return {
    content: lines(
      `💾 ${text.maze.saved({ name: bold(plain(name)) })}`,
      portrait(appearance, maze),
      cappedGame && small(text.maze.savedInPlay),
      old && text.maze.replaced({ facts: factsOf(text, replaced), file: plain(old.name, 64) }),
    ),
    files: old ? [fileOf(maze, name), old] : [fileOf(maze, name)],
  };
}

export function deletedMessage(text: Catalogue, { name, maze }: { name: string; maze?: Maze }): Message {
  return {
    content: lines(
      text.maze.deleted({ name: bold(plain(name)) }),
      maze && text.maze.deletedFile({ facts: factsOf(text, maze) }),
    ),
    files: maze && [fileOf(maze, name)],
  };
}
