import type { Channel, Message, Person, Server, StandIn } from '../discord/stand-in.ts';
import { HttpError } from './http.ts';
import type { Seat } from './protocol.ts';

// The bot keeps games and scores by id, so these must be the same at every start.
const SERVER = { id: '900000000000000000', name: 'Playground' };
const CHANNELS = [
  { id: '900000000000000101', name: 'games' },
  { id: '900000000000000102', name: 'more-games' },
];
const PLAYERS = [
  { id: '900000000000000201', name: 'Player One', admin: true },
  { id: '900000000000000202', name: 'Player Two', admin: false },
  { id: '900000000000000203', name: 'Player Three', admin: false },
];

/** The Discord server that the page shows. */
export interface TestServer {
  standIn: StandIn;
  server: Server;
  channels: Channel[];
  people: Person[];
}

export interface Place {
  person: Person;
  channel: Channel;
}

export function createTestServer(standIn: StandIn): TestServer {
  const server = standIn.addServer(SERVER);
  return {
    standIn,
    server,
    channels: CHANNELS.map(({ id, name }) => server.addChannel(name, id)),
    people: PLAYERS.map(({ id, name, admin }) =>
      standIn.addPerson({ id, name, permissions: admin ? ['Administrator'] : [] }),
    ),
  };
}

export function channelKey(channel: Channel): string {
  return channel.kind === 'dm' ? 'dm' : channel.name;
}

export function channelsOf({ channels }: TestServer, person: Person): Channel[] {
  return [...channels, person.dm];
}

export function findPerson({ people }: TestServer, id: string): Person {
  const person = people.find((each) => each.id === id);
  if (!person) throw new HttpError(404, 'There is no such player.');
  return person;
}

export function findPlace(world: TestServer, seat: Seat): Place {
  const person = findPerson(world, seat.player);
  const channel = channelsOf(world, person).find((each) => channelKey(each) === seat.channel);
  if (!channel) throw new HttpError(404, 'There is no such channel.');
  return { person, channel };
}

/** A first visit names no seat, and an old bookmark may name one that is gone: both get the first. */
export function placeOrFirst(world: TestServer, query: URLSearchParams): Place {
  const person = world.people.find(({ id }) => id === query.get('player')) ?? world.people[0];
  if (!person) throw new HttpError(404, 'There are no players.');
  const channels = channelsOf(world, person);
  const channel = channels.find((each) => channelKey(each) === query.get('channel')) ?? channels[0];
  return { person, channel: channel ?? person.dm };
}

export function findMessage({ person, channel }: Place, id: string | null): Message {
  const message = person.sees(channel).find((each) => each.id === id);
  if (!message) throw new HttpError(404, 'That message is gone.');
  return message;
}
