import { NogginPairs } from '../games/pairs.ts';
import { define } from '../shell/define.ts';

export type { DeckCard } from '../games/deck.ts';
export type { NogginEvents } from '../shell/events.ts';
export { NogginPairs };

define('noggin-pairs', NogginPairs);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-pairs': NogginPairs;
  }
}
