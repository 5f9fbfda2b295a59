import { printable } from '../common/errors.ts';
import type { HistoryEntry } from '../storage/history.ts';
import type { Result } from '../storage/result.ts';
import type { StatisticsDefinition } from './definition.ts';

/** How one person has done against another, or against a kind of bot. To win is to finish ahead. */
export interface Opponent {
  readonly name: string;
  readonly bot: boolean;
  wins: number;
  draws: number;
  losses: number;
  /** Games whose stored numbers don't tell who was ahead. */
  unknown: number;
}

type Verdict = 'wins' | 'draws' | 'losses' | 'unknown';

/** Where only the people's places were stored, those of the bots follow if all were ahead, or none. */
function againstBots(entry: HistoryEntry, own: Result, definition: StatisticsDefinition): Verdict {
  const { options, results: people } = entry;
  const botCount = options.players.length - people.length;
  const { place } = own.result;
  const botsAhead = place - 1 - people.filter(({ result }) => result.place < place).length;
  if (botsAhead === botCount) return 'losses';
  if (botsAhead !== 0) return 'unknown';
  const level = definition.wasLevelWithBot ? definition.wasLevelWithBot(own, people, botCount) : false;
  if (level === undefined) return 'unknown';
  return level ? 'draws' : 'wins';
}

function againstSeat(
  entry: HistoryEntry,
  own: Result,
  seat: number,
  definition: StatisticsDefinition,
): Verdict {
  const place = entry.places[seat];
  if (place === undefined) return againstBots(entry, own, definition);
  if (place === own.result.place) return 'draws';
  return own.result.place < place ? 'wins' : 'losses';
}

/** Everyone whom a person met in some games, the most often met first. */
export function opponentsOf(
  games: readonly { entry: HistoryEntry; result: Result }[],
  definition: StatisticsDefinition,
): Opponent[] {
  const opponents = new Map<string, Opponent>();
  for (const { entry, result } of games) {
    entry.options.players.forEach(({ name, bot }, seat) => {
      if (name === result.name) return;
      const key = bot ? `bot ${bot}` : `person ${name}`;
      let opponent = opponents.get(key);
      if (!opponent) {
        opponent = {
          name: printable(bot ?? name),
          bot: Boolean(bot),
          wins: 0,
          draws: 0,
          losses: 0,
          unknown: 0,
        };
        opponents.set(key, opponent);
      }
      opponent[againstSeat(entry, result, seat, definition)]++;
    });
  }
  const meetings = ({ wins, draws, losses, unknown }: Opponent): number => wins + draws + losses + unknown;
  return [...opponents.values()].sort((a, b) => meetings(b) - meetings(a));
}
