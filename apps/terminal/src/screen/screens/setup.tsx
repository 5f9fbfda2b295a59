import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ChoiceList } from '../components/choice-list.tsx';
import { Frame } from '../components/frame.tsx';
import { Styled } from '../components/styled.tsx';
import { useApp } from '../context.ts';

export function Setup(): ReactNode {
  const game = useApp().shell.form?.game;
  return (
    <Frame
      title={game?.title}
      aside="Set-up"
      keys={[
        ['Arrows', 'move and change'],
        ['Enter', 'start'],
      ]}
      exits={[
        ['?', 'rules'],
        ['Esc', 'menu'],
      ]}
    >
      <Box flexDirection="column" height={18}>
        <Box marginBottom={1} marginLeft={3}>
          <Styled dim>{game?.tagline ?? ''}</Styled>
        </Box>
        <ChoiceList width={70} />
      </Box>
    </Frame>
  );
}
