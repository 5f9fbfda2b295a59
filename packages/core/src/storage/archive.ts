import { fingerprint } from '../common/random.ts';
import { isObject, parseObject } from '../common/values.ts';
import type { Game } from '../definition/game.ts';
import type { GameTypes } from '../definition/types.ts';
import type { GameRecord } from '../match/record.ts';
import type { Words } from '../words/en.ts';
import { Names } from './names.ts';
import { parseResult, type Result } from './result.ts';
import { SafeStorage } from './safe-storage.ts';
import { type Save, Saves } from './saves.ts';
import type { Storage } from './storage.ts';

/** What decides the secrets of a record, a save or a result. */
function dealOf<T extends GameTypes>(
  game: Game<T>,
  { seed, options }: { seed?: unknown; options?: unknown },
): string {
  const settings = (game.dealSettings ?? []).map((key) => isObject(options) && options[key]);
  return JSON.stringify([game.id, `${seed}`.normalize(), ...settings]);
}

function seenKey(deal: string): string {
  return `seen-${fingerprint(deal)}`;
}

function lessonKey(game: string): string {
  return `seen-lesson-${game}`;
}

/** Whether anything has happened in a game that its player could have learned from. */
export function isUnderWay({ moves, assisted }: { moves?: unknown; assisted?: unknown }): boolean {
  return assisted === true || (Array.isArray(moves) && moves.length > 0);
}

export interface FinishedGame<T extends GameTypes> {
  readonly game: Game<T>;
  readonly record: GameRecord<T>;
  /** When it ended, in ISO 8601. */
  readonly date: string;
  /** One for each person, so none where only bots played. */
  readonly results: readonly Result[];
  /** The day of the daily deal that this was the first attempt at, as `YYYY-MM-DD`. */
  readonly daily?: string | undefined;
}

/** All that is stored for the players at one screen: results, saves, names, and the deals that they have seen. */
export class Archive {
  readonly saves: Saves;
  readonly names: Names;
  readonly stores: boolean;
  readonly #storage: SafeStorage;

  /** Without storage, nothing is stored. */
  constructor(words: Words, storage?: Storage) {
    this.#storage = new SafeStorage(storage, words);
    this.saves = new Saves(this.#storage);
    this.names = new Names(this.#storage);
    this.stores = storage !== undefined;
  }

  /** Each kind of trouble so far, once. */
  get notices(): readonly string[] {
    return this.#storage.notices;
  }

  results(): Result[] {
    const lines = this.#resultLines();
    const results = lines.map(parseResult).filter((result) => result !== undefined);
    const skipped = lines.length - results.length;
    if (skipped) this.#storage.notify('skippedResults', this.#storage.words.storage.skippedResults(skipped));
    return results;
  }

  /** Returns whether it was stored. */
  addGame<T extends GameTypes>({ results }: FinishedGame<T>): boolean {
    return this.addResults(results);
  }

  /** Returns whether they were stored. */
  addResults(results: readonly Result[]): boolean {
    return this.#storage.change((storage) => {
      for (const result of results) storage.append(JSON.stringify(result));
    });
  }

  /** Whether a deal has been played here, leaving aside the save under `ownKey`. */
  hasSeen<T extends GameTypes>(
    game: Game<T>,
    record: { readonly seed: string; readonly options: object },
    ownKey?: string,
  ): boolean {
    const deal = dealOf(game, record);
    const quotedSeed = JSON.stringify(record.seed.normalize());
    // Looking for the seed first saves parsing every result.
    const ofDeal = (texts: string[]): Record<string, unknown>[] =>
      texts
        .filter((text) => text.normalize().includes(quotedSeed))
        .map((text) => parseObject(text) ?? {})
        .filter((stored) => stored.game === game.id && dealOf(game, stored) === deal);
    const marker = this.#storage.use('cannotReadSaves', (storage) => storage.read(seenKey(deal)));
    return (
      marker !== undefined ||
      ofDeal(this.saves.others(game, ownKey)).some(isUnderWay) ||
      ofDeal(this.#resultLines()).length > 0
    );
  }

  /** Remembers a deal that leaves neither a save nor a result behind. */
  markSeen<T extends GameTypes>(game: Game<T>, record: GameRecord<T>): void {
    const key = seenKey(dealOf(game, record));
    if (isUnderWay(record)) this.#storage.change((storage) => storage.write(key, ''));
  }

  /** Whether a game has left no trace here: no result, no save, and no answer to the offer of its lesson. */
  isNewTo({ id }: Pick<Game, 'id'>): boolean {
    const answered = this.#storage.use('cannotReadSaves', (storage) => storage.read(lessonKey(id)));
    if (answered !== undefined || this.saves.others({ id }, undefined).length) return false;
    return !this.#resultLines().some((line) => line.includes(`"${id}"`) && parseResult(line)?.game === id);
  }

  /** Remembers that a game's lesson has been taken or turned down. */
  markTaught({ id }: Pick<Game, 'id'>): void {
    this.#storage.change((storage) => storage.write(lessonKey(id), ''));
  }

  /** Gives an unfinished game up. Its deal stays seen. */
  discard<T extends GameTypes>({ game, record, key }: Save<T>): void {
    this.markSeen(game, record);
    this.saves.remove(key);
  }

  #resultLines(): string[] {
    return this.#storage.use('cannotReadResults', (storage) => storage.lines()) ?? [];
  }
}
