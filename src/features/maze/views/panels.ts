import { type APIButtonComponent, ButtonStyle, ComponentType, TextInputStyle } from 'discord.js';
import { type ArgsOf, form } from '../../../bot/action.ts';
import { nameOf, pageButtons } from '../../../bot/lists.ts';
import { button, type Form, type Message, panel, primary, row, textField } from '../../../discord/message.ts';
import { bold, dotted, lines, plain, small } from '../../../discord/text.ts';
import { MAX_NAME_LENGTH } from '../../../engine/names.ts';
import { pageOf } from '../../../engine/paging.ts';
import { type Maze, PUZZLE_KINDS, type PuzzleKind, sizeOf } from '../../../games/maze/maze.ts';
import type { Catalogue } from '../../../locales/catalogue.ts';
import { trailAction } from '../../trail/views.ts';
import { MAZE_ACTIONS, mazeAction } from '../actions.ts';
import { fingerprintOf, type MazeEntry } from '../records.ts';
import { drawTile } from './picture.ts';

/** Room for any slip in a 10 × 10 maze, and little enough to be quoted back whole. */
export const MAX_GRID_LENGTH = 600;

export function newMazeButton(text: Catalogue, solo?: true): APIButtonComponent {
  return primary(mazeAction('maze-new', { solo }), text.maze.newGame);
}

function puzzleButton(text: Catalogue, kind: PuzzleKind): APIButtonComponent {
  const face = {
    label: text.names.mazeKinds[kind],
    emoji: drawTile(kind === 'mixed' ? 'key' : kind, 'emoji'),
  };
  return button(mazeAction('maze-new', { kind }), face, ButtonStyle.Primary);
}

export function menuMessage(text: Catalogue, name: string): Message {
  const { play, show, create, save, load, close } = text.buttons;
  const plainly = (
    action: Extract<keyof typeof MAZE_ACTIONS, `maze-${'play' | 'draw' | 'close'}` | `maze-${string}-form`>,
    label: string,
  ): APIButtonComponent => button(mazeAction(action), { label });
  return {
    content: lines(`🧭 ${text.maze.greeting({ name: nameOf(text, name) })}`, small(text.maze.menuHelp)),
    components: [
      row(primary(trailAction('trail'), text.buttons.trail), newMazeButton(text)),
      row(...PUZZLE_KINDS.map((kind) => puzzleButton(text, kind))),
      row(plainly('maze-play', play), plainly('maze-draw', show), plainly('maze-save-form', save)),
      row(plainly('maze-create-form', create), plainly('maze-load-form', load), plainly('maze-close', close)),
    ],
  };
}

export function libraryMessage(
  text: Catalogue,
  mazes: readonly (MazeEntry & { isBundled?: true })[],
  wanted: number,
): Message {
  const paging = pageOf(mazes, wanted, 15);
  const entries = paging.rows.map(({ name, rows, cols, author, isBundled, puzzleKinds = [], par }) =>
    dotted(
      bold(plain(name)),
      `${rows} × ${cols}`,
      [...puzzleKinds.map((kind) => drawTile(kind, 'emoji')), par && text.ending.par({ n: par })]
        .filter(Boolean)
        .join(' '),
      isBundled ? text.maze.bundled : nameOf(text, author?.name),
    ),
  );
  return panel(
    `🗺️ ${text.maze.library}`,
    lines(...entries, '', small(dotted(paging.pages > 1 && text.scores.page(paging), text.maze.libraryHelp))),
    ...pageButtons(text, paging, (page) => mazeAction('maze-list', { page })),
  );
}

/** `size` is the rows and columns that were asked for; without it, the text decides. */
export function gridForm(
  { forms }: Catalogue,
  grid: string,
  size: ArgsOf<typeof MAZE_ACTIONS, 'maze-create'> = {},
): Form {
  const input = { style: TextInputStyle.Paragraph, value: grid || undefined, max_length: MAX_GRID_LENGTH };
  const title = size.rows ? `${forms.maze} (${size.rows} × ${size.cols})` : forms.maze;
  return form(MAZE_ACTIONS, 'maze-create', size, title, {
    grid: textField({ label: forms.grid, description: forms.gridHelp }, input),
  });
}

export function saveForm({ forms }: Catalogue, maze: Maze): Form {
  const { rows, cols } = sizeOf(maze);
  return form(
    MAZE_ACTIONS,
    'maze-save',
    { fingerprint: fingerprintOf(maze) },
    `${forms.save} (${rows} × ${cols})`,
    {
      name: textField({ label: forms.name }, { max_length: MAX_NAME_LENGTH }),
    },
  );
}

export function loadForm({ forms }: Catalogue, examples: readonly string[]): Form {
  const input = { required: false, max_length: MAX_NAME_LENGTH, placeholder: examples.join(', ') };
  return form(MAZE_ACTIONS, 'maze-load', {}, forms.load, {
    name: textField({ label: forms.name, description: forms.nameHelp }, input),
    file: (name) => ({
      type: ComponentType.Label,
      label: forms.file,
      component: { type: ComponentType.FileUpload, custom_id: name, required: false, max_values: 1 },
    }),
  });
}
