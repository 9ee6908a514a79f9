import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type AppFile, readApp } from './app-files.ts';
import { POLICY } from './policy.ts';

export const LOOPBACK = '127.0.0.1';

/** A site can point its own name at this machine, but cannot make the browser send one of these. */
const OWN_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/;

export interface Offer {
  path: string;
  /** Known only to whoever sees the printed address, so other users of the machine lack it. */
  key: string;
}

async function sendFile(path: string, response: ServerResponse): Promise<void> {
  const file = await open(path).catch(() => null);
  if (!file) return void response.writeHead(404).end();
  response.writeHead(200, {
    'Content-Type': 'application/octet-stream',
    'Cache-Control': 'no-store',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'File-Name': encodeURIComponent(basename(path)),
  });
  await pipeline(file.createReadStream(), response);
}

function sendApp(
  files: Map<string, AppFile>,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const [path] = request.url!.split('?');
  const file = files.get(path === '/' ? '/index.html' : path);
  if (!file) response.writeHead(404).end();
  else if (request.headers['if-none-match'] === file.etag) response.writeHead(304).end();
  else response.writeHead(200, { 'Content-Type': file.type, ETag: file.etag }).end(file.body);
}

/** Serves the built app in `folder`, and the one file on offer. */
export function createAppServer(folder: string, offer?: Offer): Server {
  const files = readApp(folder);
  return createServer((request, response) => {
    // As a header, the policy binds the workers too.
    response.setHeader('Content-Security-Policy', POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Cache-Control', 'no-cache');
    if (!OWN_HOST.test(request.headers.host ?? '')) response.writeHead(403).end();
    else if (offer && request.url === `/file?key=${offer.key}`) {
      sendFile(offer.path, response).catch(() => response.destroy());
    } else sendApp(files, request, response);
  });
}

/** Listens on the first of `ports` that is free, and returns it. */
export async function listen(server: Server, ports: number[]): Promise<number> {
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    }
  }
  throw new Error(
    `Port ${ports[0]} is in use. Stop what is using it, or choose another with --port.`,
  );
}
