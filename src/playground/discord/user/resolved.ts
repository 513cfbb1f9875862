import { ATTACHMENT_SIZE_LIMIT } from '../cdn.ts';
import { channelPayload, memberPayload, userPayload } from '../payloads.ts';
import type { Channel, Person, Upload } from '../types.ts';
import type { World } from '../world.ts';

/** Collects the objects that an interaction refers to. Each method returns the id that stands for one. */
export class Resolved {
  /** Undefined while empty, since Discord then leaves it out. */
  data: Record<string, Record<string, object>> | undefined;
  readonly #world: World;
  readonly #person: Person;
  readonly #channel: Channel;

  constructor(world: World, person: Person, channel: Channel) {
    this.#world = world;
    this.#person = person;
    this.#channel = channel;
  }

  user(person: Person): string {
    if (this.#channel.server) this.#add('members', person.id, memberPayload(person));
    return this.#add('users', person.id, userPayload(person.id, person.name));
  }

  channel(channel: Channel): string {
    return this.#add('channels', channel.id, channelPayload(channel, this.#person));
  }

  attachment(upload: Upload): string {
    const { attachment } = this.#world.cdn.host(upload, this.#channel.id, true);
    return this.#add('attachments', attachment.id, attachment);
  }

  #add(kind: string, id: string, value: object): string {
    this.data = { ...this.data, [kind]: { ...this.data?.[kind], [id]: value } };
    return id;
  }
}

export function tooLarge(upload: Upload): boolean {
  return (upload.claimedSize ?? Buffer.byteLength(upload.data)) > ATTACHMENT_SIZE_LIMIT;
}
