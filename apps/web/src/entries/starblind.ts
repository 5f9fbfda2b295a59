import { NogginStarBlind } from '../games/starblind.ts';
import { define } from '../shell/define.ts';

export type { NogginEvents } from '../shell/events.ts';

export { NogginStarBlind };

define('noggin-starblind', NogginStarBlind);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-starblind': NogginStarBlind;
  }
}
