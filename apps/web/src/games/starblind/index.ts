import { define } from '../../element/define.ts';
import { NogginStarBlind } from './element.ts';

export type { NogginEvents } from '../../element/events.ts';

export { NogginStarBlind };

define('noggin-starblind', NogginStarBlind);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-starblind': NogginStarBlind;
  }
}
