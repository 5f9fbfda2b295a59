import { Box, useWindowSize } from 'ink';
import type { ReactNode } from 'react';
import { AppContext } from './app-context.ts';
import { CurrentScreen, type CurrentScreenProps } from './current-screen.tsx';
import { useMessage } from './hooks/use-message.ts';
import { usePauseWhile } from './hooks/use-pause-while.ts';
import { useSession } from './hooks/use-session.ts';
import type { InputRouter } from './input/router.ts';
import { TooSmall } from './screens/too-small.tsx';
import { frameSize, isTooSmall, SMALLEST_WINDOW } from './size.ts';
import type { Terminal } from './terminal.ts';

interface AppProps extends CurrentScreenProps {
  readonly router: InputRouter;
  readonly terminal: Terminal;
  /** The first message. */
  readonly notice: string;
}

export function App({ router, terminal, notice, ...screenProps }: AppProps): ReactNode {
  const { session, capabilities, words } = screenProps.context;
  useSession(session);
  const message = useMessage(session, router, notice);
  const windowSize = useWindowSize();
  const tooSmall = isTooSmall(windowSize);
  usePauseWhile(session, tooSmall);
  // In a window that is too small the screen stays mounted, out of sight, so that it keeps its state.
  const size = frameSize(tooSmall ? SMALLEST_WINDOW : windowSize);
  return (
    <AppContext value={{ session, capabilities, words, router, terminal, size, message }}>
      <Box {...frameSize(windowSize)} overflowY="hidden">
        {tooSmall && <TooSmall />}
        <Box display={tooSmall ? 'none' : 'flex'}>
          <CurrentScreen {...screenProps} />
        </Box>
      </Box>
    </AppContext>
  );
}
