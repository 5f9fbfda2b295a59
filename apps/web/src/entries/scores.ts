import { define } from '../shell/define.ts';
import { NogginScores } from '../viewers/scores.ts';

export type { NogginEvents } from '../shell/events.ts';

export { NogginScores };

define('noggin-scores', NogginScores);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-scores': NogginScores;
  }
}
