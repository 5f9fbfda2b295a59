import type { GameId } from '@noggin/core';
import { GAMES } from '@noggin/core/games/catalog';
import { render } from 'ink';
import type { ReactNode } from 'react';
import { terminalGame } from '../games/catalog.ts';
import type { GameView } from '../games/game-view.ts';
import type { PlayContext } from '../play-context.ts';
import { App } from './app.tsx';
import { useRedraw } from './hooks/use-redraw.ts';
import { InputRouter } from './input/router.ts';
import { isTooSmall } from './size.ts';
import { Terminal } from './terminal.ts';

const views = new Map<GameId, GameView>();

export async function loadViews(): Promise<void> {
  await Promise.all(GAMES.map(async ({ id }) => views.set(id, await terminalGame(id).loadView())));
}

/** Takes over the terminal until the player quits. To open on a game, call `loadViews` first. */
export async function playOnScreen(context: PlayContext, notice = ''): Promise<void> {
  const { session } = context;
  process.on('exit', () => {
    for (const line of session.environment.archive.notices) console.error(line);
  });
  const terminal = new Terminal();
  const router = new InputRouter(session);

  function Root(): ReactNode {
    useRedraw(terminal, commit);
    return (
      <App context={context} views={views} router={router} notice={notice} onQuit={() => process.exit(0)} />
    );
  }

  /** Renders every pending update at once. Ink has no `flushSync`, but `rerender` is synchronous. */
  function commit(): void {
    ink.rerender(root);
  }

  const root = <Root />;
  const ink = render(root, {
    stdout: terminal.stdout,
    interactive: true,
    incrementalRendering: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
    maxFps: 60,
  });

  terminal.stops.add(() => {
    session.suspend();
    commit();
  });
  // The menu needs no game's view, so it is drawn first. Keys are not read until the views are there.
  if (!views.size) await loadViews();
  terminal.listen((input) => {
    if (isTooSmall(terminal.stdout)) return;
    const { screen } = session;
    router.route(input);
    // The next key may have come in the same chunk, and must find the new screen listening.
    if (session.screen !== screen) commit();
  });
  await ink.waitUntilExit();
}
