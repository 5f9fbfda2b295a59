import { define } from '../../element/define.ts';
import { NogginScores } from './element.ts';

export type { NogginEvents } from '../../element/events.ts';

export { NogginScores };

define('noggin-scores', NogginScores);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-scores': NogginScores;
  }
}
