// What a report says of each entrant beside its standing: its habits, and a few games that it lost.
import { fingerprint } from '@noggin/core/common/random';
import { strategyAt } from '@noggin/core/games/ingenious/farm-seats';
import { type GameVisitor, gameOf, type LogLine } from '../log/log-line.ts';
import { kindOf } from '../run/forfeits.ts';
import { sampleOf } from '../run/plan.ts';
import { tableKey } from '../tournament/schedule.ts';
import { addHabits, type Habits, habitsIn, noHabits } from './habits.ts';
import { type Loss, lossIn } from './losses.ts';
import { type Neglect, neglectIn } from './neglect.ts';

const KEPT_LOSSES = 3;
const KEPT_FORFEITS = 2;

export interface KeptLoss {
  readonly loss: Loss;
  readonly line: LogLine;
}

interface Candidate extends KeptLoss {
  /** The least are kept. It depends only on the game, so the order of a log doesn't matter. */
  readonly key: string;
  /** Its deal, or its kind of forfeit. */
  readonly sort: number | string;
}

export interface Dossier {
  readonly habits: Habits;
  readonly neglect: Neglect;
  /** The closest losses on different deals, where one move could have turned the game, and then a game for each kind of forfeit. */
  readonly losses: readonly KeptLoss[];
}

/** The least few, with no two of one sort. */
function least(candidates: readonly Candidate[], count: number): Candidate[] {
  return candidates
    .toSorted((a, b) => (a.key < b.key ? -1 : 1))
    .filter(({ sort }, index, all) => all.findIndex((other) => other.sort === sort) === index)
    .slice(0, count);
}

class Collector {
  readonly habits = noHabits();
  readonly #weakestBySample: number[][] = [];
  #losses: Candidate[] = [];
  #forfeits: Candidate[] = [];

  get dossier(): Dossier {
    const neglect = neglectIn(Object.values(this.#weakestBySample));
    return { habits: this.habits, neglect, losses: [...this.#losses, ...this.#forfeits] };
  }

  observe(habits: Habits, sample: number): void {
    if (!habits.games) return;
    addHabits(this.habits, habits);
    const earlier = this.#weakestBySample[sample];
    this.#weakestBySample[sample] = habits.weakest.map((games, color) => games + (earlier?.[color] ?? 0));
  }

  /** `lot` settles ties, and so spreads the games over deals and opponents. */
  offer(loss: Loss, line: LogLine, lot: string): void {
    if (loss.forfeit === undefined) {
      const key = `${loss.winnersLowest - loss.lowest}`.padStart(6, '0') + lot;
      this.#losses = least([...this.#losses, { loss, line, key, sort: loss.deal }], KEPT_LOSSES);
      return;
    }
    const sort = kindOf(loss.forfeit);
    this.#forfeits = least([...this.#forfeits, { loss, line, key: `${sort}\n${lot}`, sort }], KEPT_FORFEITS);
  }
}

/** Gathers every entrant's dossier from games in any order, and keeps only sums and a few games. */
export class Dossiers {
  readonly #collectors = new Map<string, Collector>();

  /** @throws InputError */
  readonly add: GameVisitor = (line, where) => {
    const game = gameOf(line);
    const { names, number } = game;
    const lot = fingerprint(`${tableKey(names)} ${number}`);
    habitsIn(line, names.length, where).forEach((habits, seat) => {
      const index = strategyAt(number, seat, names.length);
      const name = names[index] ?? '';
      const collector = this.#collectors.get(name) ?? new Collector();
      this.#collectors.set(name, collector);
      collector.observe(habits, sampleOf(number, names.length));
      const loss = lossIn(game, index);
      if (loss) collector.offer(loss, line, lot);
    });
  };

  of(name: string): Dossier {
    return (this.#collectors.get(name) ?? new Collector()).dossier;
  }

  /** The habits of all but one entrant, added up. */
  othersThan(name: string): Habits {
    const others = [...this.#collectors].filter(([other]) => other !== name);
    return others.reduce((total, [, { habits }]) => addHabits(total, habits), noHabits());
  }
}
