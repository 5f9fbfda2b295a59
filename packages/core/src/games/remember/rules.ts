import { Random } from '../../common/random.ts';
import { clamp, isNatural } from '../../common/values.ts';
import type { Applied, CodedRules, Refusal } from '../../definition/rules.ts';
import { boardKey } from './names.ts';
import type { RememberState, RememberTypes, RememberView, Tap } from './types.ts';

export const LIVES = 3;
/** From one blink to the next: well under three flashes a second. */
export const BLINK_MS = 700;
const FIRST_LENGTH = 3;
const BREATH_MS = 1100;
const MISTAKE_MS = 2000;

export function tapPoints(ms: number): number {
  return 5 + Math.round(15 * clamp((2000 - ms) / 1700, 0, 1));
}

function dealSequence({ seed, deals, round }: RememberState, length: number): number[] {
  const random = Random.fromSeed(seed).fork(deals);
  const tiles = round.grid ** 2;
  let tile = random.below(tiles);
  return Array.from({ length }, () => {
    // A step of 1 to tiles - 1 reaches every tile but this one.
    tile = (tile + 1 + random.below(tiles - 1)) % tiles;
    return tile;
  });
}

function step(
  state: RememberState,
  change: Partial<RememberView>,
  ...events: RememberTypes['event'][]
): Applied<RememberTypes> {
  return { state: { ...state, round: { ...state.round, ...change } }, events };
}

function show(state: RememberState): Applied<RememberTypes> {
  const length = state.round.length + (state.round.phase === 'cleared' ? 1 : 0);
  const sequence = dealSequence(state, length);
  const round = { phase: 'showing', length, taps: 0, pending: 0, mistake: undefined } as const;
  return step({ ...state, sequence, deals: state.deals + 1 }, round, { type: 'shown', sequence });
}

function tap(
  before: RememberState,
  { tile, ms, typed }: Tap,
): Applied<RememberTypes> | Refusal<RememberTypes['reason']> {
  const { round, sequence } = before;
  if (!isNatural(tile) || tile >= round.grid ** 2 || !isNatural(ms)) return { refused: { code: 'bad-tap' } };
  const state = { ...before, typed: before.typed || typed === true };
  const expected = sequence[round.taps] ?? 0;
  if (tile !== expected) {
    const mistake = { picked: tile, expected };
    return step(
      state,
      { phase: 'missed', lives: round.lives - 1, pending: 0, mistake },
      { type: 'missed', ...mistake },
    );
  }
  const taps = round.taps + 1;
  const points = round.pending + tapPoints(ms);
  if (taps < round.length) return step(state, { taps, pending: points }, { type: 'tapped', tile });
  const score = round.score + points;
  return step(
    state,
    { phase: 'cleared', taps, pending: 0, score },
    { type: 'tapped', tile },
    { type: 'cleared', points, score },
  );
}

function timed({ round }: RememberState): { afterMs: number; move: RememberTypes['move'] } | undefined {
  const { phase, length, lives } = round;
  if (phase === 'showing') return { afterMs: length * BLINK_MS, move: { type: 'listen' } };
  if (phase === 'missed') return { afterMs: MISTAKE_MS, move: { type: lives ? 'show' : 'end' } };
  return phase === 'ready' || phase === 'cleared'
    ? { afterMs: BREATH_MS, move: { type: 'show' } }
    : undefined;
}

export const rules: CodedRules<RememberTypes> = {
  setup: ({ grid }, seed) => ({
    seed,
    deals: 0,
    sequence: [],
    typed: false,
    round: { grid, phase: 'ready', length: FIRST_LENGTH, taps: 0, pending: 0, score: 0, lives: LIVES },
  }),

  apply(state, move) {
    const { phase } = state.round;
    const due = timed(state)?.move.type === move.type;
    const untimely = { refused: { code: 'untimely', move: move.type } } as const;
    switch (move.type) {
      case 'tap':
        return phase === 'answering' ? tap(state, move) : untimely;
      case 'show':
        return due ? show(state) : untimely;
      case 'listen':
        return due ? step(state, { phase: 'answering' }, { type: 'listening' }) : untimely;
      case 'end':
        return due ? step(state, { phase: 'over' }) : untimely;
      case 'redeal':
        return phase === 'showing' || phase === 'answering'
          ? step(state, { phase: 'ready', taps: 0, pending: 0 })
          : untimely;
      default:
        return { refused: { code: 'unknown-move' } };
    }
  },

  view: ({ round }) => round,

  turn: ({ round }) => (round.phase === 'answering' ? 0 : undefined),

  movers: (_, { type }) => (type === 'tap' ? [0] : []),

  timed,

  // A pause must not buy a second look at the blinks, and nobody should have to recall yesterday's.
  interrupt: ({ round: { phase } }, cause) =>
    phase === 'showing' || (phase === 'answering' && cause === 'return') ? { type: 'redeal' } : undefined,

  outcome({ round: { phase, grid, score, length }, typed }) {
    if (phase !== 'over') return undefined;
    return {
      board: boardKey(grid, typed),
      standings: [{ place: 1, order: [0 - score] }],
      summary: { score, longest: length - 1 },
    };
  },
};
