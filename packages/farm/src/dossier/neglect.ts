// Whether a strategy leaves one colour behind. A deal can starve a colour in all of its games, so a deal is one sample.
import { mean, sum } from '@noggin/core/common/values';
import { COLORS, type Color } from '@noggin/core/ingenious';

/** With fewer deals, their spread says too little. */
const FEWEST_SAMPLES = 10;
/** Over 50 deals, chance puts one of the six colours this far above the others less than once in 100. */
const STANDARD_ERRORS = 3.2;

export type Neglect = Color | 'none' | 'unknown';

/** `samples` has, by sample and by colour, the games in which that colour ended as the weakest. */
export function neglectIn(samples: readonly (readonly number[])[]): Neglect {
  const count = samples.length;
  if (count < FEWEST_SAMPLES) return 'unknown';
  const scores = COLORS.map((_, color) => {
    const excesses = samples.map((weakest) => (weakest[color] ?? 0) - mean(weakest));
    const usual = mean(excesses);
    const variance = sum(excesses.map((excess) => (excess - usual) ** 2)) / (count - 1);
    return usual > 0 ? usual / Math.sqrt(variance / count) : 0;
  });
  const highest = Math.max(...scores);
  return highest > STANDARD_ERRORS ? (COLORS[scores.indexOf(highest)] as Color) : 'none';
}
