import { NogginRemember } from '../games/remember.ts';
import { define } from '../shell/define.ts';

export type { NogginEvents } from '../shell/events.ts';

export { NogginRemember };

define('noggin-remember', NogginRemember);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-remember': NogginRemember;
  }
}
