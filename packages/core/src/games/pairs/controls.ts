import { clamp } from '../../common/values.ts';
import type { Controls, Reaction } from '../../definition/controls.ts';
import { gridLayout, type Layout, readPointerKey } from '../../definition/layout.ts';
import { coordinatesOf } from './coordinates.ts';
import { gridOf, isFaceDown, isMiss } from './table.ts';
import type { PairsControls, PairsTypes, PairsView } from './types.ts';
import type { PairsWords } from './words/en.ts';

type Intent = PairsTypes['intent'];

/** A letter begins a card's name, and a digit ends it. Backspace, or a digit that names no card, takes the letter back. */
function readCoordinate(key: string, { letter }: PairsControls, layout: Layout): Intent | undefined {
  const { cards } = coordinatesOf(layout);
  if (letter && /^(\d|Backspace)$/.test(key)) {
    const index = cards.indexOf(letter + key);
    return index < 0 ? { type: 'letter', letter: undefined } : { type: 'pick', index };
  }
  const typed = key.toUpperCase();
  return /^[a-z]$/.test(key) && cards.some((name) => name.startsWith(typed))
    ? { type: 'letter', letter: typed }
    : undefined;
}

/**
 * C closes two unlike cards, and is also a letter on the table. After a miss, a card's two keys do what a pick does:
 * they close the two, and turn the card only for a player who is alone.
 */
function typeLetter(cursor: number, letter: string | undefined, view: PairsView): Reaction<PairsTypes> {
  if (letter !== 'C' || !isMiss(view)) return { controls: { cursor, letter } };
  return { controls: view.players.length === 1 ? { cursor, letter } : { cursor }, move: { type: 'close' } };
}

export function controls(words: PairsWords): Controls<PairsTypes> {
  return {
    settle: (_, previous) => previous ?? { cursor: 0 },

    readKey(key, controls, { cards }, layout = gridLayout(cards, gridOf(cards).columns)) {
      const intent = readPointerKey(key, controls.cursor, layout) ?? readCoordinate(key, controls, layout);
      return intent ?? (key === 'c' ? { type: 'close' } : undefined);
    },

    react({ cursor }, intent, view) {
      if (intent.type === 'close') return isMiss(view) ? { move: intent } : {};
      if (intent.type === 'letter') return typeLetter(cursor, intent.letter, view);
      const controls = { cursor: clamp(intent.index, 0, view.cards - 1) };
      const turns = intent.type === 'pick' && isFaceDown(view, intent.index);
      return turns ? { controls, move: { type: 'flip', card: intent.index } } : { controls };
    },

    legend: words.legend,

    stage: ({ turns, missed }) => `${turns} ${missed}`,
  };
}
