import { type Instance, render } from 'ink';
import type { PlayContext } from '../play-context.ts';
import { App } from './app.tsx';
import { Hotspots } from './hotspots.ts';
import { Shell } from './shell.ts';
import { Terminal } from './terminal.ts';

/** Takes over the terminal until the player quits. */
export async function playOnScreen(context: PlayContext, notice?: string): Promise<void> {
  const shell = new Shell(context, () => process.exit(0), notice);
  const hotspots = new Hotspots();
  let ink: Instance | undefined;
  const fail = (error: unknown): never => {
    throw error;
  };
  process.on('exit', () => {
    for (const line of context.session.environment.archive.notices) console.error(line);
  });
  new Terminal({
    input(input) {
      if (input.type === 'key') {
        if (shell.guard.admits(input)) shell.press(input.key);
      } else if (input.type === 'hover' || shell.guard.admits({ key: 'Click', at: input }))
        hotspots.handle(input);
    },
    suspend: () => context.session.suspend(),
    redraw(stdout) {
      ink?.unmount();
      // A frame as tall as the window would scroll it, and many terminals erase a character in the last column.
      shell.resize({ width: stdout.columns - 1, height: stdout.rows - 1 });
      ink = render(<App shell={shell} hotspots={hotspots} />, {
        stdout,
        interactive: true,
        incrementalRendering: true,
        patchConsole: false,
        exitOnCtrlC: false,
        isScreenReaderEnabled: false,
        maxFps: 60,
      });
      ink.waitUntilExit().catch(fail);
    },
  });
}
