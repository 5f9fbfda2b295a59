import type { PlayedGame } from '../../../definition/review.ts';
import type { RememberTypes } from '../types.ts';

export interface PlayedTap {
  readonly move: number;
  /** Its place in the sequence, from 1. */
  readonly place: number;
  readonly tile: number;
  readonly expected: number;
  /** None for a typed tap, whose time is only a share of its line's. */
  readonly ms: number | undefined;
}

/** One sequence, with the taps that answered it. A pause may have cut it short. */
export interface Round {
  /** From 1. */
  readonly number: number;
  /** The move that showed the sequence. */
  readonly move: number;
  readonly sequence: readonly number[];
  readonly taps: readonly PlayedTap[];
}

/** The third of a sequence that a place lies in. */
export type Part = 'start' | 'middle' | 'end';

/** What a wrong tile was: the one after the right one, another of the sequence, the right one's neighbour, or none of these. */
export type SlipKind = 'skipped' | 'order' | 'neighbour' | 'stray';

export function roundsOf({ moves, steps }: PlayedGame<RememberTypes>): Round[] {
  const rounds: (Round & { taps: PlayedTap[] })[] = [];
  steps.forEach(({ state: { sequence } }, move) => {
    const made = moves[move - 1];
    if (made?.type === 'show') {
      // A sequence that a pause cut short before any tap was no round.
      if (rounds.at(-1)?.taps.length === 0) rounds.pop();
      rounds.push({ number: rounds.length + 1, move, sequence, taps: [] });
    }
    const taps = rounds.at(-1)?.taps;
    if (made?.type !== 'tap' || !taps) return;
    const expected = sequence[taps.length] as number;
    const ms = made.typed === true ? undefined : made.ms;
    taps.push({ move, place: taps.length + 1, tile: made.tile, expected, ms });
  });
  return rounds;
}

export function isRight({ tile, expected }: PlayedTap): boolean {
  return tile === expected;
}

export function rightTaps({ taps }: Round): PlayedTap[] {
  return taps.filter(isRight);
}

export function isCleared(round: Round): boolean {
  return rightTaps(round).length === round.sequence.length;
}

/** The wrong tap that ended a round, if one did. */
export function slipOf({ taps }: Round): PlayedTap | undefined {
  return taps.find((tap) => !isRight(tap));
}

export function partOf({ place }: PlayedTap, { sequence }: Round): Part {
  const middleOfTile = (place - 0.5) / sequence.length;
  if (middleOfTile < 1 / 3) return 'start';
  return middleOfTile > 2 / 3 ? 'end' : 'middle';
}

export function kindOf({ place, tile, expected }: PlayedTap, { sequence }: Round, grid: number): SlipKind {
  if (tile === sequence[place]) return 'skipped';
  if (sequence.includes(tile)) return 'order';
  const across = Math.abs((tile % grid) - (expected % grid));
  const down = Math.abs(Math.floor(tile / grid) - Math.floor(expected / grid));
  return across + down === 1 ? 'neighbour' : 'stray';
}

/** The median time of some taps, which one long hesitation does not move. None if no tap was timed. */
export function paceOf(taps: readonly PlayedTap[]): number | undefined {
  const times = taps.flatMap(({ ms }) => ms ?? []).sort((a, b) => a - b);
  const [low, high] = [times[Math.ceil(times.length / 2) - 1], times[Math.floor(times.length / 2)]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}
