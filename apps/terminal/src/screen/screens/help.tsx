import { readOptions } from '@noggin/core';
import { wrapWords } from '@noggin/core/common/text';
import type { CatalogId } from '@noggin/core/games/catalog';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Frame, Keys } from '../components/frame.tsx';
import { Styled } from '../components/styled.tsx';
import { useApp } from '../context.ts';
import { GAME_VIEWS } from '../games/views.ts';

const WIDTH = 76;

const ABOUT = [
  'Choose a game with the arrows and Enter, or with the mouse. In a game, Esc pauses and ? shows its rules and keys.',
  'Games are saved as they go. Leave at any time, and the menu offers to continue.',
  'Only the first go at a deal is ranked. A hint, an undo or a second go makes a game practice.',
  'For a screen reader, start noggin with --plain. For the other flags, run noggin --help.',
];

export function Help(): ReactNode {
  const { session, form } = useApp().shell;
  const match = session.base === 'play' || session.base === 'result' ? session.match : undefined;
  const game = session.base === 'setup' ? form?.game : match?.game;
  const paragraphs = game ? [...game.help, ...(GAME_VIEWS[game.id as CatalogId].help ?? [])] : ABOUT;
  return (
    <Frame title={game?.title ?? 'Noggin'} aside="Help" keys={[]} exits={[['Esc', 'back']]}>
      <Box flexDirection="column" width={WIDTH} rowGap={1}>
        {paragraphs.map((paragraph) => (
          <Styled key={paragraph} wrap>
            {wrapWords(paragraph, WIDTH).join('\n')}
          </Styled>
        ))}
        {game && <Keys legend={game.controls.legend(match?.options ?? readOptions(game))} />}
      </Box>
    </Frame>
  );
}
