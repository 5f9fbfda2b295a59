import { Box } from 'ink';
import type { ReactNode } from 'react';
import { ChoiceList } from '../components/choice-list.tsx';
import { Frame } from '../components/frame.tsx';
import { Picture } from '../components/picture.tsx';
import { Styled } from '../components/styled.tsx';
import { useApp } from '../context.ts';
import { logo } from './logo.ts';

export function Menu(): ReactNode {
  const { look } = useApp().shell;
  return (
    <Frame
      keys={[
        ['Arrows', 'move'],
        ['Enter', 'choose'],
      ]}
      exits={[
        ['?', 'help'],
        ['q', 'quit'],
      ]}
    >
      <Picture canvas={logo(look)} />
      <Box marginBottom={2}>
        <Styled dim>Noggin: four games of memory and wit</Styled>
      </Box>
      <ChoiceList width={64} />
    </Frame>
  );
}
