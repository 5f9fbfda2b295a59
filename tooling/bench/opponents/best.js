// Spends next to no time of its own, so a run of it measures the farm.
/** @type {import('@noggin/core/strategy').Strategy} */
export default { place: (view, { random }) => view.best((score) => 1 - 0.8 ** score, random) };
