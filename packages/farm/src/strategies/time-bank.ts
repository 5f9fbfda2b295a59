export interface TimeLimits {
  /** For one call. */
  readonly moveMs: number;
  /** For the calls of one game to overrun by, all together. @default 0 */
  readonly bankMs?: number | undefined;
}

/** What one strategy has left of its time in one game. */
export class TimeBank {
  readonly #moveMs: number;
  #leftMs: number;

  constructor({ moveMs, bankMs = 0 }: TimeLimits) {
    this.#moveMs = moveMs;
    this.#leftMs = bankMs;
  }

  /** How long the next call may take. */
  get allowanceMs(): number {
    return this.#moveMs + this.#leftMs;
  }

  /** Notes how long a call took. */
  charge(ms: number): void {
    this.#leftMs = Math.max(0, this.#leftMs - Math.max(0, ms - this.#moveMs));
  }
}

/** The limit in words. It leaves out what was left of the bank, so that equal runs give equal reasons. */
export function describeLimits({ moveMs, bankMs }: TimeLimits): string {
  return bankMs ? `${moveMs} ms and the rest of its bank of ${bankMs} ms` : `${moveMs} ms`;
}
