export interface ForfeitCount {
  /** The reason in the first such game. */
  readonly reason: string;
  readonly count: number;
  readonly firstGame: number;
}

const MOST_KINDS = 12;
/** Sorts after every kind. */
const OTHER = '\uffff';

/** One strategy's forfeits by kind: reasons that differ only in their values count together. */
export class Forfeits {
  readonly #kinds = new Map<string, ForfeitCount>();

  get counts(): ForfeitCount[] {
    const named = Array.from(this.#kinds, ([kind, entry]) =>
      kind === OTHER ? { ...entry, reason: `Other reasons, such as: ${entry.reason}` } : entry,
    );
    return named.sort((a, b) => a.firstGame - b.firstGame);
  }

  add(reason: string, game: number): void {
    this.#merge(reason.replace(/ (Got|It last printed:) .*|\d+/g, ''), { reason, count: 1, firstGame: game });
    // The kinds that keep their own count are the first by name, which doesn't depend on the order of the games.
    const surplus = [...this.#kinds.keys()].sort()[MOST_KINDS] ?? OTHER;
    if (surplus === OTHER) return;
    this.#merge(OTHER, this.#kinds.get(surplus) as ForfeitCount);
    this.#kinds.delete(surplus);
  }

  #merge(kind: string, entry: ForfeitCount): void {
    const known = this.#kinds.get(kind);
    const first = known && known.firstGame < entry.firstGame ? known : entry;
    this.#kinds.set(kind, { ...first, count: (known?.count ?? 0) + entry.count });
  }
}
