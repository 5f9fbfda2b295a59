import { Random } from '../../common/random.ts';
import { memoize, range } from '../../common/values.ts';
import type { Player } from '../../definition/types.ts';
import { nameAt } from '../../match/players.ts';
import { Board } from './engine/board.ts';
import { colorCode, colorOf, readPlacement, tileCode, toPlacement, toScore, toTile } from './engine/codes.ts';
import { ALL_TILES, type Phase, Position } from './engine/position.ts';
import type { IngeniousEvent } from './events.ts';
import {
  COLORS,
  HAND_SIZE,
  NO_POINTS,
  type Placement,
  type PlayerState,
  type RuleSet,
  type Score,
  type Tile,
} from './pieces.ts';

export interface SeatView extends Player {
  readonly score: Score;
  /** How many tiles it holds. */
  readonly tiles: number;
  /** Its first tile is down. */
  readonly opened: boolean;
  readonly forfeit: string | undefined;
}

/** What one seat knows, as plain JSON. */
export interface IngeniousView {
  readonly rules: RuleSet;
  readonly seat: number;
  readonly turn: number;
  readonly phase: Phase;
  /** Bonus placements that the player in turn has yet to make. */
  readonly bonus: number;
  readonly placements: readonly Placement[];
  readonly seats: readonly SeatView[];
  readonly hand: readonly Tile[];
  readonly bagSize: number;
  /** All that the others have done since this seat's last move or, until they do, that move's turn. */
  readonly recent?: readonly IngeniousEvent[];
  /** All that has happened, from the first move on. */
  readonly events?: readonly IngeniousEvent[];
}

export function viewOf(position: Position, players: readonly Player[], seat: number): IngeniousView {
  const { rules, turn, phase, bonus, onBonus } = position;
  return {
    rules,
    seat,
    turn,
    phase,
    bonus: onBonus ? bonus + 1 : 0,
    placements: position.placed.map(toPlacement),
    seats: position.seats.map(({ score, hand, opened, forfeit }, index) => ({
      name: nameAt(players, index),
      bot: players[index]?.bot,
      score: toScore(score),
      tiles: hand.length,
      opened,
      forfeit,
    })),
    hand: position.seats[seat]?.hand.map(toTile) ?? [],
    bagSize: position.bag.length,
  };
}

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

const STAND_IN_DEAL = Random.fromSeed('');

/** A position that agrees with a view. Its hidden tiles are stand-ins. It is shared, so copy it to play in it. */
export const positionOf = memoize((view: IngeniousView): Position => {
  const players = view.seats.length;
  const board = Board.opening(players);
  const placed = view.placements.map((placement) => readPlacement(players, placement));
  for (const code of placed) board.lay(code);
  const hand = view.hand.map(({ c0, c1 }) => tileCode(colorCode(c0), colorCode(c1)));
  const bag = unseenTiles(placed, hand);
  const seats = view.seats.map(({ score, tiles, opened, forfeit }, seat) => ({
    score: COLORS.map((color) => score[color]),
    hand: seat === view.seat ? hand : bag.splice(0, tiles),
    opened,
    forfeit,
  }));
  const position = new Position(view.rules, board, seats, STAND_IN_DEAL);
  position.bag = bag;
  position.placed = placed;
  position.turn = view.turn;
  position.phase = view.phase;
  position.bonus = Math.max(0, view.bonus - 1);
  position.onBonus = view.bonus > 0;
  return position;
});

/** The part of a view that the XML holds. */
export function stateOfView({ seats, seat, placements, hand }: IngeniousView): PlayerState {
  return { players: seats.length, placements, score: (seats[seat] as SeatView).score, hand };
}

/** A state as the view of the player in turn. It says nothing of the others, so they get no points and full hands. */
export function viewOfState(
  { players, placements, score, hand }: PlayerState,
  rules: RuleSet,
): IngeniousView {
  const turn = placements.length % players;
  const seats = range(0, players - 1).map((seat) => ({
    name: `Player ${seat + 1}`,
    score: seat === turn ? score : NO_POINTS,
    tiles: seat === turn ? hand.length : HAND_SIZE,
    opened: seat < placements.length,
    forfeit: undefined,
  }));
  const view: IngeniousView = {
    rules,
    seat: turn,
    turn,
    phase: 'place',
    bonus: 0,
    placements,
    seats,
    hand,
    bagSize: 0,
  };
  const { bag, board } = positionOf(view);
  return { ...view, bagSize: bag.length, phase: board.spaces > 0 && hand.length > 0 ? 'place' : 'over' };
}
