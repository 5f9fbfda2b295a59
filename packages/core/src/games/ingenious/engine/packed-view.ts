import { Random } from '../../../common/random.ts';
import type { RuleSet } from '../pieces.ts';
import { Board } from './board.ts';
import { colorOf, tileCode } from './codes.ts';
import { ALL_TILES, type Phase, Position, type Seat } from './position.ts';

/** What one seat knows, in the engine's codes. It is short enough to send to another process at every move. */
export interface PackedView {
  readonly rules: RuleSet;
  readonly seat: number;
  readonly turn: number;
  readonly phase: Phase;
  readonly bonus: number;
  readonly onBonus: boolean;
  readonly placed: number[];
  readonly hand: number[];
  readonly seats: readonly (Omit<Seat, 'hand'> & { readonly tiles: number })[];
}

const STAND_IN_DEAL = Random.fromSeed('');

/** Every tile that is neither on the board nor in this hand, in a fixed order. Equal tiles stand together, so the first few of each are dropped. */
export function unseenTiles(placed: readonly number[], hand: readonly number[]): number[] {
  const seen = new Uint8Array(64);
  const see = (tile: number): void => {
    seen[tile] = (seen[tile] ?? 0) + 1;
  };
  hand.forEach(see);
  for (const code of placed) see(tileCode(colorOf(code, 0), colorOf(code, 1)));
  return ALL_TILES.filter((tile, index) => ALL_TILES[index - (seen[tile] ?? 0)] === tile);
}

/** The view of the player in turn. */
export function packView({
  rules,
  turn,
  phase,
  bonus,
  onBonus,
  placed,
  player,
  seats,
}: Position): PackedView {
  return {
    rules,
    seat: turn,
    turn,
    phase,
    bonus,
    onBonus,
    placed,
    hand: player.hand,
    seats: seats.map(({ score, hand, opened, forfeit }) => ({ score, tiles: hand.length, opened, forfeit })),
  };
}

/** A position that agrees with a view. Its hidden tiles are stand-ins. */
export function unpackView(view: PackedView): Position {
  const board = Board.opening(view.seats.length);
  for (const code of view.placed) board.lay(code);
  const bag = unseenTiles(view.placed, view.hand);
  const seats = view.seats.map(({ score, tiles, opened, forfeit }, seat) => ({
    score,
    hand: seat === view.seat ? view.hand : bag.splice(0, tiles),
    opened,
    forfeit,
  }));
  const position = new Position(view.rules, board, seats, STAND_IN_DEAL);
  position.bag = bag;
  position.placed = view.placed;
  position.turn = view.turn;
  position.phase = view.phase;
  position.bonus = view.bonus;
  position.onBonus = view.onBonus;
  return position;
}
