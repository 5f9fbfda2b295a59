import type { Placement, Score } from '../pieces.ts';
import { FREE } from './board.ts';
import { cellOf, colorOf, placementCode, toPlacement, toTile } from './codes.ts';
import type { Position } from './position.ts';

/** What a colour's score, before any cap, is worth to its player. It must never fall as the score rises. */
export type Worth = (score: number) => number;

/** The pairs of cells that the player in turn may use, each once, as placements without colours. */
export function legalSpaces(position: Position): number[] {
  const { size, colors, neighbors } = position.board;
  const spaces: number[] = [];
  for (let cell = 0; cell < size; cell++) {
    if (colors[cell] !== FREE) continue;
    for (let direction = 0; direction < 3; direction++) {
      const other = neighbors[cell * 6 + direction]!;
      if (colors[other] === FREE && position.allows(cell, other))
        spaces.push(placementCode(cell, 0, other, 0));
    }
  }
  return spaces;
}

/** Each distinct tile of a hand, both ways round. */
export function waysToLay(hand: readonly number[]): number[] {
  const ways = new Set<number>();
  for (const tile of hand) ways.add(tile).add(((tile & 7) << 3) | (tile >> 3));
  return [...ways];
}

/** Each distinct legal placement once. */
export function legalPlacements(position: Position): Placement[] {
  const tiles = waysToLay(position.player.hand).map(toTile);
  const spaces = legalSpaces(position);
  const placements = new Array<Placement>(spaces.length * tiles.length);
  let count = 0;
  for (const space of spaces) {
    const { d0, a0, d1, a1 } = toPlacement(space);
    for (const { c0, c1 } of tiles) placements[count++] = { c0, d0, a0, c1, d1, a1 };
  }
  return placements;
}

/** What a placement on a free space scores, before any cap. */
export function gainOf({ board }: Position, code: number): Score {
  const first = colorOf(code, 0);
  const second = colorOf(code, 1);
  const firstPoints = board.gain(cellOf(code, 0), first);
  const secondPoints = board.gain(cellOf(code, 1), second);
  const points = (color: number): number =>
    (color === first ? firstPoints : 0) + (color === second ? secondPoints : 0);
  return {
    orange: points(0),
    red: points(1),
    green: points(2),
    yellow: points(3),
    purple: points(4),
    blue: points(5),
  };
}

function anyPlacement(position: Position, random: () => number): number {
  const spaces = legalSpaces(position);
  const { hand } = position.player;
  const tile = hand[Math.floor(random() * hand.length)]!;
  return spaces[Math.floor(random() * spaces.length)]! | placementCode(0, tile >> 3, 0, tile & 7);
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/**
 * The legal placement that adds the most worth, with ties settled by chance.
 *
 * It looks at each placement from its more valuable half. That half must lie next to its own colour and bring
 * at least half of the best total so far, which rules out most cells before their neighbours are looked at.
 */
export function bestPlacement(position: Position, worth: Worth, random: () => number): number {
  const { size, colors, nearby, neighbors, gains } = position.board;
  const { hand, score, opened } = position.player;
  const partners = [0, 0, 0, 0, 0, 0];
  let held = 0;
  for (const tile of hand) {
    partners[tile >> 3]! |= 1 << (tile & 7);
    partners[tile & 7]! |= 1 << (tile >> 3);
    held |= (1 << (tile >> 3)) | (1 << (tile & 7));
  }
  const standing = score.map((points) => worth(points));
  const added = (color: number, points: number): number => worth(score[color]! + points) - standing[color]!;

  let best = Number.MIN_VALUE;
  let choice = -1;
  let ties = 0;
  for (let cell = 0; cell < size; cell++) {
    for (let leads = nearby[cell]! & held; leads !== 0; leads &= leads - 1) {
      const color = lowestBit(leads);
      const points = gains[cell * 8 + color]!;
      const lead = added(color, points);
      const hasDouble = (partners[color]! >> color) & 1;
      if (2 * lead < best && !(hasDouble && added(color, 2 * points) >= best)) continue;

      for (let slot = cell * 6; slot < cell * 6 + 6; slot++) {
        const other = neighbors[slot]!;
        // A half that scores touches a coloured cell, so only a first tile needs more checking.
        if (colors[other] !== FREE || !(opened || position.allows(cell, other))) continue;
        const worthTrying = lead < best ? partners[color]! & nearby[other]! : partners[color]!;
        for (let rest = worthTrying; rest !== 0; rest &= rest - 1) {
          const partner = lowestBit(rest);
          const more = gains[other * 8 + partner]!;
          const total =
            more === 0 ? lead : partner === color ? added(color, points + more) : lead + added(partner, more);
          if (total < best) continue;
          ties = total > best ? 1 : ties + 1;
          best = total;
          if (ties === 1 || random() * ties < 1) choice = placementCode(cell, color, other, partner);
        }
      }
    }
  }
  return choice < 0 ? anyPlacement(position, random) : choice;
}
