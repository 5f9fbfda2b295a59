import { describe, expect, it } from 'vitest';
import { Random } from '../../common/random.ts';
import {
  cellOf,
  colorCode,
  colorOf,
  readPlacement,
  tileCode,
  toPlacement,
  toScore,
  toTile,
} from './engine/codes.ts';
import { applyMove } from './engine/moves.ts';
import { bestPlacement, gainOf, legalPlacements } from './engine/placements.ts';
import { ALL_TILES, Position } from './engine/position.ts';
import { explainFault } from './explain-fault.ts';
import { ingenious } from './game.ts';
import { cellAt } from './geometry.ts';
import { COLORS } from './pieces.ts';
import { balancedWorth } from './strategy/built-in.ts';
import { NaiveReferee } from './testing/naive-referee.ts';

const tile = (text) => tileCode(...text.split('-').map(colorCode));

/** Two players past their first tiles. Cells are written as `4,0`. */
function position({ rules = 'classic', cells = {}, score = {}, rest = 0, hand }) {
  const game = Position.deal(rules, 2, Random.fromSeed('s'));
  for (const [cell, color] of Object.entries(cells))
    game.board.fill(cellAt(...cell.split(',').map(Number)), colorCode(color));
  for (const seat of game.seats) seat.opened = true;
  game.player.score.splice(0, 6, ...COLORS.map((color) => score[color] ?? rest));
  game.player.hand = hand.split(' ').map(tile);
  return game;
}

const place = (game, line) => applyMove(game, ingenious.dialogue.parse(line, { phase: 'place' })[0]);
const BLUE_LINE = { '4,0': 'blue', '3,0': 'blue', '2,0': 'blue', '1,0': 'blue' };

describe('a bonus', () => {
  it.each([
    [17, {}, 'b 4,0 r 3,0', true],
    [17, BLUE_LINE, 'b 0,0 r 1,3', true],
    [16, {}, 'b 4,0 r 3,0', false],
    [18, { '4,0': 'blue', '3,0': 'blue' }, 'b 2,0 r 1,0', false],
  ])('from %i with %j by %s: %s', (blue, cells, line, earned) => {
    for (const rules of ['classic', 'contact']) {
      const game = position({ rules, cells, score: { blue }, hand: 'blue-red red-red' });
      expect([place(game, line), game.onBonus]).toEqual([undefined, earned]);
    }
  });

  it('comes twice for two colours at once', () => {
    const game = position({
      cells: { '2,0': 'red' },
      score: { blue: 17, red: 17 },
      hand: 'blue-red green-green green-green orange-orange',
    });
    const turns = ['b 4,0 r 3,0', 'g 0,0 g 1,3', 'g 2,6 g 3,9'].map((line) => place(game, line) ?? game.turn);
    expect(turns).toEqual([0, 0, 1]);
  });

  it('lapses with an empty hand', () => {
    const game = position({ score: { blue: 17 }, hand: 'blue-red' });
    place(game, 'b 4,0 r 3,0');
    expect([game.turn, game.seats[0].hand.length]).toEqual([1, 6]);
  });
});

it("doesn't let the halves of a double count each other", () => {
  const game = position({ hand: 'blue-blue' });
  place(game, 'b 4,0 b 3,0');
  expect(toScore(game.seats[0].score).blue).toBe(1);
});

it('wins at once with six colours at 18, under classic rules only', () => {
  const phases = ['classic', 'contact'].map((rules) => {
    const game = position({ rules, score: { blue: 17 }, rest: 18, hand: 'blue-red red-red' });
    return place(game, 'b 4,0 r 3,0') ?? game.phase;
  });
  expect(phases).toEqual(['over', 'place']);
});

it('takes no placement during the swap question, and draws before it returns the old tiles', () => {
  const game = position({ score: { green: 0 }, rest: 5, hand: 'blue-red red-red' });
  game.bag = Array(6).fill(tile('green-green'));
  place(game, 'b 4,0 r 3,0');
  expect(place(game, 'r 0,0 r 1,0')).toEqual({ code: 'swap-pending' });
  applyMove(game, { type: 'swap' });
  expect([game.seats[0].hand, game.bag]).toEqual([Array(6).fill(tile('green-green')), [tile('red-red')]]);
});

it('shares a place between equal scores, whatever their colours', () => {
  const game = position({ score: { red: 4 }, hand: 'red-red' });
  game.seats[1].score[5] = 4;
  expect(game.places()).toEqual([1, 1]);
});

it('ranks a forfeit last and plays on while two remain', () => {
  const game = Position.deal('classic', 3, Random.fromSeed('s'));
  game.player.score.fill(9);
  applyMove(game, { type: 'forfeit', reason: 'x' });
  expect([game.phase, game.places()]).toEqual(['place', [3, 1, 1]]);
  applyMove(game, { type: 'forfeit', reason: 'x' });
  expect([game.phase, game.places()]).toEqual(['over', [2, 2, 1]]);
});

it.each([
  ['g 4,0 g 3,0', 'The hand holds no green and green tile.'],
  ['b 5,0 r 4,0', 'The cell (5,0) is taken.'],
  ['b 4,0 r 2,0', 'The two halves must lie next to each other.'],
  ['b 6,0 r 5,1', '(6,0) is off the board: with 2 players, d goes from 0 to 5.'],
  ['b 1,6 r 0,0', '(1,6) is no cell: on ring 1, a goes from 0 to 5.'],
  ['b 0,0 r 1,0', 'A tile must touch a coloured cell.'],
])('refuses %s', (line, reason) => {
  expect(explainFault(place(position({ rules: 'contact', hand: 'blue-red' }), line))).toBe(reason);
});

describe.each(['classic', 'contact'])('random %s games', (rules) => {
  const facts = ({ phase, turn, seats }, bag) =>
    JSON.stringify([phase, phase === 'over' || turn, bag, seats]);

  it('agree with a naive referee at every move, and keep their 120 tiles', () => {
    const seen = new Set();
    for (let number = 0; number < 1000; number++) {
      const random = Random.fromSeed(`${number}`);
      const players = number % 4 ? 2 : 3 + ((number / 4) % 4);
      const game = Position.deal(rules, players, random.fork(0));
      const naive = new NaiveReferee(rules, players);
      while (game.phase !== 'over') {
        const seat = game.player;
        seen.add(game.onBonus ? 'bonus' : game.phase);
        if (game.phase === 'swap') {
          applyMove(game, { type: random.pick(['swap', 'keep']) });
          naive.endTurn();
        } else {
          const placement = toPlacement(
            bestPlacement(game, random.below(3) ? balancedWorth[rules] : () => 0, () => random.next()),
          );
          const kept = seat.hand.toSpliced(seat.hand.indexOf(tile(`${placement.c0}-${placement.c1}`)), 1);
          applyMove(game, { type: 'place', ...placement });
          naive.place(placement, (rules === 'classic' ? kept : seat.hand).map(toTile));
        }
        const seats = game.seats.map(({ score, hand, opened }) => ({
          score: toScore(score),
          tiles: hand.length,
          opened,
        }));
        const actual = facts({ ...game, seats }, game.bag.length);
        if (actual !== facts(naive, naive.bag)) expect(actual).toBe(facts(naive, naive.bag));
      }
      const placed = game.placed.map((code) => tileCode(colorOf(code, 0), colorOf(code, 1)));
      const tiles = [...game.bag, ...game.seats.flatMap(({ hand }) => hand), ...placed].sort((a, b) => a - b);
      expect([game.places(), tiles.join()]).toEqual([naive.places(), ALL_TILES.join()]);
    }
    expect([ALL_TILES.length, [...seen].sort()]).toEqual([120, ['bonus', 'place', 'swap']]);
  });

  it.each([
    ['falling', balancedWorth[rules]],
    ['level', (score) => score],
    ['stepped', (score) => score + (score >= 18 ? 9 : 0)],
  ])('have no better placement than the best, for a %s worth', (_, worth) => {
    for (const players of [2, 2, 3]) {
      const random = Random.fromSeed(`${players}`);
      const game = Position.deal(rules, players, random);
      const value = (code) =>
        Object.values(gainOf(game, code)).reduce(
          (sum, points, color) => sum + worth(game.player.score[color] + points),
          0,
        );
      while (game.phase !== 'over') {
        if (game.phase === 'swap') game.decideSwap(true);
        const best = bestPlacement(game, worth, () => random.next());
        const values = legalPlacements(game).map((placement) => value(readPlacement(players, placement)));
        expect(value(best)).toBeCloseTo(Math.max(...values), 9);
        expect(game.board.isSpace(cellOf(best, 0), cellOf(best, 1))).toBe(true);
        game.place(best);
      }
    }
  });
});
