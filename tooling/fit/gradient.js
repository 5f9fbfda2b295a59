import { COLOR_FEATURES, GAME_FEATURES } from '@noggin/core/games/ingenious/strategy/master/features';
import {
  hidden,
  INPUTS,
  oddsAgainst,
  risks,
  UNIT_SIZE,
  UNITS,
  weights,
} from '@noggin/core/games/ingenious/strategy/master/network';

/**
 * Adds the gradient of the log odds, times `slope`, for the description that the network read last.
 * @param {Float64Array} gradient @param {Float64Array} features @param {number} slope
 */
function backpropagate(gradient, features, slope) {
  let ownRisk = 0;
  let rivalRisk = 0;
  for (let color = 0; color < 6; color++) {
    ownRisk += risks[color];
    rivalRisk += risks[6 + color];
  }
  for (let unit = 0; unit < UNITS; unit++) {
    const at = unit * UNIT_SIZE;
    const out = at + INPUTS;
    let shared = 0;
    for (let color = 0; color < 6; color++) {
      const activation = 2 * hidden[unit * 6 + color];
      if (activation <= 0) continue;
      const own = (slope * risks[color]) / ownRisk;
      const rival = (-slope * risks[6 + color]) / rivalRisk;
      gradient[out] += own * activation;
      gradient[out + 1] += rival * activation;
      gradient[out + 2] += slope * activation;
      const back = 2 * (own * weights[out] + rival * weights[out + 1] + slope * weights[out + 2]);
      shared += back;
      for (let input = GAME_FEATURES; input < INPUTS; input++)
        gradient[at + input] += back * features[input + color * COLOR_FEATURES];
    }
    for (let input = 0; input < GAME_FEATURES; input++) gradient[at + input] += shared * features[input];
  }
}

/**
 * Adds the gradient of a sample's cross-entropy.
 * @param {Float64Array} gradient @param {import('./self-play.js').Sample} sample
 */
export function addGradient(gradient, { descriptions, target }) {
  let total = 0;
  for (const features of descriptions) total += oddsAgainst(features);
  const error = target - 1 / (1 + total);
  for (const features of descriptions) {
    // With one rival, the network still holds this description.
    const share = descriptions.length === 1 ? 1 : oddsAgainst(features) / total;
    backpropagate(gradient, features, error * share);
  }
}
