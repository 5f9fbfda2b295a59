import { clamp } from '@noggin/core/common/values';
import type { StarBlindTypes } from '@noggin/core/starblind';
import type { RecordViewer } from '@noggin/core/viewer/record-viewer';
import { html, type TemplateResult } from 'lit';
import { guessBoard, secretRow } from './stars.ts';

/** Fewer rows than this would be too large, and more than this would be empty while the first guesses are too small. */
const SLOTS = { least: 5, most: 10 };

export function renderStill({ scene, last }: RecordViewer<StarBlindTypes>): TemplateResult {
  const slots = clamp(last, SLOTS.least, SLOTS.most);
  return html`
    <div class="still" .style=${`--stars: ${scene.draft.length}; --slots: ${slots}`}>
      ${secretRow(scene)}${guessBoard(scene, slots)}
    </div>
  `;
}
