import { range } from '../../common/values.ts';
import { nameAt } from '../../match/players.ts';
import type { Clip, Motion } from '../../presenter/clips.ts';
import { easeInOut } from '../../timeline/easing.ts';
import { delay, timer, tween } from '../../timeline/timeline.ts';
import { isCleared, isMiss, ownerOf } from './table.ts';
import type { Card, CardNamer, PairsTypes, PairsView } from './types.ts';

const FLIP_MS = 240;
const ADMIRE_MS = 700;
const FLIGHT_MS = 420;

export interface Picture extends Card {
  readonly label: string;
}

export interface TableCard {
  readonly state: 'down' | 'up' | 'won';
  /** From 0, back up, to 1, face up. */
  readonly turned: number;
  /** Only while the face is open or still in sight. */
  readonly picture: Picture | undefined;
  /** A won card on its way to a pile: from 0, on the table, to 1, arrived. */
  readonly flight: { readonly seat: number; readonly progress: number } | undefined;
}

export interface Pile {
  readonly name: string;
  readonly active: boolean;
  /** One for each pair that has arrived. */
  readonly pictures: readonly Picture[];
}

export interface PairsScene {
  readonly status: string;
  readonly cards: readonly TableCard[];
  readonly cursor: number;
  readonly piles: readonly Pile[];
  readonly turns: number;
  /** Two unlike cards lie open, and can be closed. */
  readonly missed: boolean;
}

function turning(index: number, from: number, to: number): Clip {
  return { key: `turn ${index}`, timeline: tween({ from, to, duration: FLIP_MS, easing: easeInOut }) };
}

export function animate(event: PairsTypes['event']): Clip[] {
  if (event.type === 'flipped') return [turning(event.card.index, 0, 1)];
  if (event.type === 'closed') return event.cards.map(({ index }) => turning(index, 1, 0));
  if (event.type !== 'matched') return [];
  const timeline = delay(ADMIRE_MS, tween({ from: 0, to: 1, duration: FLIGHT_MS, easing: easeInOut }));
  return [
    // A pair leaves the table with the flip that finds it, so without this its second face would never be seen.
    { key: 'admire', timeline: timer(ADMIRE_MS), essential: true },
    ...event.cards.map(({ index }) => ({ key: `fly ${index}`, timeline })),
  ];
}

function status(view: PairsView): string {
  if (isCleared(view)) return 'The table is clear!';
  if (isMiss(view)) return 'No pair. Remember them!';
  const name = nameAt(view.players, view.turn);
  if (view.players[view.turn]?.bot) return `${name} is choosing.`;
  const again = !view.open.length && ownerOf(view, view.shown.at(-1)?.index ?? -1) >= 0;
  return `${again ? 'A pair! ' : ''}${name}, ${view.open.length ? 'find its twin' : 'turn a card'}.`;
}

export function scene(view: PairsView, cursor: number, motion: Motion, nameCard: CardNamer): PairsScene {
  const picture = ({ face, pair, twin }: Card): Picture => ({
    face,
    pair,
    twin,
    label: nameCard({ face, pair, twin }),
  });
  const admired = motion('admire') === undefined ? [] : view.shown.slice(-2);
  const resting = admired.every(({ index }) => ownerOf(view, index) >= 0) ? admired : [];
  const cards = range(0, view.cards - 1).map((index): TableCard => {
    const seat = ownerOf(view, index);
    const open = view.open.some((card) => card.index === index);
    const progress = motion(`fly ${index}`) ?? (resting.some((card) => card.index === index) ? 0 : undefined);
    const faceUp = open || progress !== undefined;
    const turned = motion(`turn ${index}`) ?? Number(faceUp);
    const seen = faceUp || turned > 0.5 ? view.shown.find((card) => card.index === index) : undefined;
    return {
      state: seat >= 0 ? 'won' : open ? 'up' : 'down',
      turned,
      picture: seen && picture(seen),
      flight: progress === undefined ? undefined : { seat, progress },
    };
  });
  const piles = view.piles.map((pile, seat) => ({
    name: nameAt(view.players, seat),
    active: seat === view.turn,
    pictures: pile.filter(({ twin, index }) => !twin && !cards[index]?.flight).map(picture),
  }));
  return { status: status(view), cards, cursor, piles, turns: view.turns, missed: isMiss(view) };
}
