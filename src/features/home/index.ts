import { viewsOf } from '../../bot/boards/drawing.ts';
import type { Call } from '../../bot/call.ts';
import { answering } from '../../bot/command.ts';
import { type Feature, offersTo } from '../../bot/feature.ts';
import { panel, rowsOf } from '../../discord/message.ts';
import { directed, lines } from '../../discord/text.ts';
import { GAME_NAMES } from '../../store/fields.ts';
import { HOME_ACTIONS, helpHandlers } from './help.ts';

export async function showHome(call: Call): Promise<void> {
  const { text } = call;
  const offers = await offersTo(call, text);
  await call.reply.tell(
    panel(
      `🎮 ${text.buttons.yourDay}`,
      directed(lines(...offers.map(({ line }) => line))),
      ...rowsOf(
        ...offers.map(({ button }) => button),
        // Solo, so that a game in the channel is never in the way.
        ...GAME_NAMES.map((game) => viewsOf(call, game).newGameButton(text, true)),
      ),
    ),
  );
}

export const home = {
  actions: answering(HOME_ACTIONS, { ...helpHandlers, home: showHome }),
} satisfies Feature;
