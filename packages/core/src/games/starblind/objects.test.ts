import { expect, it } from 'vitest';
import { Color, colorString, getColor, isValidEntry, StarBlind, Stars } from './index.ts';

const RESET = '\u001B[0m';

it('finds colours by letter', () => {
  expect([...'rGbCmYwK'].map((letter) => getColor(letter).name).join()).toBe(
    'red,green,blue,cyan,magenta,yellow,white,black',
  );
  for (const other of ['x', '', 'rg']) expect(getColor(other)).toBe(Color.RESET);
});

it('draws random colours from the six', () => {
  const names = new Set(Array.from({ length: 600 }, () => getColor().name));
  expect([...names].sort().join()).toBe('blue,cyan,green,magenta,red,yellow');
});

it('writes bold, coloured text', () => {
  expect(colorString('r', 'hi')).toBe(`\u001B[1m\u001B[31mhi${RESET}`);
  expect(colorString('?', 'hi')).toBe(`\u001B[1mhi${RESET}`);
});

it('makes the same stars from letters and from colours', () => {
  expect(`${new Stars(Color.RED, Color.GREEN, Color.GREEN, Color.BLUE)}`).toBe(`${new Stars('rggb')}`);
  expect(`${new Stars()}`.split('*')).toHaveLength(5);
  expect(() => new Stars('rgb')).toThrow('4 stars, not 3');
});

it('puts green bars before yellow ones, and always ends with the reset code', () => {
  expect(new Stars('ggrb').getSimilarity(new Stars('ggbr'))).toBe(
    colorString('g', '||') + colorString('y', '||'),
  );
  expect(new Stars('ggrb').getSimilarity(new Stars('cccc'))).toBe(RESET);
});

it('plays a game', () => {
  const game = new StarBlind(new Stars('ggrb'));
  const bars = game.guess(new Stars('rrbb'));
  expect(game.hasWon()).toBe(false);
  game.guess(new Stars('GGRB'));
  expect([game.hasWon(), game.getNumberOfGuesses()]).toEqual([true, 2]);
  expect(`${game}`.split('\n')).toEqual([
    `${new Stars('rrbb')} ${bars}`,
    `${new Stars('ggrb')} ${colorString('g', '||||')}`,
  ]);
});

it('accepts exactly four letters of the six colours', () => {
  expect(['rGbY', 'MMCC'].map(isValidEntry)).toEqual([true, true]);
  expect(['rgb', 'rgbyy', 'rgbw', ' rgb', ' rgby', '', null].some(isValidEntry)).toBe(false);
});
