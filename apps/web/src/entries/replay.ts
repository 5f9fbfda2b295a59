import { define } from '../shell/define.ts';
import { NogginReplay } from '../viewers/replay.ts';

export type { NogginEvents } from '../shell/events.ts';

export { NogginReplay };

define('noggin-replay', NogginReplay);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-replay': NogginReplay;
  }
}
