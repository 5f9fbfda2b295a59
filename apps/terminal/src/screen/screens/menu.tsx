import { Box } from 'ink';
import type { ReactNode } from 'react';
import { choicesOf } from '../choices.ts';
import { ChoiceList } from '../components/choice-list.tsx';
import { Frame } from '../components/frame.tsx';
import { Picture } from '../components/picture.tsx';
import { Styled } from '../components/styled.tsx';
import { useApp } from '../context.ts';
import { logo } from './logo.ts';

export function Menu(): ReactNode {
  const { shell } = useApp();
  const removable = choicesOf(shell)[shell.focus]?.remove;
  return (
    <Frame
      keys={[['Arrows', 'move'], ['Enter', 'choose'], ...(removable ? [['Delete', 'discard'] as const] : [])]}
      exits={[
        ['?', 'help'],
        ['q', 'quit'],
      ]}
    >
      <Picture canvas={logo(shell.capabilities)} />
      <Box marginBottom={2}>
        <Styled dim>Noggin: four games of memory and wit</Styled>
      </Box>
      <ChoiceList width={shell.saves.length ? 76 : 64} />
    </Frame>
  );
}
