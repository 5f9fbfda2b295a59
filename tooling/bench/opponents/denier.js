/** @typedef {import('@noggin/core/strategy').Score} Score */

/** @param {number} score */
const worth = (score) => 1 - Math.exp(-Math.min(score, 18) / 6);

/** @param {Score} score @param {Score} gain */
function added(score, gain) {
  const colors = /** @type {(keyof Score)[]} */ (Object.keys(score));
  return colors.reduce((sum, color) => sum + worth(score[color] + gain[color]) - worth(score[color]), 0);
}

/**
 * Like `balanced`, but avoids lengthening a line that the next player needs more than it does.
 * @type {import('@noggin/core/strategy').Strategy}
 */
export default {
  name: 'denier',
  place(view) {
    const rival = view.scores[(view.seat + 1) % view.players] ?? view.score;
    const rated = view.legalPlacements().map((placement) => {
      const gain = view.gain(placement);
      return { placement, value: added(view.score, gain) - 0.3 * added(rival, gain) };
    });
    return rated.reduce((best, each) => (each.value > best.value ? each : best)).placement;
  },
};
