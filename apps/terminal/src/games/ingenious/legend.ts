import type { IngeniousScene } from '@noggin/core/ingenious';
import type { Legend } from '../../screen/legend.ts';
import type { IngeniousWords } from './words/en.ts';

/** The keys for this step of a turn, the most needed first. */
export function legendFor({ step, canHurry, canReplay }: IngeniousScene, { legend }: IngeniousWords): Legend {
  const tile = { keys: '1-6', action: legend.tile };
  const hint = { key: 'H', action: legend.hint };
  const undo = { key: 'U', action: legend.undo };
  const replay = canReplay ? [{ key: 'L', action: legend.replay }] : [];
  switch (step) {
    case 'wait':
      return canHurry ? [{ key: 'S', action: legend.hurry }, undo] : [];
    case 'uncover':
      return [{ key: 'Enter', action: legend.uncover }, undo, ...replay];
    case 'swap':
      return [{ key: 'Y', action: legend.swap }, { key: 'N', action: legend.keep }, hint, undo, ...replay];
    case 'place': {
      const placing = [
        { key: 'R', action: legend.rotate },
        { key: 'Enter', action: legend.place },
        hint,
        undo,
      ];
      const arrows = { keys: '←↑↓→', action: legend.move };
      const flip = { key: 'F', action: legend.flip };
      // 80 columns hold the arrows or the replay but not both, and the arrows are the easier to guess.
      return [tile, ...placing, ...replay, arrows, flip];
    }
  }
}
