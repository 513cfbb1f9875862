import { GatewayDispatchEvents } from 'discord.js';
import type { DiscordClock } from '../discord/clock.ts';
import { CommandLinks } from '../discord/command-links.ts';
import { Connection } from '../discord/connection.ts';
import { Edits } from '../discord/edits.ts';
import { FirstBoards } from '../discord/first-boards.ts';
import { Gateway, type GatewayClosed } from '../discord/gateway.ts';
import { PostedMessages } from '../discord/posted-messages.ts';
import { TIMING, type Timing } from '../discord/timing.ts';
import { TokenCalls } from '../discord/token-calls.ts';
import type { Play } from '../engine/contract.ts';
import type { Shards } from '../store/shards.ts';
import type { Delivery } from './call.ts';
import type { Command } from './command.ts';
import { createDueWork, type Unprompted } from './due-work.ts';
import { actionsOf, featuresOf } from './feature.ts';
import { Memberships } from './memberships.ts';
import { fetchApplication, register } from './registration.ts';
import { Router, type RouterEvents } from './router.ts';
import { DISCORD_CDN } from './uploads/attachments.ts';

export interface BotOptions {
  readonly token: string;
  readonly guildId?: string;
  readonly apiUrl?: string;
  readonly cdnUrl?: string;
  /** By default, all the shards that Discord recommends. */
  readonly shards?: Shards;
  readonly timing?: Partial<Timing>;
  readonly play: Play;
  /** What `play.now` reads, unless a test holds the time still. */
  readonly clock?: DiscordClock;
  readonly commands: readonly Command[];
  readonly events: RouterEvents & {
    report(error: unknown): void;
    warn(text: string): void;
    /** Discord closed the gateway for good. */
    fatal(error: GatewayClosed): void;
  };
}

export interface Bot {
  readonly router: Router;
  readonly delivery: Delivery;
  readonly dueWork: Unprompted;
  /** Logs in and registers the commands if they changed. */
  start(): Promise<{ applicationId: string; name: string; registered: boolean }>;
  isConnected(): boolean;
  stop(): Promise<void>;
}

export function createBot(options: BotOptions): Bot {
  const { token, guildId, apiUrl, cdnUrl, shards, play, clock, commands, events } = options;
  const timing = { ...TIMING, ...options.timing };
  const connection = new Connection(apiUrl, timing, (text) => events.warn(text));
  const gateway = new Gateway(shards, connection.restOptions, {
    ...events,
    hear(event, shardId) {
      if (event.t === GatewayDispatchEvents.InteractionCreate && clock?.admits(event.d.id) === false) return;
      memberships.hear(event, shardId);
      if (event.t === GatewayDispatchEvents.InteractionCreate) router.receive(event.d);
    },
  });
  const { rest } = gateway;
  function report(error: unknown): undefined {
    events.report(error);
  }
  const isConnected = (): boolean => gateway.isConnected;
  const memberships = new Memberships(play, report);
  const tokenCalls = new TokenCalls(connection, timing);
  const links = new CommandLinks();
  const posted = new PostedMessages({ rest, tokenCalls, links, timing, now: play.now });
  const attachmentOrigins = cdnUrl ? [new URL(cdnUrl).origin] : DISCORD_CDN;
  const delivery = {
    rest,
    tokenCalls,
    links,
    timing,
    posted,
    edits: new Edits(posted, report),
    firstBoards: new FirstBoards(timing),
    memberships,
    attachmentOrigins,
    report,
  };
  const router = new Router({
    play,
    delivery,
    routes: { commands, actions: actionsOf(featuresOf({ play })) },
    events,
  });
  const dueWork = createDueWork(play, delivery, memberships.removalTask(rest, isConnected));

  async function logIn(): ReturnType<Gateway['open']> {
    const ready = await gateway.open(token);
    dueWork.start();
    return ready;
  }

  async function registerCommands(): Promise<boolean> {
    const registered = await register({ rest, application: await fetchApplication(rest), guildId, commands });
    links.learn(registered.commands);
    return registered.hasChanged;
  }

  return {
    router,
    delivery,
    dueWork,
    async start() {
      rest.setToken(token);
      await clock?.start(rest);
      // Side by side, so that the commands are known before Discord describes thousands of servers.
      const [{ application, user }, registered] = await Promise.all([logIn(), registerCommands()]);
      memberships.start();
      return { applicationId: application.id, name: user.username, registered };
    },
    isConnected,
    async stop() {
      clock?.stop();
      await router.close();
      await dueWork.stop();
      await gateway.close();
      await router.idle();
      await memberships.stop();
      await connection.close();
    },
  };
}
