import { longestStreak } from '../daily/streak.ts';
import type { Options } from '../definition/types.ts';
import { CATALOG, type CatalogId } from '../games/catalog.ts';
import type { HistoryEntry } from '../storage/history.ts';
import { boardOf } from '../storage/ranking.ts';
import { definitionOf } from './catalog.ts';
import type { Play, StatisticsDefinition } from './definition.ts';
import { type Figures, figuresOf } from './figures.ts';
import { type Opponent, opponentsOf } from './opponents.ts';

/** The games of one scoreboard, which have the same settings and bots, and so can be compared. */
export interface BoardStatistics {
  /** The scoreboard's key. */
  readonly board: string;
  /** Those of its latest game. */
  readonly options: Options;
  readonly games: number;
  /** By the key of each measure that applies. */
  readonly measures: Readonly<Record<string, Figures>>;
}

/** One person's games of one kind, as plain JSON. Practice games are in no opponent's and no board's figures. */
export interface GameStatistics {
  readonly game: CatalogId;
  readonly name: string;
  /** All of them, practice too. */
  readonly games: number;
  readonly practice: number;
  readonly durationMs: number;
  readonly lastDate: string;
  readonly dailies: number;
  readonly longestStreak: number;
  readonly opponents: readonly Opponent[];
  /** The most played first. */
  readonly boards: readonly BoardStatistics[];
}

interface StoredPlay extends Play {
  readonly entry: HistoryEntry;
}

/** Node 20 has no `Map.groupBy`. */
function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups];
}

function playsOf(entries: readonly HistoryEntry[], game: CatalogId): StoredPlay[] {
  const plays: StoredPlay[] = [];
  for (const entry of entries) {
    if (entry.game !== game) continue;
    const { results, summary, options } = entry;
    for (const result of results) plays.push({ entry, result, summary, playerCount: options.players.length });
  }
  return plays;
}

function boardStatistics(
  board: string,
  plays: readonly StoredPlay[],
  { measures }: StatisticsDefinition,
): BoardStatistics {
  const figures = measures.flatMap((measure): [string, Figures][] => {
    const measured = plays.filter((play) => measure.appliesTo?.(play) ?? true);
    return measured.length ? [[measure.key, figuresOf(measure, measured)]] : [];
  });
  const { options } = (plays.at(-1) as StoredPlay).entry;
  return { board, options, games: plays.length, measures: Object.fromEntries(figures) };
}

function personStatistics(game: CatalogId, name: string, plays: readonly StoredPlay[]): GameStatistics {
  const definition = definitionOf(game);
  const counted = plays.filter(({ result }) => !result.practice);
  const days = new Set(plays.map(({ entry }) => entry.daily).filter((day) => day !== undefined));
  return {
    game,
    name,
    games: plays.length,
    practice: plays.length - counted.length,
    durationMs: plays.reduce((total, { result }) => total + result.durationMs, 0),
    lastDate: (plays.at(-1) as StoredPlay).entry.date,
    dailies: days.size,
    longestStreak: longestStreak(days),
    opponents: opponentsOf(counted, definition),
    boards: groupBy(counted, ({ result }) => boardOf(result))
      .map(([board, ofBoard]) => boardStatistics(board, ofBoard, definition))
      .sort((a, b) => b.games - a.games),
  };
}

/** The statistics of each game and name: games in the menu's order, and who has played most first. `entries` are oldest first. */
export function statistics(entries: readonly HistoryEntry[]): GameStatistics[] {
  return (Object.keys(CATALOG) as CatalogId[]).flatMap((game) => {
    return groupBy(playsOf(entries, game), ({ result }) => result.name)
      .map(([name, own]) => personStatistics(game, name, own))
      .sort((a, b) => b.games - a.games);
  });
}
