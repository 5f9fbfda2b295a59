import { expect, it } from 'vitest';
import { pairs } from '../pairs/game.ts';
import { starblind } from '../starblind/game.ts';
import { testHost } from '../testing/host.ts';
import { withLastNames } from './names.ts';
import { Session } from './session.ts';
import { SetUp } from './set-up.ts';

const namesOf = ({ players }) => players.map(({ name }) => name);

it('gives each person their last name, and keeps a cleared one cleared', () => {
  const session = new Session(testHost());
  const next = (game, given) => {
    session.start(game, given);
    return namesOf(withLastNames(pairs, { players: 3 }, session.host.archive.names));
  };
  expect(next(pairs, { players: ',South' })).toEqual(['Player 1', 'South', 'Player 3']);
  expect(next(starblind, { name: 'North' })).toEqual(['North', 'South', 'Player 3']);
  expect(next(pairs, { players: ',South,East' })).toEqual(['Player 1', 'South', 'East']);
});

it.each([
  [{ name: 'South' }, ['South', 'Player 2']],
  [{ name: '' }, ['Player 1', 'South']],
  [{ players: ',North' }, ['Player 1', 'North']],
  [{ players: 'bot:sharp,' }, ['Sharp', 'North']],
])('lets %j go before the last names, and seats nobody twice', (given, expected) => {
  expect(namesOf(withLastNames(pairs, given, ['North', 'South']))).toEqual(expected);
});

it('names a person who joins in the set-up', () => {
  const setUp = new SetUp(pairs, { players: 'North,bot:sharp' }, ['North', 'South', 'East']);
  setUp.seat(1, undefined);
  setUp.set('players', 4);
  expect(namesOf(setUp)).toEqual(['North', 'South', 'East', '']);
});
