import { describe, expect, it } from 'vitest';
import { ingenious } from '../games/ingenious/game.ts';
import { pairs } from '../games/pairs/game.ts';
import { remember } from '../games/remember/game.ts';
import { Match } from '../match/match.ts';
import { memoryStorage } from '../testing/environment.ts';
import { playOut } from '../testing/play.ts';
import { SUBJECTS } from '../testing/subjects.ts';
import { en } from '../words/en.ts';
import { Archive } from './archive.ts';
import { rivalOf, scoreboards, verdict } from './ranking.ts';
import { hasScored, resultsOf } from './result.ts';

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
    const rivals = results.filter(({ ranked }) => ranked).map(rivalOf);
    expect(verdict(result('A', [5, 8]), rivals, en)).toBe('2nd of 4 on the scoreboard. Personal best!');
    expect(verdict(result('A', [5, 9]), rivals, en)).toBe('2nd of 4 on the scoreboard.');
  });

  it('gives a loss no place and no praise', () => {
    const loss = { ...sample, result: { place: 2, text: '1 pair', order: [-1] } };
    expect(verdict(loss, [], en)).toBe('The score is kept on the scoreboard.');
  });

  it('keeps a result of nothing off the board', () => {
    const match = Match.start(remember, {}, 's');
    let sequence;
    match.subscribe((played) => {
      sequence = played?.events[0]?.sequence ?? sequence;
    });
    while (!match.outcome) if (!match.skipWait()) match.play({ type: 'tap', tile: sequence[1], ms: 0 });
    const [nothing] = resultsOf(match, '');
    expect([nothing.ranked, nothing.practice, verdict(nothing, [], en)]).toEqual([
      false,
      false,
      'Not ranked.',
    ]);
  });

  it('keeps a walkover off the board', () => {
    const match = Match.start(ingenious, { players: 'A,bot:x' }, 's', {
      bot: () => ({ think: () => ({ type: 'forfeit', reason: 'Oops.' }) }),
    });
    match.press('h');
    match.press('Enter');
    match.skipWait();
    const [walkover] = resultsOf(Match.load(ingenious, { ...match.record, assisted: false }), '');
    expect([hasScored(walkover.result), walkover.result.place, walkover.ranked]).toEqual([true, 1, false]);
  });

  it('has a board for each set of opponents, also for results that were stored on a shared one', () => {
    const against = (bots) => resultsOf(playOut(subject, { cards: 4, players: `A,${bots}` }, 's'), '')[0];
    const [weak, strong] = [against('bot:forgetful'), against('bot:perfect')];
    const all = [weak, strong, { ...strong, board: '4 cards, 2 players' }, against('B')];
    expect(
      scoreboards(all.map((each) => ({ ...each, ranked: true }))).map(({ board, total }) => [board, total]),
    ).toEqual([
      ['4 cards, 2 players', 1],
      ['4 cards, 2 players, against perfect', 2],
      ['4 cards, 2 players, against forgetful', 1],
    ]);
    expect(against('bot:sharp,bot:perfect').board).toBe(against('bot:perfect,bot:sharp').board);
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
    const storage = memoryStorage();
    const odd = [{ ...sample, format: 2 }, { ...sample, name: '\u001B[2J' }, result('A', ['x']), null];
    storage.results.push('{"cut', JSON.stringify(sample), ...odd.map((entry) => JSON.stringify(entry)));
    const archive = new Archive(en, storage);
    archive.results();
    expect([archive.results(), archive.notices]).toEqual([
      [sample],
      ['Skipped and kept: 5 damaged or newer results'],
    ]);
  });

  it('reports a save that cannot be replayed, and sets it aside unchanged', () => {
    const storage = memoryStorage();
    storage.texts.set('pairs', '{"format":9}');
    const archive = new Archive(en, storage);
    expect([archive.saves.list(pairs), storage.aside]).toEqual([[], []]);
    archive.saves.setDamagedAside(pairs);
    expect([storage.aside, archive.notices]).toEqual([
      ['{"format":9}'],
      [expect.stringContaining('format 9')],
    ]);
  });

  it('does not take a save that another process removes for a damaged one', () => {
    const storage = { ...memoryStorage(), keys: () => ['pairs'] };
    const archive = new Archive(en, storage);
    archive.saves.setDamagedAside(pairs);
    expect([storage.aside, archive.notices]).toEqual([[], []]);
  });

  it('turns a failing storage into one notice', () => {
    const fail = () => {
      throw new Error('disk full');
    };
    const archive = new Archive(en, { ...memoryStorage(), write: fail, add: fail });
    expect(archive.saves.write({ key: 'pairs', game: pairs, record, date: '', draft: '' })).toBe(false);
    expect(archive.addGame({ game: pairs, record, date: '', results: [sample] })).toBe(false);
    expect(archive.notices).toEqual(['Nothing can be stored: disk full']);
  });

  it('offers a save to its own variant alone, and one that names none to any that can play it', () => {
    const storage = memoryStorage();
    const archive = new Archive(en, storage);
    const [dogs, cats] = ['dogs', 'cats'].map((variant) => ({ ...pairs, variant }));
    const tiny = { ...cats, settings: [{ ...pairs.settings[0], values: [4] }] };
    archive.saves.write({ key: 'pairs-a', game: dogs, record, date: '2026', draft: '' });
    storage.texts.set('pairs', JSON.stringify(record));
    const keys = [dogs, cats, pairs, tiny].map((game) => archive.saves.list(game).map(({ key }) => key));
    archive.saves.setDamagedAside(tiny);
    expect(keys).toEqual([['pairs-a', 'pairs'], ['pairs'], ['pairs'], []]);
    expect([storage.aside, archive.notices]).toEqual([[], []]);
  });
});
