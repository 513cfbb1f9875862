import type { Snapshot } from './snapshot.ts';
import { snowflake, snowflakeOnShard } from './snowflake.ts';
import type { Channel, Server, ServerOptions } from './types.ts';
import type { World } from './world.ts';

export class LocalServer implements Server {
  readonly id: string;
  readonly name: string;
  locale: string;
  readonly #world: World;

  constructor(world: World, { id, name = 'Server', locale = 'en-US', shard }: ServerOptions) {
    this.#world = world;
    this.id = id ?? (shard ? snowflakeOnShard(...shard) : snowflake());
    this.name = name;
    this.locale = locale;
    world.serverIds.add(this.id);
  }

  addChannel(name = 'general', id = snowflake()): LocalChannel {
    return new LocalChannel(this.#world, id, name, this);
  }
}

export class LocalChannel implements Channel {
  readonly id: string;
  readonly name: string;
  readonly kind: Channel['kind'];
  readonly server: Server | undefined;
  readonly parent: LocalChannel | undefined;
  readonly #world: World;
  readonly #messages = new Map<string, Snapshot>();

  constructor(world: World, id: string, name: string, server?: Server, parent?: LocalChannel) {
    this.#world = world;
    this.id = id;
    this.name = name;
    this.server = server;
    this.parent = parent;
    this.kind = server ? 'text' : 'dm';
    if (parent) this.kind = 'thread';
    world.channels.set(this.id, this);
  }

  get messages(): Snapshot[] {
    return [...this.#messages.values()];
  }

  get deleted(): boolean {
    return !this.#world.channels.has(this.id);
  }

  addThread(name = 'thread'): LocalChannel {
    if (this.kind !== 'text') throw new Error('Only a text channel can have threads.');
    return new LocalChannel(this.#world, snowflake(), name, this.server, this);
  }

  delete(): void {
    for (const channel of this.#world.channels.values()) if (channel.parent === this) channel.delete();
    this.#messages.clear();
    this.#world.channels.delete(this.id);
    this.#world.announce({ kind: 'channel-deleted', channel: this });
  }

  find(id: string | undefined): Snapshot | undefined {
    return this.#messages.get(id ?? '');
  }

  put(message: Snapshot): void {
    const world = this.#world;
    const kind = this.#messages.has(message.id) ? 'edited' : 'created';
    this.#messages.set(message.id, message);
    if (this.#messages.size > world.settings.history) this.#messages.values().next().value?.delete();
    if (message.pings.length > 0)
      world.remember(world.pings, { messageId: message.id, targets: message.pings });
    world.announce({ kind, channel: this, message });
  }

  remove(message: Snapshot): void {
    if (this.#messages.delete(message.id)) this.#world.announce({ kind: 'deleted', channel: this, message });
  }
}
