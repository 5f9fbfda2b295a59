import { messageOf, printable } from '../common/errors.ts';
import { plural } from '../common/words.ts';
import type { Game, GameTypes } from '../match/game.ts';
import { readName } from '../match/players.ts';
import { type GameRecord, replay } from '../match/record.ts';
import { parseResult, type Result } from './result.ts';

/** Where an app keeps text: files, or a browser's storage. Any method may throw. */
export interface Shelf {
  /** Adds one result, and loses none that another process or tab adds at the same time. */
  append(line: string): void;
  /** Every result, oldest first. */
  lines(): string[];
  read(key: string): string | undefined;
  /** Replaces the text whole or not at all. */
  write(key: string, text: string): void;
  remove(key: string): void;
  /** Moves the text, unchanged, to where it will not be overwritten. */
  setAside(key: string): void;
}

const NAME = 'name';

/** Results, saves and the last name used. It never throws: trouble becomes a notice, and the game goes on. */
export class Archive {
  /** Each kind of trouble so far, once. */
  readonly notices: string[] = [];
  readonly #shelf: Shelf | undefined;
  /** What this archive last wrote under each key, which need not be checked again. */
  readonly #written = new Map<string, string>();

  /** Without a shelf, nothing is stored. */
  constructor(shelf?: Shelf) {
    this.#shelf = shelf;
  }

  get stores(): boolean {
    return this.#shelf !== undefined;
  }

  results(): Result[] {
    const lines = this.#attempt('Results could not be read', (shelf) => shelf.lines()) ?? [];
    const results = lines.map(parseResult).filter((result) => result !== undefined);
    const skipped = lines.length - results.length;
    if (skipped) this.#notify('Skipped and kept', plural(skipped, 'damaged or newer result'));
    return results;
  }

  /** Stores a finished game's results, and then drops its save. Returns whether they were stored. */
  finish<T extends GameTypes>(game: Game<T>, record: GameRecord<T>, results: readonly Result[]): boolean {
    const stored = this.#change((shelf) => {
      for (const result of results) shelf.append(JSON.stringify(result));
    });
    if (stored) this.discard(game, record);
    return stored;
  }

  /** Drops the save if it is of this very game. By now it may be of another, from another window. */
  discard<T extends GameTypes>(game: Game<T>, record: GameRecord<T>): void {
    const saved = this.saved(game);
    const start = ({ seed, options, moves }: GameRecord<T>): string =>
      JSON.stringify([seed, options, moves.slice(0, saved?.moves.length)]);
    if (saved && start(saved) === start(record)) this.#change((shelf) => shelf.remove(game.id));
  }

  /** The unfinished game of this kind. One that can't be replayed is reported and left as it is. */
  saved<T extends GameTypes>(game: Game<T>): GameRecord<T> | undefined {
    return this.#open(game, (shelf) => shelf.read(game.id));
  }

  #open<T extends GameTypes>(
    game: Game<T>,
    read: (shelf: Shelf) => string | undefined,
  ): GameRecord<T> | undefined {
    return this.#attempt(`The saved ${game.title} game is kept but can't be opened`, (shelf) => {
      const text = read(shelf);
      return text === undefined ? undefined : replay(game, text).record;
    });
  }

  save<T extends GameTypes>(game: Game<T>, record: GameRecord<T>): void {
    this.#change((shelf) => {
      // Read once: another process may finish its game, and remove the save, at any moment.
      const before = shelf.read(game.id);
      if (before !== undefined && before !== this.#written.get(game.id) && !this.#open(game, () => before))
        shelf.setAside(game.id);
      const text = JSON.stringify(record);
      shelf.write(game.id, text);
      this.#written.set(game.id, text);
    });
  }

  /** The name used last, or an empty one. */
  get name(): string {
    return (
      this.#attempt('The last name could not be read', (shelf) => readName(shelf.read(NAME) ?? '')) ?? ''
    );
  }

  set name(name: string) {
    if (name !== this.name) this.#change((shelf) => shelf.write(NAME, name));
  }

  #change(action: (shelf: Shelf) => void): boolean {
    const done = this.#attempt('Nothing can be stored', (shelf) => {
      action(shelf);
      return true;
    });
    return done ?? false;
  }

  #attempt<Value>(trouble: string, action: (shelf: Shelf) => Value): Value | undefined {
    try {
      return this.#shelf && action(this.#shelf);
    } catch (error) {
      this.#notify(trouble, printable(messageOf(error)));
      return undefined;
    }
  }

  #notify(trouble: string, cause: string): void {
    if (!this.notices.some((notice) => notice.startsWith(trouble))) this.notices.push(`${trouble}: ${cause}`);
  }
}
