/** As many bits as a small integer holds in any build of V8. */
const BITS = 30;

/** A set of game numbers, at about a bit each. */
export class GameSet {
  readonly #words: number[] = [];

  has(game: number): boolean {
    return (((this.#words[Math.floor(game / BITS)] ?? 0) >> (game % BITS)) & 1) === 1;
  }

  /** Returns false if it was there already. */
  add(game: number): boolean {
    if (this.has(game)) return false;
    const word = Math.floor(game / BITS);
    this.#words[word] = (this.#words[word] ?? 0) | (1 << (game % BITS));
    return true;
  }

  /** Those of some games that are not in the set. */
  *lacking(games: Iterable<number>): Generator<number> {
    for (const game of games) if (!this.has(game)) yield game;
  }
}
