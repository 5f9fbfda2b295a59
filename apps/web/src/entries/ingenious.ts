import { NogginIngenious } from '../games/ingenious.ts';
import { define } from '../shell/define.ts';

export type { NogginEvents } from '../shell/events.ts';

export { NogginIngenious };

define('noggin-ingenious', NogginIngenious);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-ingenious': NogginIngenious;
  }
}
