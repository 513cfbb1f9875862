import {
  RESTJSONErrorCodes as Code,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import pMap from 'p-map';
import { delivered, hasCode } from '../discord/failures.ts';
import type { Play } from '../engine/contract.ts';
import type { Task } from '../engine/upkeep/due-work.ts';
import { upkeepKinds } from '../engine/upkeep/records.ts';
import { forgetIfRemoved, noteSighting, type Sighting } from '../engine/upkeep/removal.ts';
import { HOUR } from '../games/time.ts';
import { serverIdOf, serverScope } from '../store/kind.ts';
import { unlessUnreadable } from '../store/transaction.ts';

const REVIEWED_AT_ONCE = 50;

/** Discord lists a server's own commands only to an application that is installed there. */
async function hasCommands(rest: REST, applicationId: string, serverId: string): Promise<boolean> {
  try {
    await delivered(rest.get(Routes.applicationGuildCommands(applicationId, serverId)));
    return true;
  } catch (error) {
    if (hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild)) return false;
    throw error;
  }
}

/** Follows which servers the bot is in, so that one that removes it is forgotten. */
export class Memberships {
  readonly #play: Play;
  readonly #report: (error: unknown) => void;
  /** Each server that has the bot as a member, with its shard. */
  readonly #servers = new Map<string, number>();
  readonly #underWay = new Set<Promise<void>>();
  #applicationId = '';
  #isStarted = false;
  #isStopped = false;

  constructor(play: Play, report: (error: unknown) => void) {
    this.#play = play;
    this.#report = report;
  }

  /** Whether this application's bot is a member there. It is none of a DM or a chat. */
  hasBot(scope: string): boolean {
    return this.#servers.has(serverIdOf(scope) ?? '');
  }

  /** Whether the server was last played under another application, as when this one's token was set by mistake. */
  async isAnothers(scope: string): Promise<boolean> {
    const known = await unlessUnreadable(this.#play.store.read(upkeepKinds.membership(scope)));
    return known !== undefined && known.applicationId !== this.#applicationId;
  }

  /** Only once every shard has listed its servers. */
  start(): void {
    this.#isStarted = true;
    if (!this.#isStopped) this.#track(this.#review());
  }

  hear({ t, d }: GatewayDispatchPayload, shardId: number): void {
    if (t === GatewayDispatchEvents.InteractionCreate) {
      // What a player's own install brings says nothing of the server's.
      if (d.guild_id && !this.#servers.has(d.guild_id) && d.authorizing_integration_owners[0] !== undefined)
        this.#track(this.#note(d.guild_id, 'used without the bot'));
    } else if (t === GatewayDispatchEvents.GuildCreate && !this.#servers.has(d.id)) {
      this.#servers.set(d.id, shardId);
      this.#track(this.#note(d.id, 'invited'));
    } else if (t === GatewayDispatchEvents.GuildDelete && !d.unavailable) {
      this.#servers.delete(d.id);
      this.#track(this.#note(d.id, 'removed'));
    } else if (t === GatewayDispatchEvents.Ready) {
      this.#applicationId = d.application.id;
      for (const [id, shard] of this.#servers) if (shard === shardId) this.#servers.delete(id);
      for (const { id } of d.guilds) this.#servers.set(id, shardId);
      // A new session is not told what happened since the last one.
      if (this.#isStarted) this.#track(this.#review());
    }
  }

  /** A server gets its record when it is first used: until then there is nothing to forget. */
  async noteUse(serverId: string | undefined): Promise<void> {
    if (serverId && this.#servers.has(serverId)) await this.#note(serverId, 'used');
  }

  removalTask(rest: REST, isConnected: () => boolean): Task {
    return {
      atOnce: 1,
      run: async ({ scope }) => {
        // An invitation could be on its way.
        if (!isConnected()) return this.#play.now() + HOUR;
        const [applicationId, serverId] = [this.#applicationId, serverIdOf(scope) ?? ''];
        await forgetIfRemoved(this.#play, scope, {
          applicationId,
          hasBot: () => this.#servers.has(serverId),
          hasCommands: () => hasCommands(rest, applicationId, serverId),
        });
        return undefined;
      },
    };
  }

  async idle(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    return this.idle();
  }

  /** Holds the stored servers against Discord's list. */
  async #review(): Promise<void> {
    const at = this.#play.now();
    await pMap(
      this.#storedServers(),
      (id) => this.#note(id, this.#servers.has(id) ? 'listed' : 'unlisted', at),
      { concurrency: REVIEWED_AT_ONCE },
    );
  }

  async *#storedServers(): AsyncGenerator<string> {
    const { store } = this.#play;
    for await (const scope of store.scopes()) {
      const id = serverIdOf(scope);
      // Scopes come in order, and those past the servers' are DMs, of which there can be many.
      if (this.#isStopped || (!id && scope > serverScope(''))) return;
      if (id && store.owns(scope)) yield id;
    }
  }

  async #note(serverId: string, kind: Sighting['kind'], at = this.#play.now()): Promise<void> {
    if (!this.#play.store.owns(serverScope(serverId))) return;
    await noteSighting(this.#play.store, serverScope(serverId), {
      kind,
      at,
      applicationId: this.#applicationId,
    });
  }

  #track(work: Promise<void>): void {
    const tracked = work.catch(this.#report).finally(() => this.#underWay.delete(tracked));
    this.#underWay.add(tracked);
  }
}

export async function hasLeft({ rest }: { rest: REST }, serverId: string, user: string): Promise<boolean> {
  try {
    await delivered(rest.get(Routes.guildMember(serverId, user)));
    return false;
  } catch (error) {
    if (hasCode(error, Code.UnknownMember, Code.UnknownUser)) return true;
    throw error;
  }
}
