import { expect, it } from 'vitest';
import { ingenious } from '../games/ingenious/game.ts';
import { pairs } from '../games/pairs/game.ts';
import { starblind } from '../games/starblind/game.ts';
import { readOptions } from './options.ts';

const names = (game, input) =>
  readOptions(game, input).players.map(({ name, bot }) => (bot ? `${name}/${bot}` : name));

it('fills in defaults and reads numbers from text', () => {
  expect(readOptions(pairs, { cards: ' 36 ', delay: '150' })).toEqual({
    cards: 36,
    delay: 150,
    players: [{ name: 'Player 1' }, { name: 'Player 2' }],
  });
});

it('seats a count, a list or a name', () => {
  expect(names(ingenious, { name: 'North' })).toEqual(['North', 'Balanced/balanced']);
  expect(names(ingenious, { players: '3' })).toEqual([
    'Player 1',
    'Balanced/balanced',
    'Balanced 2/balanced',
  ]);
  expect(names(pairs, { players: 'A, A ,bot:perfect' })).toEqual(['A', 'A 2', 'Perfect/perfect']);
  expect(names(ingenious, { players: 'bot:./bots/my-bot.mjs,', name: 'B' })).toEqual([
    'My-bot/./bots/my-bot.mjs',
    'B',
  ]);
});

it('counts a name in characters as a reader sees them', () => {
  const family = '👩‍👩‍👧';
  expect(names(starblind, { name: family.repeat(24) })).toEqual([family.repeat(24)]);
  expect(() => names(starblind, { name: family.repeat(25) })).toThrow('at most 24');
});

it.each([
  [pairs, { cards: 7 }, 'cards must be an even number from 4 to 52, not 7.'],
  [pairs, { cards: '' }, 'not ""'],
  [pairs, { delay: -1 }, 'from 0 to 60000'],
  [pairs, { players: '7' }, 'players must be a count or a list of 1 to 6, not "7".'],
  [pairs, { players: 'A,bot:' }, 'A bot needs a name'],
  [pairs, { name: 'a\u001B[2J' }, "can't hold control characters"],
  [pairs, { name: 'a\u202Eb' }, "can't hold control characters"],
  [ingenious, { rules: 'mine' }, 'classic or contact'],
  [ingenious, { players: 'Solo' }, '2 to 6'],
  [starblind, { secret: 'RGB' }, 'has 4 stars, not 3'],
  [starblind, { secret: 'RGBW' }, '"W" is not a colour'],
])('refuses bad options %#', (game, input, message) => {
  expect(() => readOptions(game, input)).toThrow(message);
});
