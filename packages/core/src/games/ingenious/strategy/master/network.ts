// A neural network with one hidden layer, which reads each of the six colours with the same weights.
import { COLOR_FEATURES, GAME_FEATURES } from './features.ts';
import { FITTED } from './weights.ts';

export const UNITS = 24;
/** A hidden unit has a weight for each input, and then one for each of the three outputs. */
export const INPUTS: number = GAME_FEATURES + COLOR_FEATURES;
export const UNIT_SIZE: number = INPUTS + 3;
/** Weights are stored as whole numbers, multiplied by this. */
export const SCALE = 200;

export const weights: Float64Array = new Float64Array(UNITS * UNIT_SIZE).map(
  (_, index) => (FITTED[index] ?? 0) / SCALE,
);

/** By unit and colour, the sums that the last call of `oddsAgainst` gave the hidden units. */
export const hidden: Float64Array = new Float64Array(UNITS * 6);
/** By colour, the risks of the seat and then those of its rival, from the same call. */
export const risks: Float64Array = new Float64Array(12);

/** Close to `Math.exp`, which may differ in its last digit between engines, and games must repeat. */
function exp(power: number): number {
  let value = 1 + power / 1024;
  for (let squared = 0; squared < 10; squared++) value *= value;
  return value;
}

/** The six colours are summed side by side, so that each weight is loaded once. */
function fillHidden(features: Float64Array): void {
  for (let unit = 0; unit < UNITS; unit++) {
    let at = unit * UNIT_SIZE;
    let shared = 0;
    for (let input = 0; input < GAME_FEATURES; input++) shared += weights[at++]! * features[input]!;
    let orange = shared;
    let red = shared;
    let green = shared;
    let yellow = shared;
    let purple = shared;
    let blue = shared;
    for (let input = GAME_FEATURES; input < INPUTS; input++) {
      const weight = weights[at++]!;
      orange += weight * features[input]!;
      red += weight * features[input + COLOR_FEATURES]!;
      green += weight * features[input + 2 * COLOR_FEATURES]!;
      yellow += weight * features[input + 3 * COLOR_FEATURES]!;
      purple += weight * features[input + 4 * COLOR_FEATURES]!;
      blue += weight * features[input + 5 * COLOR_FEATURES]!;
    }
    hidden[unit * 6] = orange;
    hidden[unit * 6 + 1] = red;
    hidden[unit * 6 + 2] = green;
    hidden[unit * 6 + 3] = yellow;
    hidden[unit * 6 + 4] = purple;
    hidden[unit * 6 + 5] = blue;
  }
}

/**
 * The odds that the rival of a description finishes ahead of its seat.
 *
 * Each colour gives three logarithms: the risk that it loses the game for the seat, the same for the rival, and a factor
 * on the odds, as for a bonus within reach. Risks add up, so that a player's worst colour counts most.
 */
export function oddsAgainst(features: Float64Array): number {
  fillHidden(features);
  let ownRisk = 0;
  let rivalRisk = 0;
  let factor = 0;
  for (let color = 0; color < 6; color++) {
    let own = 0;
    let rival = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const sum = hidden[unit * 6 + color]!;
      // Twice the sum if it is positive, and else 0. A comparison would be mispredicted half of the time.
      const activation = sum + Math.abs(sum);
      const at = unit * UNIT_SIZE + INPUTS;
      own += activation * weights[at]!;
      rival += activation * weights[at + 1]!;
      factor += activation * weights[at + 2]!;
    }
    risks[color] = exp(own);
    risks[6 + color] = exp(rival);
    ownRisk += risks[color]!;
    rivalRisk += risks[6 + color]!;
  }
  return (exp(factor) * ownRisk) / rivalRisk;
}
