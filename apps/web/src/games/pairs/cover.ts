import { PALETTE } from '@noggin/theme/palette';
import { faceSvg, SPARKLE } from './pictures.ts';

const DOLPHIN = 3;

/** Eight cards, with one pair face up. */
export function cover(): string {
  const up = `<rect width="40" height="46" rx="7" fill="#fffdf8" stroke="#ccc"/>
    <g transform="translate(4 7)">${faceSvg(DOLPHIN)}</g>`;
  const down = `<rect width="40" height="46" rx="7" fill="${PALETTE.purple}"/>
    <path d="${SPARKLE}" transform="translate(20 23)" fill="#fffc"/>`;
  const cards = [down, up, down, down, down, down, up, down].map((card, index) => {
    const x = 11 + (index % 4) * 46;
    const y = 16 + Math.floor(index / 4) * 52;
    return `<g transform="translate(${x} ${y})">${card}</g>`;
  });
  return cards.join('');
}
