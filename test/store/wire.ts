import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A relay in front of the tests' own PostgreSQL, which can fail as a network does. */
export async function startWire(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const links: { near: Socket; far: Socket; held?: Buffer[] }[] = [];
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = connect({ ...target, noDelay: true });
    const link: (typeof links)[number] = { near, far };
    links.push(link);
    for (const socket of [near, far]) socket.on('error', () => {});
    near.on('data', (data) => far.write(data));
    near.on('end', () => link.held ?? far.end());
    far.on('data', (data) => link.held?.push(data) ?? near.write(data));
    far.on('close', () => link.held ?? near.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
    server.close();
  });
  url.port = String((server.address() as AddressInfo).port);

  return {
    url: url.href,
    /** From now on the present connections hear nothing from the server, nor does it learn of their end. */
    holdAnswers() {
      for (const link of links) link.held ??= [];
    },
    /** Hands over all that was held at once, as a frozen process finds it on waking. */
    deliverAndClose() {
      for (const { near, held } of links) if (held) near.end(Buffer.concat(held));
    },
    /** The client sees its connection die, while the server's end lives on. */
    resetClients() {
      for (const { near } of links) near.destroy();
    },
  };
}
