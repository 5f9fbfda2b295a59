import { describe, expect, it } from 'vitest';
import { Random } from '../../../common/random.ts';
import { Match } from '../../../match/match.ts';
import { readOptions } from '../../../match/options.ts';
import { Position } from '../engine/position.ts';
import { ingenious } from '../game.ts';
import { playGame } from '../referee/referee.ts';
import { balanced, CONTRACTS, expert, greedy, random } from './index.ts';
import { StrategyRunner } from './runner.ts';

const first = (view) => view.legalPlacements()[0];

function play(entrants, seed = 's', rules = 'classic') {
  const options = readOptions(ingenious, {
    rules,
    players: entrants.map(({ name }) => `bot:${name || 'mine'}`),
  });
  return playGame({ options, seed, entrants, timeLimitMs: 1000, now: () => 0 });
}

/** Runs a check inside a strategy's first call. */
function inside(check, position = Position.deal('classic', 2, Random.fromSeed('s'))) {
  let result;
  const place = (view, context) => {
    result = check(view, context);
    return first(view);
  };
  expect(new StrategyRunner({ place }, 1000).decide(position, Random.fromSeed('c'))).toMatchObject({
    type: 'place',
  });
  return result;
}

describe('the view', () => {
  it('lists each distinct legal placement once', () => {
    const { hand, placements, legal } = inside((view) => ({
      hand: view.hand,
      placements: view.legalPlacements(),
      legal: view.legalPlacements().every(view.isLegal),
    }));
    const ways = new Set(hand.flatMap(({ c0, c1 }) => [c0 + c1, c1 + c0])).size;
    expect([new Set(placements.map((each) => JSON.stringify(each))).size, placements.length, legal]).toEqual([
      54 * ways,
      54 * ways,
      true,
    ]);
  });

  it('answers about junk and empty cells without throwing', () => {
    const answers = inside((view) => [
      view.isLegal(null),
      view.isLegal({ c0: 'red' }),
      view.colorAt(5, 0),
      view.colorAt(0, 0),
      view.colorAt(9, 0),
    ]);
    expect(answers).toEqual([false, false, 'blue', undefined, undefined]);
  });

  it('lets nothing done to it reach the game', async () => {
    const vandal = (view) => {
      const choice = first(view);
      view.hand.length = 0;
      view.score.red = 99;
      view.placements.push(choice);
      view.simulate(() => 0).playOut((score) => score);
      return choice;
    };
    expect(await play([{ place: vandal }, greedy])).toEqual(await play([{ place: first }, greedy]));
  });

  it('simulates alike whatever the hidden tiles really are', () => {
    const real = Position.deal('classic', 2, Random.fromSeed('s'));
    const other = real.clone();
    other.seats[1].hand = other.bag.splice(0, 6, ...other.seats[1].hand);
    other.random = Random.fromSeed('else');
    const imagine = (view, context) => {
      const game = view.simulate(context.random);
      game.playOut((score) => score);
      return [game.phase, game.placements, game.scores];
    };
    expect(inside(imagine, other)).toEqual(inside(imagine, real));
  });

  it('follows the moves made in a simulation, and keeps its copies apart', () => {
    const seen = inside((view, context) => {
      const game = view.simulate(context.random);
      const copy = game.copy();
      const before = game.placements.length;
      game.place(first(game));
      return [before, game.placements.length, game.seat, copy.placements.length];
    });
    expect(seen).toEqual([0, 1, 1, 0]);
  });
});

describe('contracts', () => {
  const keeper = () => {
    let kept;
    return {
      place(view) {
        kept ??= view;
        return first(kept);
      },
    };
  };
  const BREACHES = {
    'strategy.shape': () => 42,
    'place.legal': { place: (view) => ({ ...first(view), d0: 5, a0: 0 }) },
    'ponder.iterator': { place: first, ponder: () => 7 },
    'swap.boolean': { ...balanced, swap: () => 'yes' },
    'view.live': keeper,
    'gain.space': { place: (view) => view.gain({ ...first(view), d1: 0, a1: 0 }) },
    'colorAt.integers': { place: (view) => view.colorAt('5', 0) },
    'random.range': { place: (view) => view.simulate(() => 1) },
    'worth.number': { place: (view, context) => view.best(() => 'a lot', context.random) },
    'call.order': { place: (view, context) => view.simulate(context.random).swap(true) },
    'simulation.legal': { place: (view, context) => view.simulate(context.random).place({}) },
  };

  it.each(Object.keys(CONTRACTS).filter((clause) => CONTRACTS[clause].blame === 'strategy'))(
    '%s ends in a forfeit that names it',
    async (clause) => {
      const { seats } = await play([BREACHES[clause], balanced], 'has a swap');
      expect(seats).toMatchObject([
        { place: 2, forfeit: expect.stringMatching(`^The strategy broke ${clause}: .* Got `) },
        { place: 1 },
      ]);
    },
  );

  it('blames the referee for a call out of order', () => {
    const position = Position.deal('classic', 2, Random.fromSeed('s'));
    const runner = new StrategyRunner({ place: () => new Promise(() => {}) }, 1000);
    const decide = () => runner.decide(position, Random.fromSeed('c'));
    decide();
    expect(decide).toThrow('The referee broke referee.serial');
    position.forfeit('gone');
    expect(decide).toThrow('The referee broke referee.due');
  });

  it('turns a rejected promise into a forfeit', async () => {
    const { seats } = await play([{ place: () => Promise.reject(new Error('oops\u001B')) }, balanced]);
    expect(seats[0].forfeit).toMatch(/^It threw an error: oops\ufffd \(strategy\.test\.ts:\d+\)$/);
  });
});

describe('the built-in strategies', () => {
  it.each([
    ['greedy', greedy, random, 40],
    ['balanced', balanced, greedy, 200],
    ['expert', expert, balanced, 4],
  ])('%s beats the rung below', async (_, upper, lower, games) => {
    let wins = 0;
    for (let game = 0; game < games; game++) {
      const { seats } = await play(game % 2 ? [lower, upper] : [upper, lower], `${game}`);
      if (seats[game % 2].place === 1) wins++;
    }
    expect(wins / games).toBeGreaterThan(0.6);
  });

  it('play the same game under the referee and in a match', async () => {
    const { record } = await play([balanced, greedy, random], 's', 'contact');
    const match = Match.start(ingenious, record.options, 's');
    while (match.skipWait());
    expect(match.record.moves).toEqual(record.moves);
  });
});
