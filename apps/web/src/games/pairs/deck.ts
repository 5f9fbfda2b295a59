import { type Game, InputError } from '@noggin/core';
import { fingerprint } from '@noggin/core/common/random';
import { pairsIn } from '@noggin/core/games/pairs/game';
import type { Card, PairsTypes } from '@noggin/core/pairs';
import { words } from './words/index.ts';

export interface DeckFace {
  /** Shown where there is no image, and always read out. */
  readonly label: string;
  /** A URL. */
  readonly image?: string;
}

/** One pair. Without a twin, both of its cards look the same. */
export interface DeckCard extends DeckFace {
  readonly twin?: DeckFace;
}

function readFace(given: unknown, path: string): DeckFace {
  const { label, image } = (given ?? {}) as Record<string, unknown>;
  if (typeof label !== 'string' || !label.trim()) throw new InputError(words.deck.noLabel(path));
  if (image != null && typeof image !== 'string') throw new InputError(words.deck.badImage(path, image));
  return { label, image: image ?? undefined };
}

/** @throws InputError */
export function readDeck(given: unknown): DeckCard[] {
  if (!Array.isArray(given) || given.length < 2) throw new InputError(words.deck.tooShort);
  const deck = Array.from(given, (card, index) => ({
    ...readFace(card, `deck[${index}]`),
    twin: card.twin ? readFace(card.twin, `deck[${index}].twin`) : undefined,
  }));
  const labels = deck.flatMap(({ label, twin }) => [...new Set([label, twin?.label ?? label])]);
  const repeated = labels.find((label, index) => labels.indexOf(label) < index);
  if (repeated) throw new InputError(words.deck.repeatedLabel(repeated));
  return deck;
}

/** Pairs with no more cards than a deck has, and by default with all of them. */
export function pairsForDeck(deck: readonly DeckCard[], faceOf: (card: Card) => DeckFace): Game<PairsTypes> {
  const game = pairsIn({ ...words.game, card: (card) => faceOf(card).label });
  const settings = game.settings.map((setting) => {
    if (setting.key !== 'cards') return setting;
    const values = setting.values.slice(0, deck.length - 1);
    const fewest = Number(values[0]);
    const most = Number(values.at(-1));
    return { ...setting, values, fallback: most, allowed: words.deck.allowedCards(fewest, most) };
  });
  const variant = fingerprint(JSON.stringify(deck.map(({ label, twin }) => [label, twin?.label])));
  return { ...game, settings, variant };
}
