import { setImmediate as nextTurn } from 'node:timers/promises';
import { type APIInteraction, InteractionType } from 'discord.js';
import { TOO_OLD } from '../discord/clock.ts';
import { Reply } from '../discord/reply.ts';
import { noteChatUse } from '../engine/chats.ts';
import type { Play } from '../engine/contract.ts';
import { Recent } from '../engine/recent.ts';
import { Refusal, refuse } from '../engine/refusal.ts';
import { noteName } from '../engine/scores/leaderboard.ts';
import type { Settings } from '../engine/settings/records.ts';
import { defaultSettings, readSettings } from '../engine/settings/settings.ts';
import { tidySoon } from '../engine/upkeep/tidying.ts';
import type { Language } from '../games/language.ts';
import { UnreadableRecord } from '../store/errors.ts';
import { isChatScope } from '../store/kind.ts';
import { Locks } from '../store/locks.ts';
import {
  type Call,
  callOf,
  type Delivery,
  defaultLanguage,
  playerLanguage,
  type Route,
  scopeOf,
} from './call.ts';
import { failureMessage } from './failure.ts';
import { featuresOf } from './feature.ts';
import { type Routes, routeOf } from './routes.ts';

export type InteractionOutcome = 'ok' | 'refused' | 'failed' | 'duplicate';

export interface RouterEvents {
  handled?(outcome: InteractionOutcome): void;
  acknowledged?(seconds: number): void;
}

/** With no way to post in a chat, whatever fell due there meanwhile follows the answer. */
async function catchUpInChat(
  call: Call,
  language: Language | undefined,
  canFollowUp: boolean,
): Promise<void> {
  await noteChatUse(call, language);
  if (!canFollowUp || call.isPrivateOnly) return;
  for (const feature of featuresOf(call)) await feature.showOwed?.(call);
}

/** Takes each interaction to its handler, once, and turns whatever goes wrong into a private answer. */
export class Router {
  readonly #play: Play;
  readonly #delivery: Delivery;
  readonly #events: RouterEvents;
  readonly #routes: Routes;
  /** Until the clock turns an interaction away for its age. */
  readonly #seen = new Recent<true>(TOO_OLD, () => performance.now());
  readonly #underWay = new Set<Promise<void>>();
  readonly #commandLines = new Locks();
  #isClosing = false;

  constructor(parts: {
    play: Play;
    delivery: Delivery;
    routes: Routes;
    events: RouterEvents;
  }) {
    this.#play = parts.play;
    this.#delivery = parts.delivery;
    this.#events = parts.events;
    this.#routes = parts.routes;
  }

  get underWay(): number {
    return this.#underWay.size;
  }

  receive(interaction: APIInteraction): void {
    if (this.#seen.get(interaction.id)) {
      this.#events.handled?.('duplicate');
      return;
    }
    this.#seen.set(interaction.id, true);
    const work = this.#handle(interaction)
      .catch(this.#delivery.report)
      .finally(() => this.#underWay.delete(work));
    this.#underWay.add(work);
  }

  /** Resolves once all that has arrived is done. */
  async idle(): Promise<void> {
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }

  /** Finishes what is under way, and asks newcomers to try again. */
  async close(): Promise<void> {
    this.#isClosing = true;
    await Promise.all(this.#underWay);
  }

  async #settingsFor(
    interaction: APIInteraction,
    scope: string,
    route: Route | undefined,
  ): Promise<Settings> {
    const opensForm = route?.opensForm;
    const language = defaultLanguage(interaction);
    const reading = readSettings(this.#play.store, scope, language).catch((error: unknown) => {
      // With its bans and blocked words unknown, everyone in a server may do only what the banned may.
      if (error instanceof UnreadableRecord ? route?.isOpenToBanned : opensForm)
        return defaultSettings(language);
      throw error;
    });
    if (!opensForm) return reading;
    const impatience = new Promise<Settings>((resolve) => {
      setTimeout(resolve, this.#delivery.timing.formPatienceMs, defaultSettings(language)).unref();
    });
    return Promise.race([reading, impatience]);
  }

  async #handle(interaction: APIInteraction): Promise<void> {
    const arrivedAt = performance.now();
    const reply = new Reply(this.#delivery, interaction, () =>
      this.#events.acknowledged?.((performance.now() - arrivedAt) / 1000),
    );
    const route = routeOf(this.#routes, interaction);
    const callWith = (settings: Settings): Call =>
      callOf(interaction, {
        play: this.#play,
        delivery: this.#delivery,
        routeOf: (request) => routeOf(this.#routes, request),
        reply,
        settings,
      });

    const scope = scopeOf(interaction, this.#delivery.memberships);
    const isCommand = interaction.type === InteractionType.ApplicationCommand;
    // A chat has no admin to pick a language, so it plays in that of whoever typed the last command.
    const language = isCommand && isChatScope(scope) ? playerLanguage(interaction) : undefined;

    let call: Call | undefined;
    try {
      if (this.#isClosing) refuse({ code: 'restarting' });
      // Discord does not say which shard hears from a server that lacks the bot, and no scope may have two writers.
      if (!this.#play.store.owns(scope)) refuse({ code: 'needsBot' });
      // A scope's commands begin one to a turn of the event loop, so that other scopes pass a burst of them.
      // A form passes too, as it cannot follow an acknowledgement.
      if (isCommand && !route?.opensForm) await this.#commandLines.during(scope, nextTurn);
      const settings = await this.#settingsFor(interaction, scope, route);
      call = callWith(language ? { ...settings, language } : settings);
      if (!route) refuse({ code: 'unknownAction' });
      await route.run(call);
      this.#events.handled?.('ok');
    } catch (error) {
      this.#events.handled?.(error instanceof Refusal ? 'refused' : 'failed');
      if (!(error instanceof Refusal)) this.#delivery.report(error);
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete) await reply.acknowledge();
      else if (!reply.isSpentBy(error)) {
        await reply.tell(
          await failureMessage(call ?? callWith(defaultSettings(defaultLanguage(interaction))), error),
        );
      }
      return;
    } finally {
      // An overtaken press is acknowledged on the side, which a shutdown must not cut off.
      await reply.settled();
      if (call && isChatScope(scope) && interaction.type !== InteractionType.ApplicationCommandAutocomplete)
        await catchUpInChat(call, language, !route?.opensForm).catch(this.#delivery.report);
    }
    // After the answer, and never on a press, whose cost this would add to.
    if (!isCommand) return;
    const chores = [noteName(call), tidySoon(call), this.#delivery.memberships.noteUse(call.serverId)];
    if (!route?.opensForm)
      chores.push(...featuresOf(call).flatMap((feature) => feature.afterCommand?.(call) ?? []));
    await Promise.all(chores.map((chore) => chore.catch(this.#delivery.report)));
  }
}
