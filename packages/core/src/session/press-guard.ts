/** Longer than the gap between the repeats of a held key. */
const REPEAT_MS = 150;

export interface Press {
  /** Named as in `KeyboardEvent.key`, or `Click`. */
  readonly key: string;
  /** Where a click fell. */
  readonly at?: { readonly x: number; readonly y: number };
  /** The keyboard says that the key is being held. */
  readonly held?: boolean;
}

export interface PressLimits {
  /** How soon a second press belongs to the first. */
  readonly withinMs: number;
  /** How far apart the two clicks of a double click may fall. */
  readonly reach: number;
}

interface Stages {
  readonly stage: string;
  readonly host: { readonly clock: { now(): number } };
}

/** The presses that mean "do it", whatever is on offer. Letters and arrows mean the same on both sides of a change. */
const CONFIRMING = ['Enter', ' ', 'Click'];

/** Keeps the second half of a double press, or a held key, from acting on what the first half brought up. */
export class PressGuard {
  readonly #session: Stages;
  readonly #limits: PressLimits;
  #last: { press: Press; stage: string; untilMs: number } | undefined;

  constructor(session: Stages, limits: PressLimits) {
    this.#session = session;
    this.#limits = limits;
  }

  /** Whether a press should count. Ask before acting on it. */
  admits(press: Press): boolean {
    const last = this.#last;
    const { stage, host } = this.#session;
    const now = host.clock.now();
    if (
      last &&
      stage !== last.stage &&
      this.#isSame(press, last.press) &&
      (press.held || now < last.untilMs)
    ) {
      last.untilMs = Math.max(last.untilMs, now + REPEAT_MS);
      return false;
    }
    this.#last = CONFIRMING.includes(press.key)
      ? { press, stage, untilMs: now + this.#limits.withinMs }
      : undefined;
    return true;
  }

  #isSame({ key, at }: Press, other: Press): boolean {
    const apart = at && other.at ? Math.hypot(at.x - other.at.x, at.y - other.at.y) : 0;
    return key === other.key && apart <= this.#limits.reach;
  }
}
