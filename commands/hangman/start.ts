import { postBoard } from '../../src/discord/boards.ts';
import type { Call } from '../../src/discord/call.ts';
import { choicesOf, option, type Usage } from '../../src/discord/command.ts';
import { lines } from '../../src/discord/text.ts';
import { CATEGORIES } from '../../src/games/hangman/vocabulary.ts';
import { startWord } from '../../src/play/hangman/game.ts';
import { sampleOf, withoutBlocked } from '../../src/play/hangman/openings.ts';
import { refuse } from '../../src/play/refusal.ts';
import { placeOf, soloOption } from '../shared/subcommands.ts';
import { readAttachedWords } from '../shared/word-files.ts';
import { askedSetup, setupOptions, withDefaults } from './setup.ts';

async function run(call: Call): Promise<void> {
  const { inputs, text } = call;
  const setup = withDefaults(call, {
    ...askedSetup(call),
    category: inputs.choice('category', CATEGORIES),
    pack: inputs.text('pack'),
  });
  const attachment = inputs.attachment('config');
  if ([attachment, setup.pack, setup.category].filter(Boolean).length > 1) refuse({ code: 'oneWordSource' });
  if (!attachment) return postBoard(call, await startWord(call, placeOf(call), setup));

  const file = await readAttachedWords(call, attachment, setup.language);
  if (!file) return;
  const { source, blocked } = withoutBlocked(call, sampleOf(file.source, call.play.random));
  const board = await startWord(call, placeOf(call), setup, source);
  await postBoard(call, board, {
    preface: lines(file.report, blocked > 0 && text.packs.blocked({ n: blocked })),
  });
}

export const start: Usage = {
  description: 'hangmanStart',
  options: [
    option.file('config', 'config'),
    ...setupOptions,
    option.text('category', 'category', choicesOf('categories')),
    option.text('pack', 'pack', { autocomplete: true }),
    soloOption,
  ],
  run,
};
