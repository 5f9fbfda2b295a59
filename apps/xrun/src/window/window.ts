import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { exitOnSignals } from '@noggin/cli';
import type { Frame } from '@noggin/core/games/ingenious/viewer/frames';
import type { Replay } from '../replay.ts';
import { hasDisplay, openPage } from './browser.ts';

/** The page's first message, and each that follows it. */
export type WindowMessage = { readonly frames: readonly Frame[] } & Partial<
  Pick<Replay, 'kind' | 'title'> & { coordinates: boolean }
>;

/** Long enough for a reloaded page to come back. */
const GRACE_MS = 1500;

const PAGE = `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>xrun</title><link rel="icon" href="data:,">
<style>body { margin: 0; display: grid; min-height: 100vh }</style>
<xrun-window></xrun-window><script type="module" src="page.js"></script></html>`;

function send(page: ServerResponse, message: WindowMessage): void {
  page.write(`data: ${JSON.stringify(message)}\n\n`);
}

/** Shows a replay until its window is closed. Where no window can be had, it returns why. */
export async function showInWindow(
  { kind, title, frames, coming }: Replay,
  coordinates: boolean,
): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display';

  const script = await readFile(new URL('window/page.js', import.meta.url));
  // Other users of this machine can reach loopback too, but can't guess the path.
  const base = `/${randomUUID()}/`;
  const pages = new Set<ServerResponse>();
  const visits = new EventEmitter();
  const opened = once(visits, 'open');
  const closed = once(visits, 'close');
  let grace: NodeJS.Timeout | undefined;

  const relay = async (): Promise<void> => {
    for await (const frame of coming ?? []) {
      frames.push(frame);
      for (const page of pages) send(page, { frames: [frame] });
    }
  };
  const connect = (page: ServerResponse): void => {
    clearTimeout(grace);
    pages.add(page.writeHead(200, { 'content-type': 'text/event-stream' }));
    send(page, { kind, title, coordinates, frames });
    page.on('close', () => {
      pages.delete(page);
      if (!pages.size) grace = setTimeout(() => visits.emit('close'), GRACE_MS).unref();
    });
    visits.emit('open');
  };
  const server = createServer(({ url }, response) => {
    if (url === base) response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
    else if (url === `${base}page.js`)
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(script);
    else if (url === `${base}frames`) connect(response);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  exitOnSignals();
  const shown = await openPage(`http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`, opened);
  if (shown) {
    void relay();
    await closed;
  }
  server.close().closeAllConnections();
  if (!shown) return 'The browser opened no window';
  await coming?.return(undefined);
  return undefined;
}
