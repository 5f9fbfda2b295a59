/** `ready`, `cleared` and `missed` are the pauses before a sequence. */
export type Phase = 'ready' | 'showing' | 'answering' | 'cleared' | 'missed' | 'over';

export interface RememberTile {
  readonly name: string;
  readonly key: string | undefined;
  /** How brightly it blinks, from 0 to 1. */
  readonly blink: number;
  /** How strongly it answers a right tap, from 0 to 1. */
  readonly echo: number;
  readonly mark: 'wrong' | 'expected' | undefined;
  /** In a replay, its places in the sequence, such as `2` or `1 4`. */
  readonly order?: string | undefined;
}

export interface RememberScene {
  readonly status: string;
  readonly phase: Phase;
  readonly grid: number;
  readonly tiles: readonly RememberTile[];
  /** Hidden during the blinking, so that it can't be taken for a blink. */
  readonly cursor: number | undefined;
  readonly length: number;
  readonly taps: number;
  readonly pending: number;
  readonly score: number;
  /** For each life, whether it is left. */
  readonly lives: readonly boolean[];
}
