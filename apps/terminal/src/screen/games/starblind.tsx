import { Canvas } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { GuessRow, Star, StarBlindScene, StarBlindTypes } from '@noggin/core/starblind';
import { plural } from '@noggin/core/words/en-grammar';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Picture } from '../components/picture.tsx';
import { useApp, useDispatch } from '../context.ts';
import type { GameView, SceneProps } from './game-view.ts';

const STAR = 5;
const NUMBER = 3;
const TEXT = 18;
/** The boxes of the guess in the making, the palette, and the gaps above each. */
const INPUT_ROWS = 6;

function writeStar(canvas: Canvas, x: number, y: number, { letter, color }: Star, pad: string): void {
  canvas.write(x, y, `${pad}★${letter}${pad}`, { fill: color, bold: true });
}

function writeRow(
  canvas: Canvas,
  y: number,
  number: number,
  row: GuessRow,
  pitch: number,
  capabilities: TerminalCapabilities,
): void {
  canvas.write(0, y, `${number}`.padStart(2), { dim: true });
  row.stars.forEach((star, index) => {
    writeStar(canvas, NUMBER + index * pitch, y, star, pitch === STAR ? ' ' : '');
  });
  const left = NUMBER + row.stars.length * pitch + 1;
  const spacing = pitch === STAR && row.stars.length < 7 ? 2 : 1;
  row.stars.forEach((_, index) => {
    const tone = row.bars[index];
    // A yellow bar is shorter too, and in ASCII broken, so that colour is not the only difference.
    const bar = tone === 'green' ? (capabilities.ascii ? '|' : '█') : capabilities.ascii ? ':' : '▄';
    canvas.write(left + index * spacing, y, tone ? bar : '·', tone ? { tone, bold: true } : { dim: true });
  });
  const end = canvas.write(left + row.stars.length * spacing + 1, y, row.text);
  if (row.possible !== undefined) canvas.write(end + 2, y, `${row.possible} left`, { dim: true });
}

/** The latest guesses that fit, or earlier ones when scrolled back. */
function history(
  scene: StarBlindScene,
  size: { width: number; height: number },
  pitch: number,
  page: number,
  capabilities: TerminalCapabilities,
): Canvas {
  const { rows } = scene;
  const canvas = new Canvas(size.width, size.height);
  const spacing = 2 * rows.length <= size.height + 1 ? 2 : 1;
  const room = rows.length > size.height ? size.height - 1 : rows.length;
  const first = Math.max(0, rows.length - room - page * (room - 1));
  rows.slice(first, first + room).forEach((row, index) => {
    writeRow(
      canvas,
      size.height - 1 - (room - 1 - index) * spacing,
      first + index + 1,
      row,
      pitch,
      capabilities,
    );
  });
  if (room < rows.length)
    canvas.write(
      NUMBER,
      0,
      `PgUp and PgDn show the other ${plural(rows.length - room, 'guess', 'guesses')}.`,
      { dim: true },
    );
  return canvas;
}

function primer(width: number, height: number, capabilities: TerminalCapabilities): Canvas {
  const canvas = new Canvas(width, height);
  const y = height - 5;
  canvas.write(NUMBER, y, 'Find the hidden stars. Colours may repeat.');
  canvas.write(
    canvas.write(NUMBER, y + 2, capabilities.ascii ? '|' : '█', { tone: 'green' }),
    y + 2,
    ' green: right colour, right place',
  );
  canvas.write(
    canvas.write(NUMBER, y + 3, capabilities.ascii ? ':' : '▄', { tone: 'yellow' }),
    y + 3,
    ' yellow: right colour, wrong place',
  );
  return canvas;
}

/** A box for each star of the next guess, or of the secret once it is out. Its click targets are the boxes. */
function slots({ draft, cursor, secret }: StarBlindScene, width: number): Canvas {
  const canvas = new Canvas(width, 3);
  (secret ?? draft).forEach((star, index) => {
    const area = { x: NUMBER - 1 + index * (STAR + 1), y: 0, width: STAR + 1, height: 3 };
    const current = index === cursor && !secret;
    const inside = canvas.box(area, current ? 'double' : 'round', { dim: !current });
    if (star) writeStar(canvas, inside.x, inside.y, star, ' ');
    canvas.mark(area, index);
  });
  return canvas;
}

function palette(stars: readonly Star[], width: number): Canvas {
  const canvas = new Canvas(width, 1);
  const named = stars.reduce((sum, { color }) => sum + color.length + 3, NUMBER) <= width;
  let x = NUMBER;
  stars.forEach(({ letter, color }, index) => {
    const name = color.toUpperCase().startsWith(letter)
      ? letter + color.slice(1)
      : color.slice(0, -1) + letter;
    const end = canvas.write(x, 0, ` ${named ? name : letter} `, { fill: color });
    canvas.mark({ x, y: 0, width: end - x, height: 1 }, index);
    x = end + 1;
  });
  return canvas;
}

function Table({ scene, size }: SceneProps<StarBlindScene>): ReactNode {
  const { capabilities, page } = useApp().shell;
  const dispatch = useDispatch<StarBlindTypes>();
  const stars = scene.draft.length;
  const width = Math.min(
    size.width,
    Math.max(NUMBER + stars * (STAR + 2) + TEXT + 4, scene.palette.length * 8 + 6),
  );
  const height = Math.min(size.height - INPUT_ROWS - 1, 25);
  const rows = scene.rows.map((row) => ({ ...row, possible: undefined }));
  return (
    <Box flexDirection="column" marginBottom={1}>
      <Picture
        canvas={
          rows.length
            ? history({ ...scene, rows }, { width, height }, STAR, page, capabilities)
            : primer(width, height, capabilities)
        }
      />
      <Box marginY={1}>
        <Picture canvas={slots(scene, width)} onPick={(index) => dispatch({ type: 'point', index })} />
      </Box>
      <Picture
        canvas={palette(scene.palette, width)}
        onPick={(index) => dispatch({ type: 'color', letter: scene.palette[index]?.letter ?? '' })}
      />
    </Box>
  );
}

function Review({ scene, size }: SceneProps<StarBlindScene>): ReactNode {
  const { capabilities, page } = useApp().shell;
  const stars = scene.draft.length;
  const pitch = stars > 5 ? 3 : STAR;
  const width = Math.min(size.width, NUMBER + stars * (pitch + 2) + TEXT + 14);
  const spaced = 2 * scene.rows.length - 1;
  const height = spaced <= size.height ? spaced : Math.min(size.height, scene.rows.length);
  return <Picture canvas={history(scene, { width, height }, pitch, page, capabilities)} />;
}

export const starblindView: GameView<StarBlindScene> = {
  Table,
  Review,
  keys: ({ palette }) => [
    [palette.map(({ letter }) => letter).join(''), 'add'],
    ['Backspace', 'erase'],
    ['Enter', 'guess'],
    ['H', 'hint'],
    ['Arrows', 'change'],
  ],
  aliases: { WheelUp: 'PageUp', WheelDown: 'PageDown', RightClick: 'Backspace' },
};
