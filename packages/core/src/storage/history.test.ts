import { expect, it } from 'vitest';
import { GAMES } from '../games/catalog.ts';
import { asReleased, emptyArchive, storeGame } from '../testing/stored-games.ts';
import { en } from '../words/en.ts';
import { describeEntry } from './describe-entry.ts';
import { listHistory } from './history.ts';

it('keeps one entry and the record of each game: of several people, of practice, and of bots alone', () => {
  const { archive } = emptyArchive();
  const matches = [
    storeGame(archive, 'pairs', { cards: 6, players: 'North,South' }, 'a'),
    storeGame(archive, 'ingenious', { players: 'bot:greedy,bot:random' }, 'b'),
    storeGame(archive, 'remember', {}, 'c', { practice: true }),
  ];
  const history = listHistory(archive);
  expect(history.map(({ results, practice }) => [results.length, practice])).toEqual([
    [2, false],
    [0, false],
    [1, true],
  ]);
  expect(history.map(({ id }) => archive.record(id))).toEqual(matches.map(({ record }) => record));
  expect(history.slice(1).map((entry) => describeEntry(entry, GAMES, en).result)).toEqual([
    'Greedy won',
    'Practice. 0 points',
  ]);
});

it('makes one game of the released results of two people, with the same id anywhere', () => {
  const { archive, storage } = emptyArchive();
  storeGame(archive, 'pairs', { cards: 6, players: 'North,South' }, 'a');
  const [first, second] = [storage.results, storage.results.toReversed()].map((lines) => {
    const other = emptyArchive();
    other.storage.results.push(...lines.map(asReleased));
    return listHistory(other.archive);
  });
  expect(first).toMatchObject([{ id: second[0].id, hasRecord: false, results: { length: 2 } }]);
});

it('keeps the result when there is no room for its record, and says so', () => {
  const { archive, storage } = emptyArchive();
  const { add } = storage;
  storage.add = (batch) => {
    if (batch.records.length) throw new Error('No room.');
    add(batch);
  };
  storeGame(archive, 'remember', {}, 'a');
  expect(listHistory(archive)).toMatchObject([{ hasRecord: false }]);
  expect(archive.notices).toEqual([expect.stringMatching(/result is kept.*No room/)]);
});

it('reports a damaged record, and lists its game all the same', () => {
  const { archive, storage } = emptyArchive();
  storeGame(archive, 'remember', {}, 'a');
  const [{ id }] = listHistory(archive);
  storage.records.set(id, '{"game":');
  expect([archive.record(id), listHistory(archive).length]).toEqual([undefined, 1]);
  expect(archive.notices).toEqual([expect.stringContaining(id)]);
});
