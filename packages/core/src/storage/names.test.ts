import { expect, it } from 'vitest';
import { pairs } from '../games/pairs/game.ts';
import { readOptions } from '../match/options.ts';
import { SetUp } from '../session/set-up.ts';
import { testEnvironment } from '../testing/environment.ts';

const namesOf = ({ players }) => players.map(({ name }) => name).join();

function after(...tables) {
  const { names } = testEnvironment().archive;
  for (const players of tables) names.remember(readOptions(pairs, { players }).players);
  return names;
}

it.each([
  [[',South'], 'Player 1,South,Player 3', 'Player 1'],
  [['North,South', ',South,East'], 'Player 1,South,East', 'Player 1'],
  [['North'], 'North,Player 2,Player 3', 'North'],
  [['North,South'], 'North,South,Player 3', 'North'],
  [['North', 'North,South', 'South'], 'North,South,Player 3', 'South'],
  [['North,South', 'bot:sharp,South'], 'North,South,Player 3', 'South'],
  [['North,South,East', 'North,bot:sharp,East'], 'North,South,East', 'North'],
  [['North', ',South'], 'Player 1,South,Player 3', 'North'],
  [['North,South', [{ name: '' }]], 'North,South,Player 3', 'Player 1'],
])('after the games %j, seats %s together and %s alone', (tables, together, alone) => {
  const names = after(...tables);
  expect([3, 1].map((players) => namesOf(names.fill(pairs, { players })))).toEqual([together, alone]);
});

it.each([
  [{ name: 'South' }, 'South,Player 2'],
  [{ name: '' }, 'Player 1,South'],
  [{ players: ',North' }, 'Player 1,North'],
  [{ players: 'bot:sharp,' }, 'Sharp,North'],
])('lets %j go before the last names, and seats nobody twice', (given, expected) => {
  expect(namesOf(after('North,South').fill(pairs, given))).toBe(expected);
});

it('names a person who joins in the set-up', () => {
  const setUp = new SetUp(pairs, { players: 'North,bot:sharp' }, after('North,South,East'));
  setUp.seat(1, undefined);
  setUp.set('players', 4);
  expect(namesOf(setUp)).toBe('North,South,East,');
});
