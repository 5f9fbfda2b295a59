import { define } from '../../element/define.ts';
import { NogginIngenious } from './element.ts';

export type { NogginEvents } from '../../element/events.ts';

export { NogginIngenious };

define('noggin-ingenious', NogginIngenious);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-ingenious': NogginIngenious;
  }
}
