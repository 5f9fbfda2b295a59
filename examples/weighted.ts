// A strategy in TypeScript, with a parameter: noggin farm 'examples/weighted.ts?decay=0.7' balanced
import type { Strategy } from '@noggin/core/strategy';

const strategy: Strategy = {
  name: 'weighted',

  place(view, { random, params }) {
    // Each point in a colour is worth this share of the point before it.
    const decay = Number(params?.decay ?? 0.85);
    return view.best((score) => 1 - decay ** Math.min(score, 18), random);
  },
};

export default strategy;
