/** Like `balanced`, but values a score of 18 more. @param {number} score */
const worth = (score) => 1 - Math.exp(-Math.min(score, 18) / 6) + (score >= 18 ? 0.12 : 0);

/** @type {import('@noggin/core/strategy').Strategy} */
export default { name: 'bonus-chaser', place: (view, { random }) => view.best(worth, random) };
