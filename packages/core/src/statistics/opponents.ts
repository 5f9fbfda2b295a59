import { printable } from '../common/errors.ts';
import { isNatural } from '../common/values.ts';
import type { Play, StatisticsDefinition } from './definition.ts';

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
function againstBots({ result: own, players, people }: Play, definition: StatisticsDefinition): Verdict {
  const botCount = players.length - people.length;
  const { place } = own.result;
  const botsAhead = place - 1 - people.filter(({ result }) => result.place < place).length;
  if (botsAhead === botCount) return 'losses';
  if (botsAhead !== 0) return 'unknown';
  const level = definition.wasLevelWithBot ? definition.wasLevelWithBot(own, people, botCount) : false;
  if (level === undefined) return 'unknown';
  return level ? 'draws' : 'wins';
}

function againstSeat(play: Play, seat: number, definition: StatisticsDefinition): Verdict {
  const { result: own, players, people } = play;
  const place = own.places?.[seat] ?? people.find(({ name }) => name === players[seat]?.name)?.result.place;
  if (!isNatural(place)) return againstBots(play, definition);
  if (place === own.result.place) return 'draws';
  return own.result.place < place ? 'wins' : 'losses';
}

/** Everyone whom a person met in some games, the most often met first. */
export function opponentsOf(plays: readonly Play[], definition: StatisticsDefinition): Opponent[] {
  const [people, bots] = [new Map<string, Opponent>(), new Map<string, Opponent>()];
  for (const play of plays) {
    play.players.forEach(({ name, bot }, seat) => {
      if (name === play.result.name) return;
      const [met, key] = bot ? [bots, bot] : [people, name];
      const opponent = met.get(key) ?? {
        name: printable(key),
        bot: Boolean(bot),
        wins: 0,
        draws: 0,
        losses: 0,
        unknown: 0,
      };
      met.set(key, opponent);
      opponent[againstSeat(play, seat, definition)]++;
    });
  }
  const meetings = ({ wins, draws, losses, unknown }: Opponent): number => wins + draws + losses + unknown;
  return [...bots.values(), ...people.values()].sort((a, b) => meetings(b) - meetings(a));
}
