import { Position } from '@noggin/core/games/ingenious/engine/position';
import { previewer, results } from '@noggin/core/games/ingenious/strategy/master/evaluation';
import { DESCRIPTION_SIZE, describe } from '@noggin/core/games/ingenious/strategy/master/features';
import { promising, rate } from '@noggin/core/games/ingenious/strategy/master/policy';
import { survey } from '@noggin/core/games/ingenious/strategy/master/survey';

/**
 * A position after a seat's placement, described against each rival, and the chance of winning to learn for it.
 * @typedef {{ descriptions: Float64Array[], target: number }} Sample
 */

/** How many spaces a player weighs. */
const WIDTH = 12;
/** How often it takes any of them, so that poor placements are learnt too. */
const EXPLORATION = 0.04;
/** The λ of TD(λ): how much of a target comes from beyond the seat's next placement. */
const LAMBDA = 0.55;

/** @param {Position} position @param {number} seat */
function descriptionsOf(position, seat) {
  const usable = survey(position.board);
  const rivals = [...position.seats.keys()].filter((rival) => rival !== seat);
  return rivals.map((rival) => {
    const features = new Float64Array(DESCRIPTION_SIZE);
    describe(position, usable, seat, rival, features);
    return features;
  });
}

/**
 * Plays a game in which every seat trusts the network, without search.
 * @param {Position['rules']} rules
 * @param {number} players
 * @param {Position['random']} random
 * @returns {Sample[]}
 */
export function selfPlay(rules, players, random) {
  const position = Position.deal(rules, players, random);
  const steps = [];
  while (position.phase !== 'over') {
    if (position.phase === 'swap') {
      position.decideSwap(true);
      continue;
    }
    const seat = position.turn;
    const rated = rate(position, promising(position, WIDTH, 'spaces'));
    const [best] = rated;
    if (!best) throw new Error('A player has no placement.');
    const chosen = random.next() < EXPLORATION ? random.pick(rated) : best;
    const after = previewer(position)(chosen.code);
    const descriptions = after.phase === 'over' ? undefined : descriptionsOf(after, seat);
    steps.push({ seat, descriptions, value: best.value, explored: chosen !== best });
    position.place(chosen.code);
  }

  // Each seat learns from its own later positions, since only they know its hand.
  const targets = results(position);
  const samples = [];
  for (const { seat, descriptions, value, explored } of steps.reverse()) {
    const target = targets[seat] ?? 0;
    if (descriptions) samples.push({ descriptions, target });
    targets[seat] = explored ? value : LAMBDA * target + (1 - LAMBDA) * value;
  }
  return samples;
}
