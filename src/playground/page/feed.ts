import type { ServerResponse } from 'node:http';
import { type APIApplicationCommand, PermissionsBitField } from 'discord.js';
import type { Message } from '../discord/stand-in.ts';
import { SAFETY_HEADERS } from './http.ts';
import type { FileLink, Seat, ServerEvents, ShownMessage, Surroundings } from './protocol.ts';
import { channelKey, channelsOf, type Place, type TestServer } from './test-server.ts';

const MESSAGES_SHOWN = 50;

/** Streams what one player sees in one channel. Each event is whole, so a page that reconnects is right at once. */
export function streamFeed(
  response: ServerResponse,
  world: TestServer,
  place: Place,
  samples: FileLink[],
): void {
  function emit<Name extends keyof ServerEvents>(name: Name, data: ServerEvents[Name]): void {
    response.write(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
  }
  function emitMessages(): void {
    const latest = place.person.sees(place.channel).slice(-MESSAGES_SHOWN);
    emit(
      'messages',
      latest.map((message) => shown(message, seatOf(place))),
    );
  }

  response.writeHead(200, { ...SAFETY_HEADERS, 'content-type': 'text/event-stream' });
  emit('surroundings', surroundings(world, place, samples));
  emitMessages();
  const stop = world.standIn.onChange((change) => {
    if (!('channel' in change)) emit('surroundings', surroundings(world, place, samples));
    else if (change.channel.id === place.channel.id) emitMessages();
  });
  response.on('close', stop);
}

function seatOf({ person, channel }: Place): Seat {
  return { player: person.id, channel: channelKey(channel) };
}

function surroundings(world: TestServer, place: Place, samples: FileLink[]): Surroundings {
  return {
    seat: seatOf(place),
    server: world.server.name,
    online: world.standIn.gateway.shards.length > 0,
    players: world.people.map(({ id, name, permissions }) => ({
      id,
      name,
      admin: permissions.includes('Administrator'),
    })),
    channels: channelsOf(world, place.person).map((channel) => ({
      key: channelKey(channel),
      id: channel.id,
      direct: channel.kind === 'dm',
    })),
    commands: world.standIn.commands(place.channel).filter((command) => isPermitted(command, place)),
    samples,
  };
}

function isPermitted(command: APIApplicationCommand, { person, channel }: Place): boolean {
  const needed = command.default_member_permissions;
  if (!needed || channel.kind === 'dm') return true;
  return new PermissionsBitField(person.permissions).has(needed === '0' ? 'Administrator' : BigInt(needed));
}

function shown({ id, raw, ephemeral, thinking, files }: Message, seat: Seat): ShownMessage {
  return {
    raw,
    ephemeral,
    thinking,
    used: raw.interaction && { player: raw.interaction.user.id, path: raw.interaction.name },
    files: files.map(({ name, data }) => ({
      name,
      size: data.length,
      href: `/api/file?${new URLSearchParams({ ...seat, message: id, name }).toString()}`,
    })),
  };
}
