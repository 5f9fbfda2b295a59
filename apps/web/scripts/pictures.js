import { createRequire } from 'node:module';
import { FACES } from '@noggin/core/pairs';

const require = createRequire(import.meta.url);
const { icons } = require('@iconify-json/fluent-emoji-flat/icons.json');
const names = require('@iconify-json/fluent-emoji-flat/chars.json');

export const PICTURE_SOURCE = require.resolve('@iconify-json/fluent-emoji-flat/icons.json');

/** The SVG body of each face of Pairs: the same emoji that the terminal shows. */
export const PICTURES = FACES.map(([name, emoji]) => {
  const code = emoji.codePointAt(0).toString(16);
  const body = icons[names[code] ?? names[`${code}-fe0f`]]?.body;
  if (!body) throw new Error(`The icon set has no picture for ${name}.`);
  return body;
});
