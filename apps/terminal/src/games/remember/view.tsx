import type { RememberTypes } from '@noggin/core/remember';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Picture } from '../../screen/components/picture.tsx';
import { Styled } from '../../screen/components/styled.tsx';
import type { GameView, TableProps } from '../game-view.ts';
import { drawExample, drawGrid } from './grid.ts';
import type { RememberWords } from './words/en.ts';

const PANEL_WIDTH = 18;
const GUTTER = 4;

export function rememberView(words: RememberWords): GameView<RememberTypes> {
  function Table({ scene, size, dispatch }: TableProps<RememberTypes>): ReactNode {
    const { score, pending, lives, length, taps } = scene;
    return (
      <Box columnGap={GUTTER} alignItems="center">
        <Picture
          canvas={drawGrid(scene, { ...size, width: size.width - PANEL_WIDTH - GUTTER }, words)}
          onPick={(index) => dispatch({ type: 'pick', index })}
          onPoint={(index) => dispatch({ type: 'point', index })}
        />
        <Box flexDirection="column" width={PANEL_WIDTH}>
          <Styled dim>{words.score}</Styled>
          <Box marginBottom={1}>
            <Styled bold>{`${score}`}</Styled>
            <Styled dim>{pending ? ` +${pending}` : ''}</Styled>
          </Box>
          <Styled dim>{words.lives}</Styled>
          <Box marginBottom={1}>
            <Styled tone="red">{lives.map((left) => (left ? '♥' : '·')).join(' ')}</Styled>
          </Box>
          <Styled dim>{words.sequence(length)}</Styled>
          <Styled wrap>{('● '.repeat(taps) + '○ '.repeat(length - taps)).trim()}</Styled>
        </Box>
      </Box>
    );
  }

  return { Table, example: drawExample, help: words.help };
}
