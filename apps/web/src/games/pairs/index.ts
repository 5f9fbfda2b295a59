import { define } from '../../element/define.ts';
import { NogginPairs } from './element.ts';

export type { NogginEvents } from '../../element/events.ts';
export type { DeckCard } from './deck.ts';
export { NogginPairs };

define('noggin-pairs', NogginPairs);

declare global {
  interface HTMLElementTagNameMap {
    'noggin-pairs': NogginPairs;
  }
}
