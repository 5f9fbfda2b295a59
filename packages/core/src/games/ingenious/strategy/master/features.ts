import { ALL_TILES, lowest, type Position } from '../../engine/position.ts';
import { GOAL } from '../../pieces.ts';
import { balancedWorth } from '../built-in.ts';
import { offers, tilesThatFit } from './survey.ts';

/** A description has so many numbers about the whole game, and then so many about each of the six colours. */
export const GAME_FEATURES = 10;
export const COLOR_FEATURES = 23;
export const DESCRIPTION_SIZE: number = GAME_FEATURES + 6 * COLOR_FEATURES;

/** With more usable cells than this, it is too early to say who lays the last tile. */
const ENDGAME_CELLS = 16;

/** What some points add to a colour that is `gap` above its seat's lowest. */
function need(gap: number, points: number): number {
  return (balancedWorth.contact(gap + points) - balancedWorth.contact(gap)) / 2;
}

/**
 * Describes how a seat stands against one rival, in numbers of about -1 to 1. It reads no hand but the seat's own.
 * The board must just have been surveyed, with `usable` as the result.
 */
export function describe(
  position: Position,
  usable: number,
  seat: number,
  rival: number,
  features: Float64Array,
): void {
  const { seats, turn } = position;
  const { score, hand } = seats[seat]!;
  const rivalScore = seats[rival]!.score;
  const least = lowest(score);
  const rivalLeast = lowest(rivalScore);
  const turnsLeft = Math.min(usable / 2, ALL_TILES.length - position.placed.length) / seats.length;
  const urgency = 1 / Math.sqrt(1 + turnsLeft);
  let holdsWeakest = false;

  let at = GAME_FEATURES;
  for (let color = 0; color < 6; color++) {
    const { best, bestRoom, beside, elsewhere, spots, total, room } = offers[color]!;
    const own = score[color]!;
    const other = rivalScore[color]!;
    let held = 0;
    let double = 0;
    for (const tile of hand) {
      if (tile >> 3 === color || (tile & 7) === color) held++;
      if (tile === color * 9) double = 1;
    }
    if (held > 0 && own === least) holdsWeakest = true;
    const reach = held > 0 ? best + double * beside : 0;

    // The scores.
    features[at++] = Math.min(own, GOAL) / 6 - 1.5;
    features[at++] = Math.min(other, GOAL) / 6 - 1.5;
    features[at++] = Math.min(own - least, 12) / 4 - 1;
    features[at++] = Math.min(other - rivalLeast, 12) / 4 - 1;
    features[at++] = (Math.min(own - rivalLeast, 10) * urgency) / 2;
    features[at++] = (Math.min(other - least, 10) * urgency) / 2;
    features[at++] = Number(own >= GOAL);
    features[at++] = Number(other >= GOAL);
    // The board.
    features[at++] = best / 2 - 1;
    features[at++] = beside / 2 - 0.5;
    features[at++] = elsewhere / 2 - 0.5;
    features[at++] = bestRoom / 2 - 1;
    features[at++] = Math.min(spots, 10) / 3 - 1;
    features[at++] = Math.sqrt(total) / 1.5 - 1.5;
    features[at++] = Math.sqrt(room) / 2 - 1.5;
    // The hand.
    features[at++] = Math.min(held, 3) - 1.5;
    features[at++] = double;
    features[at++] = reach / 3 - 0.7;
    // What each of the two can take next.
    features[at++] = Number(own < GOAL && own + reach >= GOAL);
    features[at++] = Number(other < GOAL && other + best >= GOAL);
    features[at++] = need(own - least, reach);
    features[at++] = need(own - least, held > 0 ? elsewhere : 0);
    features[at++] = need(other - rivalLeast, best);
  }

  features[0] = 1;
  features[1] = turnsLeft / 10 - 1;
  features[2] = 4 * urgency - 1.5;
  features[3] = (least - rivalLeast) * urgency;
  features[4] = turn === seat ? 1 + position.bonus : 0;
  features[5] = Number(rival !== (seat + 1) % seats.length);
  features[6] = Number(!holdsWeakest);
  features[7] = Number(position.rules === 'contact');
  features[8] = 2 - 4 / seats.length;
  features[9] = 0;
  if (usable > ENDGAME_CELLS) return;
  const lastToPlay = (turn + tilesThatFit(position.board) - 1) % seats.length;
  features[9] = 2 * urgency * (Number(lastToPlay === seat) - Number(lastToPlay === rival));
}
