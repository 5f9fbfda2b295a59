import { type Area, Canvas } from '@noggin/canvas';
import type { RememberScene, RememberTile, RememberTypes } from '@noggin/core/remember';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Picture } from '../components/picture.tsx';
import { Styled } from '../components/styled.tsx';
import { useDispatch } from '../context.ts';
import type { GameView, SceneProps } from './game-view.ts';

const PANEL = 18;
/** Shades and not colours carry the fade, so it shows on any background and with no colour at all. */
const SHADES = '░▒▓█';

function shade(strength: number): string {
  return SHADES.charAt(Math.ceil(strength * SHADES.length) - 1);
}

function drawTile(
  canvas: Canvas,
  area: Area,
  { name, key, blink, echo, mark }: RememberTile,
  cursor: boolean,
): void {
  if (blink > 0) {
    canvas.fill(area, shade(blink), { tone: 'orange' });
    return;
  }
  const inside = canvas.box(area, cursor ? 'double' : 'round', cursor ? { bold: true } : { dim: true });
  if (mark) {
    const fill = mark === 'wrong' ? 'red' : 'green';
    canvas.fill(inside, ' ', { fill });
    canvas.center(inside, mark === 'wrong' ? '× no' : '√ this', { fill, bold: true });
  } else if (echo > 0) canvas.fill(inside, shade(echo * 0.75), { tone: 'green' });
  else canvas.center(inside, key ?? name, { dim: true });
}

function drawGrid({ grid, tiles, cursor }: RememberScene, room: { width: number; height: number }): Canvas {
  const height = Math.min(9, Math.floor(room.height / grid), Math.floor((room.width / grid - 2) / 2));
  const width = 2 * height + 1;
  const canvas = new Canvas(grid * (width + 1) - 1, grid * height);
  tiles.forEach((tile, index) => {
    const area = { x: (index % grid) * (width + 1), y: Math.floor(index / grid) * height, width, height };
    drawTile(canvas, area, tile, index === cursor);
    canvas.mark(area, index);
  });
  return canvas;
}

function Table({ scene, size }: SceneProps<RememberScene>): ReactNode {
  const dispatch = useDispatch<RememberTypes>();
  const { score, pending, lives, length, taps } = scene;
  return (
    <Box columnGap={4} alignItems="center">
      <Picture
        canvas={drawGrid(scene, { ...size, width: size.width - PANEL - 4 })}
        onPick={(index) => dispatch({ type: 'pick', index })}
        onPoint={(index) => dispatch({ type: 'point', index })}
      />
      <Box flexDirection="column" width={PANEL}>
        <Styled dim>Score</Styled>
        <Box marginBottom={1}>
          <Styled bold>{`${score}`}</Styled>
          <Styled dim>{pending ? ` +${pending}` : ''}</Styled>
        </Box>
        <Styled dim>Lives</Styled>
        <Box marginBottom={1}>
          <Styled tone="red">{lives.map((left) => (left ? '♥' : '·')).join(' ')}</Styled>
        </Box>
        <Styled dim>{`Sequence of ${length}`}</Styled>
        <Styled wrap>{('● '.repeat(taps) + '○ '.repeat(length - taps)).trim()}</Styled>
      </Box>
    </Box>
  );
}

export const rememberView: GameView<RememberScene> = { Table };
