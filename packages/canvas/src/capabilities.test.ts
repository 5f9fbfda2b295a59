import { expect, it } from 'vitest';
import { detectCapabilities } from './capabilities.ts';

const RICH = { COLORTERM: 'truecolor', TERM: 'xterm-256color' };

it.each([
  ['0', 0],
  ['false', 0],
  ['FALSE', 0],
  ['1', 16],
  ['2', 256],
  ['3', 'true'],
  ['4', 'true'],
])('gives FORCE_COLOR=%s exactly %s colours, whatever the terminal', (FORCE_COLOR, colors) => {
  for (const isTerminal of [true, false]) {
    for (const env of [RICH, { TERM: 'xterm' }, { TERM: 'dumb' }])
      expect(detectCapabilities(isTerminal, { ...env, FORCE_COLOR }, {}).colors).toBe(colors);
  }
});

it.each(['true', ''])('lets FORCE_COLOR=%j colour a pipe as the terminal would', (FORCE_COLOR) => {
  expect(detectCapabilities(false, { ...RICH, FORCE_COLOR }, {}).colors).toBe('true');
  expect(detectCapabilities(false, { FORCE_COLOR }, {}).colors).toBe(16);
});

it('leaves a pipe without even bold for FORCE_COLOR=false', () => {
  expect(detectCapabilities(false, { FORCE_COLOR: 'false' }, {}).unstyled).toBe(true);
});

it('lets --no-color win over FORCE_COLOR', () => {
  expect(detectCapabilities(true, { FORCE_COLOR: '3' }, { color: false }).colors).toBe(0);
});

it('lets NO_COLOR win, and styles no pipe', () => {
  expect(detectCapabilities(true, { NO_COLOR: '1', FORCE_COLOR: '3' }, {})).toMatchObject({
    colors: 0,
    unstyled: false,
  });
  expect(detectCapabilities(false, { COLORTERM: 'truecolor' }, {})).toMatchObject({
    colors: 0,
    unstyled: true,
  });
});
