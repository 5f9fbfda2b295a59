import { expect, it } from 'vitest';
import { InputError } from '../../common/errors.ts';
import { scoreGuess } from './index.ts';

it.each([
  ['RGBY', 'RGBY', 4, 0],
  ['RRGG', 'grrr', 1, 2],
  ['KW', ' wk ', 0, 2],
  ['KKKKKKKK', 'KKKKKKKW', 7, 0],
  ['RGBYMCWK', 'KWCMYBGR', 0, 8],
])('scores %s against %s', (secret, guess, green, yellow) => {
  expect(scoreGuess(secret, guess)).toEqual({ green, yellow });
});

it.each([
  ['RGBY', 'RGB', 'A code has 4 stars, not 3.'],
  ['RGBX', 'RGBY', '"X" is not a colour. Use R, G, B, Y, M, C, W or K.'],
  [null, 'G', 'A code must be text, such as RGGB.'],
  ['', '', 'A code has 1 to 8 stars, not 0.'],
  ['RRRRRRRRR', 'RRRRRRRRR', 'A code has 1 to 8 stars, not 9.'],
])('refuses %j against %j', (secret, guess, message) => {
  expect(() => scoreGuess(secret, guess)).toThrow(new InputError(message));
});
