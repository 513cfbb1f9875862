import { expect, test } from 'vitest';
import { form, parseCustomId } from '../../src/bot/action.ts';
import { textField } from '../../src/discord/message.ts';
import { MAZE_ACTIONS } from '../../src/features/maze/actions.ts';
import { startWorld } from '../support/world.ts';

test('on a phone, Edit opens the maze that it is under', async () => {
  const world = await startWorld();
  const phone = world.discord.addPerson({ phone: true });
  for (const grid of ['#...#', '#.#.#'].map((row) => `#####\n#....\n${row}\n#...#\n#####`)) {
    const blank = await phone.run(world.channel, '/maze create', { rows: 5, cols: 5 }).form();
    const drawing = await world.done(phone.submit(blank, { grid }));
    const form = await phone.press(drawing, 'Edit').form();
    expect(form.values.grid).toBe(grid);
  }
});

test.for([0, 40, 85, 90])(
  'the id of a form with %i characters of arguments fits, and reads as an unstamped one',
  (length) => {
    const fingerprint = '~'.repeat(length);
    const stamped = form(MAZE_ACTIONS, 'maze-save', { fingerprint }, '', {
      name: textField({ label: '' }, {}),
    }).custom_id;
    expect(stamped.length).toBeLessThanOrEqual(100);
    for (const id of [stamped, `maze-save/${fingerprint}`]) {
      expect(parseCustomId(id)).toEqual({ name: 'maze-save', args: [fingerprint] });
    }
  },
);
