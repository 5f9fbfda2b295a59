import { describe, expect, it } from 'vitest';
import { pairs } from '../pairs/game.ts';
import { memoryShelf } from '../testing/host.ts';
import { playOut, SUBJECTS } from '../testing/subjects.ts';
import { Archive } from './archive.ts';
import { scoreboards, verdict } from './ranking.ts';
import { resultsOf } from './result.ts';

const subject = SUBJECTS.find(({ game }) => game === pairs);
const [sample] = resultsOf(playOut(subject, { cards: 4, players: 1 }, 's'), '2026-01-01T00:00:00.000Z');
const result = (name, order, more = {}) => ({
  ...sample,
  name,
  result: { ...sample.result, order },
  ...more,
});

describe('ranking', () => {
  const results = [
    result('A', [5, 9]),
    result('B', [5, 2]),
    result('C', [5, 9]),
    result('D', [1], { ranked: false }),
  ];

  it('orders a board, shares places and leaves practice out', () => {
    const [board] = scoreboards(results);
    expect(board.rows.map(({ place, result }) => `${place}${result.name}`)).toEqual(['1B', '2A', '2C']);
  });

  it('keeps settings apart, the latest first', () => {
    expect(scoreboards([...results, result('E', [1], { board: 'other' })]).map(({ total }) => total)).toEqual(
      [1, 3],
    );
  });

  it('calls only a better result a personal best', () => {
    expect(verdict(result('A', [5, 8]), results)).toBe('2nd of 4 on the scoreboard. Personal best!');
    expect(verdict(result('A', [5, 9]), results)).toBe('2nd of 4 on the scoreboard.');
  });

  it('has a result for each person and none for a bot', () => {
    expect(
      resultsOf(playOut(subject, { cards: 4, players: 'A,bot:sharp,B' }, 's'), '').map(({ name }) => name),
    ).toEqual(['A', 'B']);
  });
});

describe('the archive', () => {
  const { record } = playOut(subject, {}, 's', 1);

  it('skips damaged, newer and unsafe results with one notice', () => {
    const shelf = memoryShelf();
    const odd = [{ ...sample, format: 2 }, { ...sample, name: '\u001B[2J' }, result('A', ['x']), null];
    shelf.results.push('{"cut', JSON.stringify(sample), ...odd.map((entry) => JSON.stringify(entry)));
    const archive = new Archive(shelf);
    archive.results();
    expect([archive.results(), archive.notices]).toEqual([
      [sample],
      ['Skipped and kept: 5 damaged or newer results'],
    ]);
  });

  it('reports a save that cannot be replayed, and sets it aside before saving over it', () => {
    const shelf = memoryShelf();
    shelf.texts.set('pairs', '{"format":9}');
    const archive = new Archive(shelf);
    expect(archive.saved(pairs)).toBeUndefined();
    archive.save(pairs, record);
    archive.save(pairs, record);
    expect([shelf.aside, archive.saved(pairs)]).toEqual([['{"format":9}'], record]);
    expect(archive.notices).toEqual([expect.stringContaining('format 9')]);
  });

  it("leaves another window's save alone", () => {
    const archive = new Archive(memoryShelf());
    archive.save(pairs, record);
    for (const other of [{ seed: 't' }, { options: { cards: 4 } }, { moves: [{ type: 'flip', card: 99 }] }]) {
      archive.finish(pairs, { ...record, ...other }, [sample]);
    }
    expect(archive.saved(pairs)).toEqual(record);
  });

  it('does not take a save that another process removes for a damaged one', () => {
    const reads = [JSON.stringify(record)];
    const shelf = { ...memoryShelf(), read: () => reads.pop() };
    new Archive(shelf).save(pairs, record);
    expect(shelf.aside).toEqual([]);
  });

  it('turns a failing shelf into one notice', () => {
    const fail = () => {
      throw new Error('disk full');
    };
    const archive = new Archive({ ...memoryShelf(), write: fail, append: fail });
    archive.save(pairs, record);
    expect(archive.finish(pairs, record, [sample])).toBe(false);
    expect(archive.notices).toEqual(['Nothing can be stored: disk full']);
  });
});
