import { expect, it } from 'vitest';
import { Random } from '../../../../common/random.ts';
import { range } from '../../../../common/values.ts';
import { readPlacement } from '../../engine/codes.ts';
import { bestPlacement } from '../../engine/placements.ts';
import { Position } from '../../engine/position.ts';
import { balancedWorth } from '../built-in.ts';
import { LiveView } from '../simulation.ts';
import { results } from './evaluation.ts';
import { master } from './master.ts';
import { allPlacements, promising, rate } from './policy.ts';
import { Trials } from './trials.ts';

function contextOf(seed) {
  const random = Random.fromSeed(seed);
  return { random: () => random.next(), timeLimitMs: 0 };
}

/** Plays as `balanced` does, or by the network alone in one seat, until the game is over or `stop` says so. */
function playUntil(stop, seed, { rules = 'classic', players = 2, networkSeat } = {}) {
  const position = Position.deal(rules, players, Random.fromSeed(seed));
  const { random } = contextOf(seed);
  while (position.phase !== 'over' && !stop(position)) {
    if (position.phase === 'swap') position.decideSwap(true);
    else if (position.turn === networkSeat)
      position.place(rate(position, promising(position, 12, 'spaces'))[0].code);
    else position.place(bestPlacement(position, balancedWorth[rules], random));
  }
  return position;
}

const placeIn = (position) => master.place(new LiveView(() => position), contextOf('master'));

/** The first seat's result under best play, with no pruning. */
function minimax(position) {
  if (position.phase === 'over') return results(position)[0];
  const choices = position.phase === 'swap' ? [true, false] : allPlacements(position);
  return (position.turn ? Math.min : Math.max)(...choices.map((choice) => minimax(position.after(choice))));
}

it('has a network that beats balanced even without a search', () => {
  const wins = range(1, 40).filter(
    (game) => results(playUntil(() => false, `${game}`, { networkSeat: game % 2 }))[game % 2] === 1,
  );
  expect(wins.length).toBeGreaterThanOrEqual(36);
});

it('solves the last moves as a plain minimax does, and finds the wins that are there', () => {
  const endings = range(1, 30)
    .map((seed) => playUntil(({ board, phase }) => board.spaces <= 3 && phase === 'place', `${seed}`))
    .filter(({ phase }) => phase === 'place');
  const values = endings.flatMap((position) => {
    const choices = allPlacements(position);
    const expected = choices.map((choice) => minimax(position.after(choice)));
    expect(choices.map((choice) => new Trials().play(position, choice)[0])).toEqual(expected);
    return new Set(expected).size > 1 ? [position] : [];
  });
  const lastMoves = values.filter((position) =>
    allPlacements(position).some((choice) => {
      const after = position.after(choice);
      return after.phase === 'over' && results(after)[position.turn] === 1;
    }),
  );
  expect(lastMoves.length).toBeGreaterThan(0);
  for (const position of lastMoves)
    expect(minimax(position.after(readPlacement(2, placeIn(position))))).toBe(position.turn ? 0 : 1);
});

it.each([
  ['classic', 2, 0],
  ['contact', 3, 20],
  ['classic', 6, 90],
])('plays alike whatever is hidden from it, under %s rules at %i players', (rules, players, moves) => {
  const position = playUntil(({ placed, phase }) => placed.length >= moves && phase === 'place', 's', {
    rules,
    players,
  });
  const other = position.clone();
  other.random = Random.fromSeed('other');
  for (const seat of other.seats) if (seat !== other.player) seat.hand = seat.hand.map(() => 0);
  expect(new LiveView(() => position).isLegal(placeIn(position))).toBe(true);
  expect(placeIn(other)).toEqual(placeIn(position));
});

// Seeds and logs depend on how it plays, so these may never change.
it('makes the placements that it always has', () => {
  const placements = [0, 15, 35].map((moves) =>
    Object.values(
      placeIn(playUntil(({ placed, phase }) => placed.length >= moves && phase === 'place', 'pinned')),
    ).join(' '),
  );
  expect(placements).toEqual(['orange 4 4 orange 5 4', 'orange 5 23 green 5 24', 'yellow 5 19 green 5 18']);
});

it('decides each swap on its merits', () => {
  const answers = range(1, 40)
    .map((seed) => playUntil(({ phase, placed }) => phase === 'swap' && placed.length > 8, `${seed}`))
    .filter(({ phase }) => phase === 'swap')
    .slice(0, 16)
    .map((position) => master.swap(new LiveView(() => position), contextOf('swap')));
  expect(new Set(answers)).toEqual(new Set([true, false]));
});
