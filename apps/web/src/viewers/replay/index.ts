import { define } from '../../element/define.ts';
import { NogginReplay } from './element.ts';

export type { NogginEvents } from '../../element/events.ts';

export { NogginReplay };

define('noggin-replay', NogginReplay);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-replay': NogginReplay;
  }
}
