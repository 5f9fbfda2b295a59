import type { PlayedGame } from './job-messages.ts';
import type { Run } from './plan.ts';
import { DealQueue, type Decision, decide } from './sequential.ts';
import { Tally } from './tally.ts';

/** Counts games as they come or, with a margin, in order and only until the run is decided. */
export class Count {
  readonly tally: Tally;
  decision: Decision | undefined;
  readonly #margin: number | undefined;
  readonly #queue = new DealQueue<PlayedGame>();

  constructor({ strategies, margin }: Run) {
    this.tally = new Tally(strategies.length);
    this.#margin = margin;
    if (margin) this.decision = 'undecided';
  }

  get isDecided(): boolean {
    return this.decision !== undefined && this.decision !== 'undecided';
  }

  /** Returns the games that this made count. */
  add(game: PlayedGame): PlayedGame[] {
    if (!this.#margin) {
      this.tally.add(game);
      return [game];
    }
    const counted: PlayedGame[] = [];
    for (const deal of this.isDecided ? [] : this.#queue.add(game)) {
      for (const each of deal) this.tally.add(each);
      counted.push(...deal);
      this.decision = decide(this.tally.sums(0), this.#margin);
      if (this.isDecided) break;
    }
    return counted;
  }
}
