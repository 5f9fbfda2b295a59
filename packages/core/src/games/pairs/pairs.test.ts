import { describe, expect, it } from 'vitest';
import { Random } from '../../common/random.ts';
import { range } from '../../common/values.ts';
import { Match } from '../../match/match.ts';
import { coordinatesOf } from './coordinates.ts';
import { pairs } from './game.ts';
import { cardLayouts, gridOf } from './table.ts';

function deal(options, config) {
  const match = Match.start(pairs, { cards: 8, ...options }, 's', config);
  const cards = pairs.rules.setup(match.options, 's').deal;
  const byFace = range(0, cards.length - 1).sort((a, b) => cards[a].face - cards[b].face);
  // Counted in order of their faces, so that 0 and 1 are a pair, 2 and 3 another.
  const pick = (...places) => places.map((place) => match.dispatch({ type: 'pick', index: byFace[place] }));
  return { match, pick };
}

it('lays cards out by their closest factors', () => {
  expect([20, 26, 36, 4, 46].map((cards) => Object.values(gridOf(cards)).join('x'))).toEqual([
    '4x5',
    '2x13',
    '6x6',
    '2x2',
    '2x23',
  ]);
  for (const cards of range(4, 52, 2)) {
    for (const layout of cardLayouts(cards))
      expect(new Set(layout.map(({ column, row }) => `${column} ${row}`)).size).toBe(cards);
  }
});

describe('a turn', () => {
  it('goes on after a pair and passes after the delay', () => {
    const { match, pick } = deal({});
    pick(0, 1, 2, 4);
    match.advance(1199);
    expect(match.view).toMatchObject({ turn: 0, open: { length: 2 }, piles: [{ length: 2 }, []] });
    match.advance(1);
    expect(match.view).toMatchObject({ turn: 1, open: [] });
  });

  it('ignores a card that is open or gone', () => {
    const { match, pick } = deal({});
    pick(0, 1, 1, 2, 2, 0, 4, 4, 2);
    expect(match.record.moves).toHaveLength(4);
  });

  it('takes a pick during the delay as a flip only when alone', () => {
    const open = [1, 2].map((players) => {
      const { match, pick } = deal({ players });
      pick(0, 2, 4);
      return match.view.open.length;
    });
    expect(open).toEqual([1, 0]);
  });

  it('waits for a hand when the delay is 0', () => {
    const { match, pick } = deal({ delay: 0 });
    pick(0, 2);
    match.advance(600_000);
    expect(match.view.open).toHaveLength(2);
    match.press('c');
    expect(match.view.open).toEqual([]);
  });
});

it.each([true, false])(
  'shows both faces of a pair, after a double click too, with reduced motion %s',
  (reducedMotion) => {
    const { match, pick } = deal({}, { reducedMotion });
    const faces = (ms) => {
      match.advance(ms);
      return match.scene.cards.filter(({ picture, flight }) => picture && flight).length;
    };
    pick(0, 1, 1);
    expect([faces(0), faces(600), faces(1000)]).toEqual([2, 2, 0]);
  },
);

describe('a letter and a digit', () => {
  const type = (match, keys, layout) => [...keys].map((key) => match.press(key, layout));
  const open = (match) => match.view.open.map(({ index }) => index);

  it('reach every card of every layout', () => {
    for (const cards of range(4, 52, 2)) {
      const { view } = deal({ cards }).match;
      for (const layout of cardLayouts(cards)) {
        const reached = coordinatesOf(layout).cards.map(([first, second]) => {
          const { letter } = pairs.controls.readKey(first.toLowerCase(), { cursor: 0 }, view, layout);
          return pairs.controls.readKey(second, { cursor: 0, letter }, view, layout).index;
        });
        expect(reached).toEqual(range(0, cards - 1));
      }
    }
  });

  it('are a column and a row, or a row and a column in a tall layout', () => {
    const [wide, tall] = cardLayouts(52).map(coordinatesOf);
    expect([wide.columns.at(-1), wide.rows.at(-1), wide.cards[14]]).toEqual(['M', '4', 'B2']);
    expect([tall.columns.at(-1), tall.rows.at(-1), tall.cards[15]]).toEqual(['4', 'M', 'C2']);
  });

  it('show the letter until a digit, another letter, Backspace or an arrow follows', () => {
    const { match } = deal({ players: 'North' });
    const after = (...keys) => type(match, keys) && match.scene.letter;
    expect([after('2'), after('z'), after('B'), after('z'), after('c')].join()).toBe(',,B,B,C');
    expect(match.scene.status).toBe('North, type the digit after C.');
    expect([after('Backspace'), after('a', '9'), after('a', 'ArrowDown')].join()).toBe(',,');
    expect([open(match), after('c', '2'), open(match)]).toEqual([[], undefined, [6]]);
  });

  it.each([
    [1, 'c', [6]],
    [1, 'd', [7]],
    [2, 'c', []],
    [2, 'd', []],
  ])('act as a pick after a miss, for %i with the letter %s', (players, letter, expected) => {
    const { match } = deal({ players, delay: 0 });
    type(match, 'a1b1');
    expect(match.scene.missed).toBe(true);
    type(match, `${letter}2`);
    expect(open(match)).toEqual(expected);
  });
});

it('calls a tie a tie', () => {
  const { match, pick } = deal({ players: 'A,B' });
  pick(0, 1, 2, 3, 4, 6, 5, 4, 5, 6, 7);
  expect(match.outcome).toMatchObject({
    headline: 'A tie between A and B.',
    standings: [{ place: 1 }, { place: 1 }],
  });
  expect(match.scene.piles.map(({ active }) => active)).toEqual([false, false]);
});

it.each(['1', '2', 'A,bot:perfect'])(
  'never shows three faces under random picks and ticks, with players %s',
  (players) => {
    const match = Match.start(pairs, { cards: 16, players, delay: 100 }, 's');
    const random = Random.fromSeed(players);
    for (let count = 0; count < 3000 && !match.outcome; count++) {
      if (random.below(3)) match.advance(random.below(90));
      else match.dispatch({ type: 'pick', index: random.below(16) });
      expect(match.scene.cards.filter(({ turned }) => turned > 0.5).length).toBeLessThanOrEqual(2);
    }
  },
);

describe('bots', () => {
  function turns(bot, cards, games) {
    const random = Random.fromSeed(bot);
    return range(1, games).map((seed) => {
      let state = pairs.rules.setup({ cards, delay: 1, players: [{ name: 'A', bot }] }, `${seed}`);
      while (!pairs.rules.outcome(state, 0)) {
        state = pairs.rules.apply(
          state,
          pairs.rules.timed(state)?.move ?? pairs.bot(bot).think(pairs.rules.view(state, 0), random),
        ).state;
      }
      return state.table.turns;
    });
  }
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

  it.each([
    [8, 12.393],
    [10, 15.622],
  ])('perfect clears %i pairs in %f turns on average', (count, average) => {
    const games = turns('perfect', count * 2, 1500);
    expect(mean(games)).toBeCloseTo(average, 1);
    expect(Math.max(...games)).toBeLessThanOrEqual(2 * count - 1);
  });

  it('get better by name', () => {
    const [forgetful, sharp, perfect] = pairs.seating.bots.map((bot) => mean(turns(bot, 30, 60)));
    expect(forgetful).toBeGreaterThan(sharp);
    expect(sharp).toBeGreaterThan(perfect);
  });
});

it.each([
  ['9', 'from 1 to 8'],
  ['one', '"one" is not a card'],
  ['2 02', 'the same card twice'],
  ['1 2 3', 'one or two card numbers'],
])('refuses the line %j', (line, message) => {
  expect(pairs.dialogue.parse(line, deal({}).match.view, 0).refused).toContain(message);
});
