import type { FarmNote } from '../log/log-line.ts';
import type { Run } from './plan.ts';
import { requireSameRun } from './same-run.ts';
import { decide } from './sequential.ts';
import { type FarmResult, Tally } from './tally.ts';

const NAMED_GAPS = 20;

export interface Missing {
  readonly count: number;
  /** The first of them, such as `3-4`. */
  readonly games: readonly string[];
}

/** The first few of a list that may be very long. */
export function firstGaps(gaps: Iterable<string>): string[] {
  const first: string[] = [];
  for (const gap of gaps) {
    if (first.length === NAMED_GAPS) return [...first, 'more'];
    first.push(gap);
  }
  return first;
}

function* stretchesMissing({ counted }: Tally, games: number): Generator<string> {
  for (let game = 1; game <= games; game++) {
    if (counted.has(game)) continue;
    const first = game;
    while (game < games && !counted.has(game + 1)) game++;
    yield first === game ? `${first}` : `${first}-${game}`;
  }
}

/** One run of the farm, put together from the lines of its logs. */
export class FarmMerge {
  readonly #names: readonly string[];
  readonly #tally: Tally;
  /** What every line must agree with. */
  #run: Run;
  /** The run that played the latest game, which says where it meant to stop. */
  #latest: { readonly number: number; readonly run: Run };

  constructor(first: FarmNote) {
    this.#names = first.names;
    this.#tally = new Tally(first.names.length);
    this.#run = first.run;
    this.#latest = first;
  }

  /** Returns false for a game that is counted already. @throws InputError */
  add(note: FarmNote, where: string): boolean {
    requireSameRun(this.#run, note.run, where);
    // Lines that know all of the strategies' files must agree with each other, even after lines that don't.
    if (note.run.sources && !this.#run.sources) this.#run = note.run;
    if (note.number > this.#latest.number) this.#latest = note;
    const isNew = !this.#tally.counted.has(note.number);
    this.#tally.add(note);
    return isNew;
  }

  finish(): { kind: 'farm'; result: FarmResult; margin: number | undefined; missing: Missing } {
    const tally = this.#tally;
    const { number, run } = this.#latest;
    const decision = run.margin ? decide(tally.sums(0), run.margin) : undefined;
    const games = decision && decision !== 'undecided' ? number : run.games;
    return {
      kind: 'farm',
      result: { ...tally.result(this.#names), decision },
      margin: run.margin,
      missing: { count: games - tally.games, games: firstGaps(stretchesMissing(tally, games)) },
    };
  }
}
