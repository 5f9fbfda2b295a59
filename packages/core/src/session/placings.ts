import type { Outcome } from '../definition/rules.ts';
import type { Player } from '../definition/types.ts';
import { nameAt } from '../match/players.ts';
import { verdict } from '../storage/ranking.ts';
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

/** Each person's place on the scoreboard, by name. They are ranked against earlier results and against each other. */
export function verdictsOf(
  results: readonly Result[],
  earlier: readonly Result[],
  words: Words,
): Map<string, string> {
  return new Map(
    results.map((result) => [
      result.name,
      verdict(result, [...earlier, ...results.filter((other) => other !== result)], words),
    ]),
  );
}

/** The players of a finished game, from first to last. */
export function placingsOf(
  { standings }: Outcome,
  players: readonly Player[],
  verdicts: ReadonlyMap<string, string>,
): Placing[] {
  const placings = standings.map((standing, seat) => {
    const { place, text } = standing;
    const name = nameAt(players, seat);
    return { name, place, text, won: place === 1 && hasScored(standing), verdict: verdicts.get(name) };
  });
  return placings.sort((a, b) => a.place - b.place);
}
