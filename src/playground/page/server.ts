import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { StandIn } from '../discord/stand-in.ts';
import { createActor } from './acts.ts';
import { contentType, listAssets, sampleLink } from './assets.ts';
import { streamFeed } from './feed.ts';
import { HttpError, readJson, refuseOtherSites, send, sendJson } from './http.ts';
import { createTestServer, findMessage, placeOrFirst, type TestServer } from './test-server.ts';

export interface PageOptions {
  standIn: StandIn;
  /** 0 picks a free one. */
  port: number;
  /** Absolute paths of the files that are offered as attachments. */
  samples: string[];
}

export interface PageServer {
  url: string;
  close(): Promise<void>;
}

/** Adds a server and its test players to the stand-in, and serves a page that shows them, on loopback. */
export async function servePage({ standIn, port, samples }: PageOptions): Promise<PageServer> {
  const assets = await listAssets(samples);
  const world = createTestServer(standIn);
  const act = createActor(world);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    refuseOtherSites(request);
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
    switch (`${request.method} ${pathname}`) {
      case 'GET /api/feed':
        return streamFeed(response, world, placeOrFirst(world, searchParams), samples.map(sampleLink));
      case 'GET /api/file':
        return sendDownload(response, world, searchParams);
      case 'POST /api/act':
        return sendJson(response, 200, await act(await readJson(request)));
    }
    const path = request.method === 'GET' && assets.get(pathname);
    if (!path) throw new HttpError(404, 'There is no such page.');
    send(response, 200, { 'content-type': contentType(path) }, await readFile(path));
  }

  const server = createServer((request, response) => {
    route(request, response).catch((error: unknown) => sendError(response, error));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close();
      // The feeds never end by themselves.
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}

function sendDownload(response: ServerResponse, world: TestServer, query: URLSearchParams): void {
  const { files } = findMessage(placeOrFirst(world, query), query.get('message'));
  const file = files.find(({ name }) => name === query.get('name'));
  if (!file) throw new HttpError(404, 'That file is gone.');
  // Never shown as a page, whatever it holds. The link that leads here gives it its name.
  const headers = { 'content-type': 'application/octet-stream', 'content-disposition': 'attachment' };
  send(response, 200, headers, file.data);
}

function sendError(response: ServerResponse, error: unknown): void {
  if (response.headersSent) response.destroy();
  else if (error instanceof HttpError) sendJson(response, error.status, { error: error.message });
  else sendJson(response, 500, { error: String(error) });
}
