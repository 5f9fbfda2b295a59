import type { PointerIntent } from '../../definition/layout.ts';
import type { Options } from '../../definition/types.ts';
import type { Phase, RememberScene } from './scene-types.ts';

export interface RememberOptions extends Options {
  readonly grid: number;
}

/** It never holds the sequence: that reaches the player through the blinks or the narration alone. */
export interface RememberView {
  readonly grid: number;
  readonly phase: Phase;
  /** Of the sequence in play or, after a cleared round, of the one just cleared. */
  readonly length: number;
  /** Right taps in this round. */
  readonly taps: number;
  /** Their points, which count once the round is cleared. */
  readonly pending: number;
  readonly score: number;
  readonly lives: number;
  readonly mistake?: { readonly picked: number; readonly expected: number } | undefined;
}

export interface RememberState {
  readonly seed: string;
  /** How many sequences have been dealt. */
  readonly deals: number;
  readonly sequence: readonly number[];
  /** Some round was typed, with the sequence there to read. */
  readonly typed: boolean;
  readonly round: RememberView;
}

export interface Tap {
  readonly type: 'tap';
  readonly tile: number;
  /** Since the tap before, or since the blinking ended. */
  readonly ms: number;
  readonly typed?: boolean;
}

export interface RememberControls {
  readonly cursor: number;
  /** A tile whose key may still be down, and until when after the last move a pick of it is only a repeat. */
  readonly held?: { readonly tile: number; readonly untilMs: number } | undefined;
}

export interface RememberTypes {
  options: RememberOptions;
  state: RememberState;
  view: RememberView;
  move: Tap | { readonly type: 'show' | 'listen' | 'redeal' | 'end' };
  event:
    | { readonly type: 'shown'; readonly sequence: readonly number[] }
    | { readonly type: 'listening' }
    | { readonly type: 'tapped'; readonly tile: number }
    | { readonly type: 'cleared'; readonly points: number; readonly score: number }
    | { readonly type: 'missed'; readonly picked: number; readonly expected: number };
  controls: RememberControls;
  intent: PointerIntent;
  scene: RememberScene;
  reason: { readonly code: 'bad-tap' } | { readonly code: 'untimely'; readonly move: string };
  summary: { readonly score: number; readonly longest: number };
}
