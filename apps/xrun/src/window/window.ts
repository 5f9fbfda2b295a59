import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { exitOnSignals } from '@noggin/cli';
import type { Showing, Study } from '@noggin/study';
import { studyPage } from '@noggin/study/markup';
import { hasDisplay, openPage } from './browser.ts';

/** Long enough for a reloaded page to come back. */
const GRACE_MS = 1500;

/** Shows a page until its window is closed, and passes on a game's coming moves. Where no window can be had, it returns why. */
export async function showInWindow(
  first: Showing,
  coming?: AsyncGenerator<Study>,
): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display';

  const html = await studyPage();
  // Other users of this machine can reach loopback too, but can't guess the path.
  const base = `/${randomUUID()}/`;
  const pages = new Set<ServerResponse>();
  const visits = new EventEmitter();
  const opened = once(visits, 'open');
  const closed = once(visits, 'close');
  let grace: NodeJS.Timeout | undefined;
  let showing = first;

  const send = (page: ServerResponse): boolean => page.write(`data: ${JSON.stringify(showing)}\n\n`);
  const relay = async (): Promise<void> => {
    for await (const study of coming ?? []) {
      showing = { ...first, studies: [study] };
      for (const page of pages) send(page);
    }
  };
  const connect = (page: ServerResponse): void => {
    clearTimeout(grace);
    pages.add(page.writeHead(200, { 'content-type': 'text/event-stream' }));
    send(page);
    page.on('close', () => {
      pages.delete(page);
      if (!pages.size) grace = setTimeout(() => visits.emit('close'), GRACE_MS).unref();
    });
    visits.emit('open');
  };
  const server = createServer(({ url }, response) => {
    if (url === base) response.writeHead(200, { 'content-type': 'text/html' }).end(html);
    else if (url === `${base}showing`) connect(response);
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
