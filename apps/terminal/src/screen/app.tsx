import type { Screen } from '@noggin/core/session';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Styled } from './components/styled.tsx';
import { AppContext, type AppProps, useSession } from './context.ts';
import { Help } from './screens/help.tsx';
import { Menu } from './screens/menu.tsx';
import { Pause } from './screens/pause.tsx';
import { Play } from './screens/play.tsx';
import { Result } from './screens/result.tsx';
import { Scores } from './screens/scores.tsx';
import { Setup } from './screens/setup.tsx';

const SCREENS: Readonly<Record<Screen, () => ReactNode>> = {
  menu: Menu,
  setup: Setup,
  play: Play,
  pause: Pause,
  result: Result,
  scores: Scores,
  help: Help,
};

function TooSmall(): ReactNode {
  return (
    <Box flexDirection="column" overflow="hidden">
      <Styled bold wrap>
        Paused: the window is too small.
      </Styled>
      <Styled wrap>
        Noggin needs 80 columns and 24 rows. With --plain it plays at any size. Ctrl-C quits.
      </Styled>
    </Box>
  );
}

export function App(props: AppProps): ReactNode {
  const { shell } = props;
  const Current = SCREENS[useSession(shell).screen];
  return (
    <AppContext value={props}>
      <Box {...shell.size} overflowY="hidden">
        {shell.tooSmall ? <TooSmall /> : <Current />}
      </Box>
    </AppContext>
  );
}
