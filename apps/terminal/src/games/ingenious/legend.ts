import type { IngeniousScene } from '@noggin/core/ingenious';
import type { Legend } from '../../screen/legend.ts';
import type { IngeniousWords } from './words/en.ts';

/** The keys for this step of a turn, the most needed first. */
export function legendFor({ step }: IngeniousScene, { legend }: IngeniousWords): Legend {
  const hint = { key: 'H', action: legend.hint };
  const undo = { key: 'U', action: legend.undo };
  if (step === 'swap')
    return [{ key: 'Y', action: legend.swap }, { key: 'N', action: legend.keep }, hint, undo];
  if (step === 'uncover') return [{ key: 'Enter', action: legend.uncover }, undo];
  return [
    { keys: '1-6', action: legend.tile },
    { keys: '←↑↓→', action: legend.move },
    { key: 'R', action: legend.rotate },
    { key: 'Enter', action: legend.place },
    hint,
    undo,
    { key: 'F', action: legend.flip },
  ];
}
