import { type APIInteraction, InteractionType, type REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Play } from '../play/play.ts';
import { Refusal, refuse } from '../play/refusal.ts';
import { noteName } from '../play/scores/leaderboard.ts';
import { defaultSettings, readSettings, type Settings } from '../play/settings.ts';
import { tidyIfDue } from '../play/tidying.ts';
import { UnreadableRecord } from '../store/errors.ts';
import { type Call, callOf, defaultLanguage, type Link, scopeOf } from './call.ts';
import type { Actions, Command, Handler } from './command.ts';
import { parseCustomId } from './custom-id.ts';
import { Inputs } from './inputs.ts';
import { Reply } from './reply.ts';
import { failureMessage } from './views/failure.ts';

const FORM_PATIENCE_MS = 500;
const MOST_SUGGESTIONS = 25;

export type InteractionOutcome = 'ok' | 'refused' | 'failed' | 'duplicate';

export interface RouterEvents {
  handled?(outcome: InteractionOutcome): void;
  acknowledged?(seconds: number): void;
}

interface Route {
  readonly command?: Command;
  readonly handler?: Handler;
  readonly args: readonly string[];
}

async function suggest(call: Call, command: Command): Promise<void> {
  const typed = call.inputs.text(call.inputs.focused)?.toLowerCase().replaceAll('_', ' ').trim() ?? '';
  const values = ((await command.suggest?.(call)) ?? []).filter((value) =>
    value.toLowerCase().replaceAll('_', ' ').includes(typed),
  );
  await call.reply.suggest(values.slice(0, MOST_SUGGESTIONS).map((value) => ({ name: value, value })));
}

/** Takes each interaction to its handler, once, and turns whatever goes wrong into a private answer. */
export class Router {
  readonly #play: Play;
  readonly #rest: REST;
  readonly #link: Link;
  readonly #events: RouterEvents;
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #actions = new Map<string, Omit<Route, 'args'>>();
  readonly #seen = new LRUCache<string, true>({ max: 20_000 });
  readonly #underWay = new Set<Promise<void>>();
  #isClosing = false;

  constructor(parts: {
    play: Play;
    rest: REST;
    link: Link;
    commands: readonly Command[];
    sharedActions: Actions;
    events: RouterEvents;
  }) {
    this.#play = parts.play;
    this.#rest = parts.rest;
    this.#link = parts.link;
    this.#events = parts.events;
    this.#commands = new Map(parts.commands.map((command) => [command.name, command]));
    for (const [action, handler] of Object.entries(parts.sharedActions))
      this.#actions.set(action, { handler });
    for (const command of parts.commands) {
      for (const [action, handler] of Object.entries(command.actions ?? {}))
        this.#actions.set(action, { command, handler });
    }
  }

  get underWay(): number {
    return this.#underWay.size;
  }

  receive(interaction: APIInteraction): void {
    if (this.#seen.has(interaction.id)) {
      this.#events.handled?.('duplicate');
      return;
    }
    this.#seen.set(interaction.id, true);
    const work = this.#handle(interaction)
      .catch(this.#link.report)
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

  #routeOf(interaction: APIInteraction): Route {
    const { type, data } = interaction;
    if (type === InteractionType.Ping) return { args: [] };
    if ('custom_id' in data) {
      const { action, args } = parseCustomId(data.custom_id);
      return { ...this.#actions.get(action), args };
    }
    const command = this.#commands.get(data.name);
    if (!command) return { args: [] };
    if (type !== InteractionType.ApplicationCommand)
      return { command, handler: (call) => suggest(call, command), args: [] };
    const usage =
      'subcommands' in command ? command.subcommands[new Inputs(interaction).subcommand] : command;
    return { command, handler: usage?.run, args: [] };
  }

  async #settingsFor(interaction: APIInteraction, opensForm: boolean): Promise<Settings> {
    const language = defaultLanguage(interaction);
    const reading = readSettings(this.#play.store, scopeOf(interaction), language).catch((error: unknown) => {
      // Damaged settings must not stop a whole server. `/settings` reports them, and nothing overwrites them.
      if (opensForm || error instanceof UnreadableRecord) return defaultSettings(language);
      throw error;
    });
    if (!opensForm) return reading;
    const impatience = new Promise<Settings>((resolve) => {
      setTimeout(resolve, FORM_PATIENCE_MS, defaultSettings(language)).unref();
    });
    return Promise.race([reading, impatience]);
  }

  async #handle(interaction: APIInteraction): Promise<void> {
    const arrivedAt = performance.now();
    const reply = new Reply(this.#rest, interaction, () =>
      this.#events.acknowledged?.((performance.now() - arrivedAt) / 1000),
    );
    const { command, handler, args } = this.#routeOf(interaction);
    const callWith = (settings: Settings): Call =>
      callOf(interaction, { play: this.#play, link: this.#link, reply, settings, args });

    let call: Call | undefined;
    try {
      if (this.#isClosing) refuse({ code: 'restarting' });
      call = callWith(await this.#settingsFor(interaction, handler?.opensForm ?? false));
      if (!handler) refuse({ code: 'unknownAction' });
      if (command?.access && !call.inServer) refuse({ code: 'serverOnly' });
      if (command?.access === 'admin' && !call.isAdmin) refuse({ code: 'adminOnly' });
      await handler(call);
      this.#events.handled?.('ok');
    } catch (error) {
      this.#events.handled?.(error instanceof Refusal ? 'refused' : 'failed');
      if (!(error instanceof Refusal)) this.#link.report(error);
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete) await reply.acknowledge();
      else if (!reply.isSpentBy(error)) {
        await reply.tell(
          failureMessage(call ?? callWith(defaultSettings(defaultLanguage(interaction))), error),
        );
      }
      return;
    } finally {
      // An overtaken press is acknowledged on the side, which a shutdown must not cut off.
      await reply.settled();
    }
    // After the answer, and never on a press, whose cost this would add to.
    if (interaction.type === InteractionType.ApplicationCommand)
      await Promise.all([noteName(call), tidyIfDue(call)].map((chore) => chore.catch(this.#link.report)));
  }
}
