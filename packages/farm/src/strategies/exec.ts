// The protocol of programs: the strategy API over lines of JSON.
import { cellOf } from '@noggin/core/games/ingenious/engine/codes';
import { legalSpaces } from '@noggin/core/games/ingenious/engine/placements';
import type { Position } from '@noggin/core/games/ingenious/engine/position';
import { locate } from '@noggin/core/games/ingenious/geometry';
import {
  COLORS,
  type Context,
  type Placement,
  type Score,
  type Strategy,
  type View,
} from '@noggin/core/strategy';
import type { Answer } from './line-process.ts';

interface FreeCell {
  readonly d: number;
  readonly a: number;
  /** Only the colours that would score there. */
  readonly gain: Partial<Score>;
}

/** The pairs of cells that may take a tile. With the hand, they tell all that `legal` does in a thirtieth of the text. */
function describeSpaces(position: Position): { cells: FreeCell[]; spaces: number[][] } {
  const cells: FreeCell[] = [];
  const indexes: number[] = [];
  const indexOf = (cell: number): number => {
    if (indexes[cell] === undefined) {
      const { d, a } = locate(cell);
      const gain: Record<string, number> = {};
      COLORS.forEach((color, code) => {
        const points = position.board.gain(cell, code);
        if (points) gain[color] = points;
      });
      indexes[cell] = cells.push({ d, a, gain }) - 1;
    }
    return indexes[cell];
  };
  const legal = position.phase === 'place' ? legalSpaces(position) : [];
  return { cells, spaces: legal.map((space) => [indexOf(cellOf(space, 0)), indexOf(cellOf(space, 1))]) };
}

/** The legal placements in the form that the program's greeting asked for. */
function describeLegal(wanted: unknown, view: View, position: Position): object | undefined {
  if (wanted === false) return undefined;
  if (wanted === 'spaces') return describeSpaces(position);
  return { legal: view.legalPlacements().map((placement) => ({ ...placement, gain: view.gain(placement) })) };
}

/** A program for one call in a position. Its answer goes through the same contracts as any other strategy's. */
export function execStrategy(
  position: Position,
  greeting: Answer,
  newGame: boolean,
  ask: (message: object) => Promise<Answer>,
): Strategy {
  const call = (type: string, view: View, { random, timeLimitMs }: Context): Promise<Answer> =>
    ask({
      type,
      newGame,
      view,
      ...describeLegal(greeting.legal, view, position),
      random: random(),
      timeLimitMs,
    });
  return {
    place: async (view, context) => (await call('place', view, context)) as unknown as Placement,
    swap: async (view, context) => (await call('swap', view, context)).swap as boolean,
  };
}
