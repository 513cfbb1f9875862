import { createServer } from 'node:http';
import { listen, shut } from './loopback.ts';
import { LocalServer } from './places.ts';
import { serveRest } from './rest.ts';
import type { StandIn, StandInOptions } from './types.ts';
import { LocalPerson } from './user/person.ts';
import { World } from './world.ts';

export type * from './types.ts';

/** Starts a local Discord, to which an unmodified discord.js client logs in through `rest.api`. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const world = new World(options);
  const { settings, gateway, cdn, commands } = world;
  const api = createServer((request, response) => void serveRest(world, request, response));
  const [origin] = await Promise.all([listen(api), cdn.start()]);
  gateway.attach(api, origin);

  return {
    apiUrl: `${origin}/api`,
    cdnUrl: cdn.origin,
    token: settings.token,
    applicationId: world.applicationId,
    gateway,
    faults: world.faults,
    requests: world.requests,
    refusals: world.refusals,
    pings: world.pings,
    addPerson: (person = {}) =>
      new LocalPerson(world, typeof person === 'string' ? { name: person } : person),
    addServer: (server = {}) =>
      new LocalServer(world, typeof server === 'string' ? { name: server } : server),
    commands: (channel) => (channel ? commands.offeredIn(channel) : commands.list()),
    onChange(listener) {
      world.listeners.add(listener);
      return () => void world.listeners.delete(listener);
    },
    until: (check, timeoutMs = settings.patienceMs) =>
      world.waiting.until(check, timeoutMs, () => `Still not so after ${timeoutMs} ms: ${String(check)}`),
    async close() {
      gateway.close();
      await Promise.all([shut(api), cdn.close()]);
    },
  };
}
