import { PALETTE, type Tone } from '@noggin/theme/palette';

const LIT: Readonly<Record<number, readonly [tone: Tone, opacity: number]>> = {
  1: ['green', 0.3],
  5: ['blue', 0.6],
  6: ['orange', 1],
};

/** A grid on which three tiles have blinked. */
export function cover(): string {
  const tiles = Array.from({ length: 9 }, (_, index) => {
    const [tone, opacity] = LIT[index] ?? ['grey', 0.18];
    const x = 47 + (index % 3) * 37;
    const y = 12 + Math.floor(index / 3) * 37;
    return `<rect x="${x}" y="${y}" width="32" height="32" rx="8" fill="${PALETTE[tone]}" opacity="${opacity}"/>`;
  });
  return tiles.join('');
}
