export interface ForfeitCount {
  /** The reason in the first such game. */
  readonly reason: string;
  readonly count: number;
  readonly firstGame: number;
}

const MOST_KINDS = 12;
/** Sorts after every kind. */
const OTHER = '\uffff';

/** Reasons that differ only in their values are of one kind. */
export function kindOf(reason: string): string {
  return reason.replace(/ (Got|It last printed:) .*|\d+/g, '');
}

/** The tables of a tournament share their numbers, so the reason settles a tie. */
function isEarlier(a: ForfeitCount, b: ForfeitCount): boolean {
  return a.firstGame === b.firstGame ? a.reason < b.reason : a.firstGame < b.firstGame;
}

/** One strategy's forfeits by kind. */
export class Forfeits {
  readonly #kinds = new Map<string, ForfeitCount>();

  get counts(): ForfeitCount[] {
    const named = Array.from(this.#kinds, ([kind, entry]) =>
      kind === OTHER ? { ...entry, reason: `Other reasons, such as: ${entry.reason}` } : entry,
    );
    return named.sort((a, b) => (isEarlier(a, b) ? -1 : 1));
  }

  add(reason: string, game: number): void {
    this.#merge(kindOf(reason), { reason, count: 1, firstGame: game });
    // The kinds that keep their own count are the first by name, which doesn't depend on the order of the games.
    const surplus = [...this.#kinds.keys()].sort()[MOST_KINDS] ?? OTHER;
    if (surplus === OTHER) return;
    this.#merge(OTHER, this.#kinds.get(surplus) as ForfeitCount);
    this.#kinds.delete(surplus);
  }

  #merge(kind: string, entry: ForfeitCount): void {
    const known = this.#kinds.get(kind);
    const first = known && isEarlier(known, entry) ? known : entry;
    this.#kinds.set(kind, { ...first, count: (known?.count ?? 0) + entry.count });
  }
}
