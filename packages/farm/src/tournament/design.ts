// Balanced tables, as a cyclic design. The entrants stand in a ring, and a pattern picks a table from it. On one deal the
// pattern is turned all the way round, so everyone plays that deal equally often. Two entrants meet as often as
// their distance on the ring occurs in the patterns, so each pattern is made of the distances that have been used least.
import { range } from '@noggin/core/common/values';

/** Places on the ring. */
type Pattern = readonly number[];

/** Past this many patterns for each entrant, what is left of the imbalance is not worth a longer cycle. */
const PATTERNS_PER_ENTRANT = 2;

function distance(from: number, to: number, size: number): number {
  const steps = Math.abs(from - to);
  return Math.min(steps, size - steps);
}

/** The different tables that a pattern gives as it is turned. A symmetrical one comes back early. */
export function turnsOf(pattern: Pattern, size: number): number[][] {
  const turn = (steps: number): number[] => pattern.map((place) => (place + steps) % size);
  const period =
    range(1, size).find((steps) => turn(steps).every((place) => pattern.includes(place))) ?? size;
  return range(0, period - 1).map(turn);
}

/** At how many tables two entrants have met, by their distance. */
class Meetings {
  readonly #size: number;
  readonly #counts: number[];

  constructor(size: number) {
    this.#size = size;
    this.#counts = range(0, Math.floor(size / 2)).map(() => 0);
  }

  get fewest(): number {
    return Math.min(...this.#counts.slice(1));
  }

  get isEven(): boolean {
    return this.#counts.slice(1).every((count) => count === this.#counts[1]);
  }

  add(pattern: Pattern): void {
    // Any entrant stands for all, so only the tables of the first are looked at.
    for (const table of turnsOf(pattern, this.#size).filter((places) => places.includes(0)))
      for (const place of table.filter((each) => each && each <= this.#size / 2))
        this.#counts[place] = (this.#counts[place] ?? 0) + 1;
  }

  /** The pattern that is built a place at a time, each time with the place that keeps the counts most even. */
  nextPattern(table: number): Pattern {
    const size = this.#size;
    const pattern = [0];
    let counts = this.#counts;
    while (pattern.length < table) {
      const trials = range(1, size - 1)
        .filter((place) => !pattern.includes(place))
        .map((place) => {
          const after = [...counts];
          let cost = 0;
          for (const other of pattern) {
            const apart = distance(place, other, size);
            // Opposite places meet twice in a full turn.
            const step = 2 * apart === size ? 2 : 1;
            cost += (after[apart] ?? 0) + step / 2;
            after[apart] = (after[apart] ?? 0) + step;
          }
          return { place, cost, after };
        });
      const best = trials.reduce((least, trial) => (trial.cost < least.cost ? trial : least));
      pattern.push(best.place);
      counts = best.after;
    }
    return pattern;
  }
}

export interface Design {
  /** One for each deal, and then again from the first. */
  readonly patterns: readonly Pattern[];
  /** How many deals it takes until every pair has met at `tables` tables. */
  dealsFor(tables: number): number;
}

/** It doesn't depend on the number of games, so more games only add deals. */
export function cyclicDesign(size: number, table: number): Design {
  const patterns: Pattern[] = [];
  const meetings = new Meetings(size);
  do {
    patterns.push(meetings.nextPattern(table));
    meetings.add(patterns.at(-1) as Pattern);
  } while (!meetings.isEven && patterns.length < PATTERNS_PER_ENTRANT * size);

  const dealsFor = (tables: number): number => {
    const cycles = Math.ceil(tables / meetings.fewest) - 1;
    const rest = new Meetings(size);
    let deals = 0;
    while (cycles * meetings.fewest + rest.fewest < tables) rest.add(patterns[deals++] as Pattern);
    return cycles * patterns.length + deals;
  };
  return { patterns, dealsFor };
}
