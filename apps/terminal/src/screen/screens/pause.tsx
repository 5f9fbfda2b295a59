import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ChoiceList } from '../components/choice-list.tsx';
import { Frame } from '../components/frame.tsx';
import { Styled } from '../components/styled.tsx';
import { useApp } from '../context.ts';

/** The table is out of sight, so that a pause buys no thinking time. */
export function Pause(): ReactNode {
  const { match, environment, saved } = useApp().shell.session;
  return (
    <Frame
      title={match?.game.title}
      keys={[
        ['Arrows', 'move'],
        ['Enter', 'choose'],
      ]}
      exits={[
        ['?', 'help'],
        ['Esc', 'resume'],
      ]}
    >
      <Box marginBottom={1}>
        <Styled bold>{saved && !environment.archive.notices.length ? 'Paused and saved' : 'Paused'}</Styled>
      </Box>
      <ChoiceList width={38} />
    </Frame>
  );
}
