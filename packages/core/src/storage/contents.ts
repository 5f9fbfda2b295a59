import type { GameRecord } from '../match/record.ts';
import { type Archive, readRecord } from './archive.ts';
import { type GameLines, groupByGame, isPersonsLine, parseBotGame } from './history.ts';
import { parseResult, type StoredGame } from './result.ts';
import type { Log, Storage, StoredRecord } from './storage.ts';

/** All that an archive holds, as it is stored, so that nothing is lost on the way to another. */
export interface Contents extends Readonly<Record<Log, readonly string[]>> {
  /** By the id of their game. */
  readonly records: ReadonlyMap<string, GameRecord>;
  /** Saves, names and marks, by key. */
  readonly texts: ReadonlyMap<string, string>;
}

export interface Added {
  /** How many of the games were new, and how many were there already. */
  readonly added: number;
  readonly known: number;
  /** How many records were stored for games that were there without a sound one. */
  readonly filledIn: number;
  /** How many new lines were stored that this release can't read. */
  readonly unreadable: number;
}

const LOGS: readonly Log[] = ['results', 'botGames'];

export const PARSERS: Readonly<Record<Log, (line: string) => StoredGame | undefined>> = {
  results: parseResult,
  botGames: parseBotGame,
};

/** Whether a key is that of a save, a name or a mark. Keys name files, so no other may be stored. */
export function isTextKey(key: string): boolean {
  return /^\w[\w-]{0,99}$/.test(key);
}

/** @throws whatever the storage throws */
export function readTexts({ storage: { unguarded: storage } }: Archive): Map<string, string> {
  const texts = new Map<string, string>();
  for (const key of storage?.allKeys().filter(isTextKey) ?? []) {
    const text = storage?.read(key);
    if (text !== undefined) texts.set(key, text);
  }
  return texts;
}

/** A record that can't be read is left out, with a notice. @throws whatever else the storage throws */
export function readContents(archive: Archive): Contents {
  const storage = archive.storage.unguarded;
  const results = storage?.lines('results') ?? [];
  const botGames = storage?.lines('botGames') ?? [];
  const records = new Map<string, GameRecord>();
  for (const id of storage?.recordIds() ?? []) {
    const record = archive.record(id);
    if (record) records.set(id, record);
  }
  return { results, botGames, records, texts: readTexts(archive) };
}

/** How many of the games in some contents an archive lacks. @throws whatever the storage throws */
export function countMissing({ storage: { unguarded: storage } }: Archive, contents: Contents): number {
  const logs = storage ? LOGS.map((log) => compareLog(storage, log, contents)) : [];
  return logs.flatMap(({ games }) => games).filter(({ isNew }) => isNew).length;
}

function readLog(
  log: Log,
  lines: readonly string[],
): { games: Map<string, GameLines>; unreadable: Set<string> } {
  const readable: StoredGame[] = [];
  const unreadable = new Set<string>();
  for (const line of lines) {
    const stored = PARSERS[log](line);
    if (stored) readable.push(stored);
    // A line that held a line break would be read back as two, and so be new at every import.
    else for (const part of line.split(/[\r\n]/)) unreadable.add(part.trim());
  }
  unreadable.delete('');
  return { games: groupByGame(readable), unreadable };
}

/** A game may be there in part, if a process was killed while it stored it. */
function missingLines(lines: GameLines, known: GameLines | undefined): StoredGame[] {
  if (!known) return lines;
  const names = known.filter(isPersonsLine).map(({ name }) => name);
  return lines.slice(known.length).filter((line) => isPersonsLine(line) && !names.includes(line.name));
}

interface LogDifference {
  readonly games: readonly { id: string; first: StoredGame; isNew: boolean }[];
  /** The lines that the storage lacks, and how many of them this release can't read. */
  readonly lines: readonly string[];
  readonly unreadable: number;
}

function compareLog(storage: Storage, log: Log, contents: Contents): LogDifference {
  const here = readLog(log, storage.lines(log));
  const given = readLog(log, contents[log]);
  const games = Array.from(given.games, ([id, lines]) => {
    const known = here.games.get(id);
    return { id, first: lines[0], isNew: !known, missing: missingLines(lines, known) };
  });
  const unreadable = [...given.unreadable].filter((line) => !here.unreadable.has(line));
  const lines = games.flatMap(({ missing }) => missing.map((line) => JSON.stringify(line)));
  return { games, unreadable: unreadable.length, lines: lines.concat(unreadable) };
}

/**
 * Adds the games that are new and the records that are missing or damaged, and writes the texts as they are given. A record whose
 * game is not among the contents is left out. `check` sees each record first.
 * @throws whatever `check` or the storage throws, and has then changed nothing
 */
export function addContents(
  archive: Archive,
  contents: Contents,
  check: (record: StoredRecord, game: StoredGame) => void,
): Added {
  const storage = archive.storage.unguarded;
  if (!storage) return { added: 0, known: 0, filledIn: 0, unreadable: 0 };
  const results = compareLog(storage, 'results', contents);
  const botGames = compareLog(storage, 'botGames', contents);
  const games = results.games.concat(botGames.games);
  const records = games.flatMap(({ id, first, isNew }) => {
    const record = contents.records.get(id);
    if (!record || typeof readRecord(storage, id) === 'object') return [];
    const stored = { id, date: first.date, record, isNew };
    check(stored, first);
    return stored;
  });
  storage.add({ results: results.lines, botGames: botGames.lines, records, texts: contents.texts });
  archive.storage.noteDroppedRecords();
  const kept = new Set(storage.recordIds());
  const added = games.filter(({ isNew }) => isNew).length;
  return {
    added,
    known: games.length - added,
    filledIn: records.filter(({ id, isNew }) => !isNew && kept.has(id)).length,
    unreadable: results.unreadable + botGames.unreadable,
  };
}
