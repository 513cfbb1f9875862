import type { Command } from '../src/discord/command.ts';
import { helpMessage } from '../src/discord/views/help.ts';

export const help: Command = {
  name: 'help',
  description: 'help',
  run: ({ reply, text }) => reply.tell(helpMessage(text)),
};
