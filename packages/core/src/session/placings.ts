import type { Standing } from '../definition/rules.ts';
import type { GameTypes } from '../definition/types.ts';
import type { Match } from '../match/match.ts';
import { nameAt } from '../match/players.ts';
import type { Archive } from '../storage/archive.ts';
import { isPersonalBest, rivalOf, verdict } from '../storage/ranking.ts';
import { hasScored, type Result } from '../storage/result.ts';
import type { Words } from '../words/en.ts';

export interface Placing {
  readonly name: string;
  readonly place: number;
  readonly text: string;
  /** They came first, and with more than nothing. */
  readonly won: boolean;
  /** Their place on the scoreboard, as a sentence. Bots have none. */
  readonly verdict: string | undefined;
}

function isFirst(standing: Standing): boolean {
  return standing.place === 1 && hasScored(standing);
}

/** How a finished game stands among the stored ones. */
export interface Verdicts {
  /** Each person's place on the scoreboard, by name. */
  readonly sentences: ReadonlyMap<string, string>;
  readonly personalBest: boolean;
}

/** A game's people are ranked against earlier results and against each other. Call it before the game is stored. */
export function verdictsOf(results: readonly Result[], archive: Archive, words: Words): Verdicts {
  const ranked = results.filter((result) => result.ranked);
  // The people of one game share a board.
  const earlier = ranked[0] ? archive.rivals(ranked[0]) : [];
  const sentences = results.map((result): [string, string] => [
    result.name,
    verdict(result, earlier.concat(ranked.filter((other) => other !== result).map(rivalOf)), words),
  ]);
  return {
    sentences: new Map(sentences),
    // Where nothing is stored, every result is the best one known.
    personalBest: results.every((result) => isPersonalBest(result, earlier)),
  };
}

/** The players of a finished game, from first to last. */
export function placingsOf<T extends GameTypes>(
  { outcome, options }: Match<T>,
  verdicts?: Verdicts,
): Placing[] {
  const placings = (outcome?.standings ?? []).map((standing, seat) => {
    const { place, text } = standing;
    const name = nameAt(options.players, seat);
    return { name, place, text, won: isFirst(standing), verdict: verdicts?.sentences.get(name) };
  });
  return placings.sort((a, b) => a.place - b.place);
}

/** Whether a person has something to celebrate. */
export function isWin<T extends GameTypes>(
  { game, outcome, options }: Match<T>,
  verdicts?: Verdicts,
): boolean {
  if (game.endless && !verdicts?.personalBest) return false;
  return (outcome?.standings ?? []).some(
    (standing, seat) => isFirst(standing) && !options.players[seat]?.bot,
  );
}
