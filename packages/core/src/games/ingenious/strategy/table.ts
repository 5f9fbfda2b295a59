import {
  cellOf,
  colorCode,
  placementCode,
  readPlacement,
  toPlacement,
  toScore,
  toTile,
} from '../engine/codes.ts';
import { placementFault, shapeFault, spaceFault } from '../engine/faults.ts';
import { bestPlacement, gainOf, legalPlacements, type Worth } from '../engine/placements.ts';
import type { Phase, Position } from '../engine/position.ts';
import { explainFault } from '../explain-fault.ts';
import { cellAt, isOnBoard } from '../geometry.ts';
import { COLORS, type Color, type Placement, type RuleSet, type Score, type Tile } from '../pieces.ts';
import { type Clause, ContractError } from './contracts.ts';
import type { Table } from './types.ts';

// Strategies tend to add a gain up with `Object.values`, which V8 does several times faster
// for a shape whose keys it has once been asked for.
Object.keys(toScore([0, 0, 0, 0, 0, 0]));

export function requirePhase(position: Position, phase: Phase, call: string): void {
  if (position.phase !== phase)
    throw new ContractError('call.order', call, `The phase is "${position.phase}".`);
}

export function requireWorth(worth: Worth): void {
  const sample = typeof worth === 'function' ? worth(0) : worth;
  if (typeof worth !== 'function' || !Number.isFinite(sample))
    throw new ContractError('worth.number', sample);
}

/** One number from a caller's source of chance. */
export function drawFrom(random: () => number): number {
  const value = typeof random === 'function' ? random() : random;
  if (typeof random === 'function' && typeof value === 'number' && value >= 0 && value < 1) return value;
  throw new ContractError('random.range', value);
}

/** The code of a placement that passes a check, or else a broken clause. */
export function requirePlacement(
  position: Position,
  given: unknown,
  clause: Clause,
  check: typeof placementFault,
): number {
  const code = readPlacement(position.seats.length, given);
  const fault = code < 0 ? shapeFault(position.seats.length, given) : check(position, code);
  if (fault) throw new ContractError(clause, given, explainFault(fault));
  return code;
}

/**
 * A position as a strategy may read it. The position stays out of reach, and all that is handed out is a copy.
 * The methods are bound, so that they can be passed on: `placements.map(view.gain)`.
 */
export class TableReader implements Table {
  readonly #reach: (call: string) => Position;
  /** Copies already made, and the position's age when they were. */
  #copies: { placements?: Placement[]; scores?: Score[]; hand?: Tile[] } = {};
  #copiedAt = 0;
  #lastSpace = { placed: -1, d0: 0, a0: 0, d1: 0, a1: 0, cells: 0 };

  /** `reach` gives the position, or throws if this call comes too late. */
  constructor(reach: (call: string) => Position) {
    this.#reach = reach;
  }

  get rules(): RuleSet {
    return this.#reach('rules').rules;
  }

  get players(): number {
    return this.#reach('players').seats.length;
  }

  get seat(): number {
    return this.#reach('seat').turn;
  }

  get bagSize(): number {
    return this.#reach('bagSize').bag.length;
  }

  get placements(): readonly Placement[] {
    const { placed } = this.#current('placements');
    this.#copies.placements ??= placed.map(toPlacement);
    return this.#copies.placements;
  }

  get scores(): readonly Score[] {
    const { seats } = this.#current('scores');
    this.#copies.scores ??= seats.map(({ score }) => toScore(score));
    return this.#copies.scores;
  }

  get score(): Score {
    return this.scores[this.seat] as Score;
  }

  get hand(): readonly Tile[] {
    const { player } = this.#current('hand');
    this.#copies.hand ??= player.hand.map(toTile);
    return this.#copies.hand;
  }

  readonly legalPlacements = (): Placement[] => {
    const position = this.#reach('legalPlacements');
    return position.phase === 'place' ? legalPlacements(position) : [];
  };

  readonly isLegal = (placement: Placement): boolean => {
    const position = this.#reach('isLegal');
    const code = readPlacement(position.seats.length, placement);
    return code >= 0 && !placementFault(position, code);
  };

  readonly gain = (placement: Placement): Score => {
    const position = this.#reach('gain');
    return gainOf(position, this.#onSpace(position, placement));
  };

  readonly colorAt = (d: number, a: number): Color | undefined => {
    const { board, seats } = this.#reach('colorAt');
    if (!Number.isInteger(d) || !Number.isInteger(a)) throw new ContractError('colorAt.integers', [d, a]);
    return isOnBoard(seats.length, d, a) ? COLORS[board.colors[cellAt(d, a)] ?? -1] : undefined;
  };

  readonly best = (worth: Worth, random: () => number): Placement => {
    const position = this.#reach('best');
    requirePhase(position, 'place', 'best');
    requireWorth(worth);
    return toPlacement(bestPlacement(position, worth, () => drawFrom(random)));
  };

  /** The data, for `JSON.stringify`. */
  toJSON(): object {
    const { rules, players, seat, placements, score, scores, hand, bagSize } = this;
    return { rules, players, seat, placements, score, scores, hand, bagSize };
  }

  /** What Node's `console.log` shows. It reads no getters, and the whole board would bury the rest. */
  [Symbol.for('nodejs.util.inspect.custom')](): object | string {
    try {
      const { rules, seat, hand, score, scores, bagSize, placements } = this;
      return { rules, seat, hand, score, scores, bagSize, placements: `${placements.length} on the board` };
    } catch {
      return '[a view whose call has answered]';
    }
  }

  /** The code of a placement on a free space. The legal ones come a space at a time, so the last space is not checked again. */
  #onSpace(position: Position, placement: Placement): number {
    const last = this.#lastSpace;
    if (
      last.placed === position.placed.length &&
      placement?.d0 === last.d0 &&
      placement.a0 === last.a0 &&
      placement.d1 === last.d1 &&
      placement.a1 === last.a1
    ) {
      const colors = placementCode(0, colorCode(placement.c0), 0, colorCode(placement.c1));
      if (colors >= 0) return last.cells | colors;
    }
    return this.#checkSpace(position, placement);
  }

  #checkSpace(position: Position, placement: Placement): number {
    const code = requirePlacement(position, placement, 'gain.space', spaceFault);
    const { d0, a0, d1, a1 } = placement;
    const cells = placementCode(cellOf(code, 0), 0, cellOf(code, 1), 0);
    this.#lastSpace = { placed: position.placed.length, d0, a0, d1, a1, cells };
    return code;
  }

  /** The position, after dropping copies that a move has outdated. Every move adds a tile or ends a swap phase. */
  #current(call: string): Position {
    const position = this.#reach(call);
    const age = position.placed.length * 2 - (position.phase === 'swap' ? 1 : 0);
    if (age !== this.#copiedAt) this.#copies = {};
    this.#copiedAt = age;
    return position;
  }
}
