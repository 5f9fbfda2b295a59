import { expect, it } from 'vitest';
import { GAMES } from '../games/catalog.ts';
import { pairs, pairsIn } from '../games/pairs/game.ts';
import { en as pairsWords } from '../games/pairs/words/en.ts';
import { readOptions } from '../match/options.ts';
import { en } from '../words/en.ts';
import { boardName, boardTitle } from './board-name.ts';
import { scoreboards } from './ranking.ts';

const boardOf = (game, board, options) =>
  scoreboards([{ game, board, options, ranked: true, result: { order: [1] } }])[0];
const againstBots = readOptions(pairs, { players: 'A,bot:sharp,bot:perfect' });
const one = [{ name: 'A' }];

it.each([
  [
    'starblind',
    '5 stars, 6 colours, limit 9',
    { stars: 5, colors: 6, limit: 9, players: one },
    'StarBlind: 5 stars, 6 colours, limit 9',
  ],
  ['remember', '3 by 3, line mode', { grid: 3, players: one }, 'Remember Me: 3 by 3, line mode'],
  ['remember', '3 by 3', { grid: 3, players: one }, 'Remember Me: 3 by 3'],
  ['pairs', '20 cards, 3 players', againstBots, 'Pairs: 20 cards, 3 players, against perfect and sharp'],
])('names the board %s %s', (game, key, options, title) => {
  expect(boardTitle(boardOf(game, key, options), GAMES, en)).toBe(title);
});

it('takes the name from the words and not from the key', () => {
  const game = pairsIn({ ...pairsWords, board: ({ cards }) => `${cards} korttia` });
  expect(boardName(boardOf('pairs', '20 cards, 3 players', againstBots), game)).toBe(
    '20 korttia, against perfect and sharp',
  );
});

it.each([
  ['pairs', undefined, 'Pairs: key'],
  ['pairs', {}, 'Pairs: key'],
  ['pairs', { cards: 99, delay: 0, players: [null, { bot: 7 }] }, 'Pairs: key'],
  ['later', { players: one }, 'later: key'],
])('shows the key where the options of %s are %j', (game, options, title) => {
  expect(boardTitle(boardOf(game, 'key', options), GAMES, en)).toBe(title);
});
