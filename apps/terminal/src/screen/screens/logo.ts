import { Canvas } from '@noggin/canvas';
import type { TerminalCapabilities } from '@noggin/canvas/capabilities';
import type { Tone } from '@noggin/theme/palette';

const N = ['#...#', '##..#', '#.#.#', '#..##', '#...#'];
const O = ['.###.', '#...#', '#...#', '#...#', '.###.'];
const G = ['.####', '#....', '#..##', '#...#', '.###.'];
const I = ['###', '.#.', '.#.', '.#.', '###'];

const LETTERS: readonly (readonly [string[], Tone])[] = [
  [N, 'red'],
  [O, 'orange'],
  [G, 'yellow'],
  [G, 'green'],
  [I, 'blue'],
  [N, 'purple'],
];

/** The name in six colours, two dots to a character or, in ASCII, one. */
export function logo({ ascii }: TerminalCapabilities): Canvas {
  const canvas = new Canvas(38, ascii ? 5 : 3);
  let left = 0;
  for (const [rows, tone] of LETTERS) {
    for (let y = 0; y < canvas.height; y++) {
      const [upper = '', lower = ''] = ascii ? [rows[y], rows[y]] : rows.slice(2 * y);
      const blocks = [...upper].map((dot, x) =>
        ' ▀▄█'.charAt(Number(dot === '#') + 2 * Number(lower[x] === '#')),
      );
      canvas.write(left, y, blocks.join(''), { tone });
    }
    left += (rows[0]?.length ?? 0) + 2;
  }
  return canvas;
}
