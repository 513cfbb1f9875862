import { postBoard, postCard } from '../../src/discord/boards.ts';
import type { Call } from '../../src/discord/call.ts';
import { option, type Usage } from '../../src/discord/command.ts';
import { joinContest, openDaily, openRace } from '../../src/play/contests.ts';
import type { Game } from '../../src/play/game.ts';
import { giveUp } from '../../src/play/moving.ts';
import { type Place, SHARED, SOLO } from '../../src/play/table.ts';

const RACE_MINUTES = { min: 1, max: 1440, usual: 10 };

export const soloOption = option.flag('solo', 'solo');

export function placeOf({ inputs }: Call): Place {
  return inputs.flag('solo') ? SOLO : SHARED;
}

export async function playDaily(call: Call, game: Game): Promise<void> {
  await postBoard(call, await joinContest(call, game, await openDaily(call, game)));
}

/** The subcommands that every game has. */
export function commonSubcommands(game: Game): Record<'stop' | 'daily' | 'race', Usage> {
  return {
    stop: { description: `${game.name}Stop`, run: async (call) => postBoard(call, await giveUp(call, game)) },
    daily: { description: `${game.name}Daily`, run: (call) => playDaily(call, game) },
    race: {
      description: `${game.name}Race`,
      options: [
        option.integer('minutes', 'minutes', { min_value: RACE_MINUTES.min, max_value: RACE_MINUTES.max }),
      ],
      async run(call) {
        const minutes = call.inputs.integer('minutes', RACE_MINUTES) ?? RACE_MINUTES.usual;
        await postCard(call, game.name, await openRace(call, game, minutes));
      },
    },
  };
}
