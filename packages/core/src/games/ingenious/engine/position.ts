import type { Random } from '../../../common/random.ts';
import { placesOf } from '../../../common/values.ts';
import { GOAL, HAND_SIZE, type RuleSet } from '../pieces.ts';
import { Board } from './board.ts';
import { cellOf, colorOf, tileCode } from './codes.ts';

export type Phase = 'place' | 'swap' | 'over';

/** A placement's code, or whether to swap. */
export type Choice = number | boolean;

export interface Seat {
  /** By colour. */
  readonly score: number[];
  hand: number[];
  /** Its first tile is down. */
  opened: boolean;
  /** Why it is out of the game. */
  forfeit: string | undefined;
}

/** Six of each mixed tile and five of each double. */
export const ALL_TILES: readonly number[] = [0, 1, 2, 3, 4, 5].flatMap((a) =>
  [0, 1, 2, 3, 4, 5].slice(a).flatMap((b) => Array<number>(a === b ? 5 : 6).fill(tileCode(a, b))),
);

/**
 * The rules of Ingenious, in their only form: a mutable game, fast enough to search in.
 * Its moves trust their arguments; `applyMove` is the checked way in.
 */
export class Position {
  readonly rules: RuleSet;
  readonly board: Board;
  readonly seats: Seat[];
  /** Decides which tile leaves the bag. */
  random: Random;
  bag: number[] = [];
  placed: number[] = [];
  turn = 0;
  phase: Phase = 'place';
  /** Placements that the player in turn has earned beyond the one that is due. */
  bonus = 0;
  /** The placement that is due is itself a bonus. */
  onBonus = false;

  constructor(rules: RuleSet, board: Board, seats: Seat[], random: Random) {
    this.rules = rules;
    this.board = board;
    this.seats = seats;
    this.random = random;
  }

  static deal(rules: RuleSet, players: number, random: Random): Position {
    const position = new Position(rules, Board.opening(players), [], random);
    position.bag = ALL_TILES.slice();
    while (position.seats.length < players) {
      const seat: Seat = { score: [0, 0, 0, 0, 0, 0], hand: [], opened: false, forfeit: undefined };
      position.seats.push(seat);
      position.draw(seat, HAND_SIZE);
    }
    return position;
  }

  clone(): Position {
    const seats = this.seats.map(({ score, hand, opened, forfeit }) => ({
      score: score.slice(),
      hand: hand.slice(),
      opened,
      forfeit,
    }));
    const copy = new Position(this.rules, this.board.clone(), seats, this.random.clone());
    copy.bag = this.bag.slice();
    copy.placed = this.placed.slice();
    copy.turn = this.turn;
    copy.phase = this.phase;
    copy.bonus = this.bonus;
    copy.onBonus = this.onBonus;
    return copy;
  }

  /** A copy in which the player in turn has made a choice. */
  after(choice: Choice): Position {
    const next = this.clone();
    if (typeof choice === 'number') next.place(choice);
    else next.decideSwap(choice);
    return next;
  }

  /** The seat whose turn it is. */
  get player(): Seat {
    return this.seats[this.turn]!;
  }

  /** Whether the player in turn may use two cells that are adjacent and free. */
  allows(a: number, b: number): boolean {
    const { board } = this;
    if (!this.player.opened)
      return ((board.startBits[a]! | board.startBits[b]!) & ~board.touchedStarts) !== 0;
    return this.rules === 'classic' || (board.nearby[a]! | board.nearby[b]!) !== 0;
  }

  place(code: number): void {
    const { board, player } = this;
    // Both halves score before either lands, because a tile doesn't count itself.
    for (let half = 0; half < 2; half++)
      this.#score(colorOf(code, half), board.gain(cellOf(code, half), colorOf(code, half)));
    board.lay(code);
    this.placed.push(code);
    const { hand } = player;
    for (
      let slot = hand.indexOf(tileCode(colorOf(code, 0), colorOf(code, 1))) + 1;
      slot < hand.length;
      slot++
    )
      hand[slot - 1] = hand[slot]!;
    hand.pop();
    player.opened = true;
    if (this.rules === 'contact') this.draw(player, 1);

    this.onBonus = false;
    // Free cells always border on coloured ones, so while a space is left, one is left under contact rules too.
    if (board.spaces === 0 || (this.rules === 'classic' && lowest(player.score) >= GOAL)) this.phase = 'over';
    else if (this.bonus > 0 && hand.length > 0) {
      this.bonus--;
      this.onBonus = true;
    } else if (this.#maySwap()) this.phase = 'swap';
    else this.decideSwap(false);
  }

  /** Ends the turn, with new tiles for old or with the usual draw. */
  decideSwap(swap: boolean): void {
    const { player } = this;
    if (swap) {
      const old = player.hand;
      player.hand = [];
      this.draw(player, HAND_SIZE);
      this.bag.push(...old);
    } else if (this.rules === 'classic') this.draw(player, HAND_SIZE - player.hand.length);
    this.#passTurn();
  }

  forfeit(reason: string): void {
    this.player.forfeit = reason;
    this.#passTurn();
    if (this.seats.filter((seat) => seat.forfeit === undefined).length < 2) this.phase = 'over';
  }

  /** Each seat's place, from 1: by lowest colour, then the next lowest, with forfeits last. */
  places(): number[] {
    return placesOf(
      this.seats.map(({ score, forfeit }) => (forfeit === undefined ? rankingOrder(score) : [1])),
    );
  }

  draw(seat: Seat, count: number): void {
    const { bag } = this;
    for (let drawn = 0; drawn < count && bag.length > 0; drawn++) {
      const index = this.random.below(bag.length);
      seat.hand.push(bag[index]!);
      bag[index] = bag[bag.length - 1]!;
      bag.pop();
    }
  }

  #score(color: number, points: number): void {
    const { score } = this.player;
    const before = score[color]!;
    if (before < GOAL && before + points >= GOAL) this.bonus++;
    score[color] = this.rules === 'classic' ? Math.min(GOAL, before + points) : before + points;
  }

  #maySwap(): boolean {
    const { hand, score } = this.player;
    if (this.bag.length < HAND_SIZE || hand.length < (this.rules === 'contact' ? HAND_SIZE : 1)) return false;
    const least = lowest(score);
    for (const tile of hand) if (score[tile >> 3] === least || score[tile & 7] === least) return false;
    return true;
  }

  #passTurn(): void {
    this.bonus = 0;
    this.onBonus = false;
    this.phase = 'place';
    for (let tried = 0; tried < this.seats.length; tried++) {
      this.turn = (this.turn + 1) % this.seats.length;
      if (this.player.hand.length > 0 && this.player.forfeit === undefined) return;
    }
    this.phase = 'over';
  }
}

export function lowest(score: readonly number[]): number {
  return Math.min(score[0]!, score[1]!, score[2]!, score[3]!, score[4]!, score[5]!);
}

/** Sorts before another score's order exactly when it is the better score. */
export function rankingOrder(score: readonly number[]): number[] {
  return score.map((points) => 0 - points).sort((a, b) => b - a);
}
