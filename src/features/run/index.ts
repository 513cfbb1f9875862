import { type Actions, idsOf } from '../../bot/action.ts';
import { payoutLines } from '../../bot/boards/ending-view.ts';
import { postBoard } from '../../bot/boards/showing.ts';
import type { Call } from '../../bot/call.ts';
import { answering } from '../../bot/command.ts';
import type { DrawnVenue, Feature } from '../../bot/feature.ts';
import { input, optional } from '../../bot/inputs.ts';
import { nameOf } from '../../bot/lists.ts';
import { button, primary } from '../../discord/message.ts';
import { bold, dotted, lines } from '../../discord/text.ts';
import { placeOf, SOLO } from '../../engine/sessions/place.ts';
import type { HangmanView } from '../../games/hangman/view.ts';
import type { Catalogue } from '../../locales/catalogue.ts';
import { bestKey, type RunBests, runKinds, runVenue, startRun, wordsSolved } from './running.ts';

const RUN_ACTIONS = { 'run-start': { args: { solo: optional(input.flag) } } } satisfies Actions;
const runAction = idsOf(RUN_ACTIONS);

function bestLine(text: Catalogue, { words }: { words: number }): string {
  return dotted(bold(text.buttons.wordRun), text.run.best({ words: text.amounts.words({ n: words }) }));
}

export async function playRun(call: Call, { solo }: { solo?: boolean }): Promise<void> {
  await postBoard(call, await startRun(call, placeOf(solo)));
}

const venue: DrawnVenue<RunBests> = {
  ...runVenue,

  header(text, { place, view }) {
    const { round, difficulty } = view as HangmanView;
    return {
      title: dotted(
        bold(text.buttons.wordRun),
        place === SOLO && text.ending.solo,
        text.names.difficulties[difficulty],
      ),
      progress: text.run.word({ n: round }),
    };
  },

  footer(text, { place, view }, { players = [], here }, ending) {
    const length = wordsSolved(view as HangmanView);
    const words = (n: number): string => text.amounts.words({ n });
    return {
      headline: `🏁 ${bold(text.run.over({ words: words(length) }))}`,
      needsRoom: ending.payouts.length > 1,
      result: lines(
        ...players.map(
          (best) => `⭐ ${text.run.bestOf({ name: nameOf(text, best.name), words: words(best.words) })}`,
        ),
        here && `🏆 ${text.run[here.isChat ? 'chatBest' : 'serverBest']({ words: words(here.words) })}`,
        length > 0 ? payoutLines(text, ending) : text.ending.noPoints,
      ),
      buttons: [
        primary(runAction('run-start', { solo: place === SOLO || undefined }), text.buttons.playAgain),
      ],
    };
  },
};

export const runFeature = {
  kinds: Object.values(runKinds),
  venue,
  actions: answering(RUN_ACTIONS, { 'run-start': playRun }),

  async offers(caller, text) {
    const best = await caller.play.store.read(bestKey(caller, caller.player.id));
    return [
      {
        line: best && `🏁 ${bestLine(text, best)}`,
        button: button(runAction('run-start', { solo: true }), { label: text.buttons.wordRun }),
      },
    ];
  },

  async stats(call, user) {
    const best = await call.play.store.read(bestKey(call, user));
    return best && bestLine(call.serverText, best);
  },

  async resetScores(tx, store, scope, user) {
    let longest = 0;
    for await (const [id, { words }] of store.scan(runKinds.best(scope))) {
      if (user === undefined || id === user) tx.remove(runKinds.best(scope, id));
      else longest = Math.max(longest, words);
    }
    if (longest > 0) tx.write(runKinds.longest(scope), { words: longest });
    else tx.remove(runKinds.longest(scope));
  },
} satisfies Feature;
