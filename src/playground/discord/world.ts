import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { Cdn } from './cdn.ts';
import { CommandRegistry } from './commands.ts';
import { FaultList } from './faults.ts';
import { Gateway } from './gateway.ts';
import type { Interaction } from './interaction.ts';
import { userPayload } from './payloads.ts';
import type { LocalChannel } from './places.ts';
import { snowflake } from './snowflake.ts';
import type { Change, LoggedRequest, Refusal, StandIn, StandInOptions } from './types.ts';
import { Waiting } from './waiting.ts';

/** Everything that one stand-in knows, shared by its parts. */
export class World {
  readonly settings: Required<StandInOptions>;
  readonly applicationId = snowflake();
  readonly bot: ReturnType<typeof userPayload>;
  readonly serverIds = new Set<string>();
  readonly channels = new Map<string, LocalChannel>();
  /** By token. */
  readonly interactions: LRUCache<string, Interaction>;
  readonly requests: LoggedRequest[] = [];
  readonly refusals: Refusal[] = [];
  readonly pings: StandIn['pings'] = [];
  readonly listeners = new Set<(change: Change) => void>();
  readonly waiting = new Waiting();
  readonly faults = new FaultList();
  readonly commands = new CommandRegistry(this.applicationId);
  readonly gateway: Gateway;
  readonly cdn: Cdn;

  constructor(options: StandInOptions) {
    const idPart = Buffer.from(this.applicationId).toString('base64url');
    this.settings = {
      token: options.token ?? `${idPart}.local.${randomBytes(24).toString('base64url')}`,
      botName: options.botName ?? 'Hangmaze',
      shards: options.shards ?? 1,
      deadlineMs: options.deadlineMs ?? 3000,
      tokenLifeMs: options.tokenLifeMs ?? 15 * 60_000,
      heartbeatMs: options.heartbeatMs ?? 41_250,
      patienceMs: options.patienceMs ?? 10_000,
      logRequests: options.logRequests ?? true,
      history: options.history ?? 5000,
    };
    const { botName, history } = this.settings;
    this.bot = {
      ...userPayload(this.applicationId, botName),
      username: botName,
      global_name: null,
      bot: true,
    };
    this.interactions = new LRUCache({ max: history });
    this.gateway = new Gateway(this);
    this.cdn = new Cdn(history);
  }

  announce(change: Change): void {
    for (const listener of this.listeners) listener(change);
    this.waiting.wake();
  }

  remember<T>(list: T[], entry: T): void {
    if (list.push(entry) > this.settings.history) list.shift();
  }
}
