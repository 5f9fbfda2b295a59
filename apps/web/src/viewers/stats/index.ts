import { define } from '../../element/define.ts';
import '../replay/index.ts';
import { NogginStats } from './element.ts';

export type { NogginEvents } from '../../element/events.ts';

export { NogginStats };

define('noggin-stats', NogginStats);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-stats': NogginStats;
  }
}
