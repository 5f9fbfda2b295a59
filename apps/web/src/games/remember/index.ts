import { define } from '../../element/define.ts';
import { NogginRemember } from './element.ts';

export type { NogginEvents } from '../../element/events.ts';

export { NogginRemember };

define('noggin-remember', NogginRemember);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-remember': NogginRemember;
  }
}
