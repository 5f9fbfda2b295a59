import { expect, it } from 'vitest';
import { inkOn, PALETTE } from './palette.ts';

function luminance(tone) {
  const [red, green, blue] = [1, 3, 5]
    .map((start) => Number.parseInt(PALETTE[tone].slice(start, start + 2), 16) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

it.each(Object.keys(PALETTE))('has an ink that stands out on %s', (tone) => {
  const [dark, light] = [tone, inkOn(tone)].map(luminance).sort((a, b) => a - b);
  expect((light + 0.05) / (dark + 0.05)).toBeGreaterThan(2.9);
});
