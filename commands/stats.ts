import { type Command, option } from '../src/discord/command.ts';
import { statsMessage } from '../src/discord/views/scores.ts';
import { readStats } from '../src/play/scores/stats.ts';

export const stats: Command = {
  name: 'stats',
  description: 'stats',
  options: [option.user('user', 'statsUser')],
  async run(call) {
    const { id, name } = call.inputs.person('user') ?? call.player;
    await call.reply.post(statsMessage(call.serverText, name, await readStats(call, id)));
  },
};
