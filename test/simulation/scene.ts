import type { Channel, Message, Person, StandIn } from '../../src/playground/discord/types.ts';
import type { GameName } from './model/game.ts';
import { Ledger } from './model/ledger.ts';
import { type Act, MODERATOR, type Table } from './model/table.ts';

export const PLAYERS = ['Ada', 'Ben', 'Cy', 'Dee', MODERATOR];
/** A server each: a cap that is met at once, one met on the way, and one out of reach. */
const DAILY_CAPS = [15, 300, 10_000];
const CHANNELS_A_SERVER = 2;

/** Where one kind of game is played in one channel. */
export interface Seat {
  name: GameName;
  channel: Channel;
  ledger: Ledger;
  /** Carries the Show button when a player has no board to hand. */
  anchor: Message;
  table: Table;
  /** As the players saw them, oldest first. An old one makes a late press. */
  boards: Message[];
}

/** What happens at a seat at one moment: a typed command, or presses on one board. */
export interface Turn {
  seat: Seat;
  acts: [Act, ...Act[]];
  board?: Message;
}

/** One where the day has just begun, so that no daily cap lapses during a run. */
function timeZoneAtMidnight(now: number): string {
  const hour = new Date(now).getUTCHours();
  return hour <= 12 ? `Etc/GMT+${hour}` : `Etc/GMT-${24 - hour}`;
}

/** Before the bot starts, so that it is in these servers when it logs in. */
export function addServers(discord: StandIn) {
  return DAILY_CAPS.map((dailyCap, index) => {
    const server = discord.addServer(`server-${index + 1}`);
    const channels = Array.from({ length: CHANNELS_A_SERVER }, (_, at) =>
      server.addChannel(`${server.name}/games-${at + 1}`),
    );
    return { ledger: new Ledger(dailyCap), lobby: server.addChannel(`${server.name}/lobby`), channels };
  });
}

export async function setScene(discord: StandIn, servers: ReturnType<typeof addServers>, now: number) {
  const admin = discord.addPerson({ name: 'Admin', permissions: ['ManageGuild'] });
  const people = new Map(
    PLAYERS.map((name) => [
      name,
      discord.addPerson({ name, permissions: name === MODERATOR ? ['ManageMessages'] : [] }),
    ]),
  );
  const seats: Seat[] = [];
  for (const { ledger, lobby, channels } of servers) {
    const settings = { 'daily-cap': ledger.dailyCap, timezone: timeZoneAtMidnight(now) };
    await admin.run(lobby, '/settings set', settings).answer();
    for (const channel of channels) {
      const anchor = await admin.run(channel, '/leaderboard').answer();
      for (const name of ['hangman', 'maze'] as const) {
        seats.push({ name, channel, ledger, anchor, table: { games: {} }, boards: [] });
      }
    }
  }
  return { servers, seats, person: (name: string) => people.get(name) as Person };
}

export type Scene = Awaited<ReturnType<typeof setScene>>;
