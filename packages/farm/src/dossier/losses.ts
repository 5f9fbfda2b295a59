import { InputError } from '@noggin/core';
import { printable, quote } from '@noggin/core/common/errors';
import { strategyAt } from '@noggin/core/games/ingenious/farm-seats';
import { listWords, ordinal } from '@noggin/core/words/en-grammar';
import { readLog } from '../log/log.ts';
import { gameOf, type LogLine, type NamedGame } from '../log/log-line.ts';
import { dealOf, type Finish } from '../run/plan.ts';
import { CountedGames } from '../tournament/counted-games.ts';

const NAMED_PLAYERS = 12;

/** A game that a strategy did not win. */
export interface Loss {
  /** From 1. */
  readonly deal: number;
  /** From 0. */
  readonly seat: number;
  readonly place: number;
  readonly players: number;
  readonly winners: readonly string[];
  /** The scores of its lowest colour and of the winner's. */
  readonly lowest: number;
  readonly winnersLowest: number;
  readonly forfeit?: string | undefined;
}

export interface LoggedLoss extends Loss {
  /** The number that `--game` takes. */
  readonly game: number;
}

/** The loss of the player with this index among the names, if it lost. */
export function lossIn({ names, number, finishes }: NamedGame, index: number): Loss | undefined {
  const { place, lowest, forfeit } = finishes[index] as Finish;
  if (place === 1) return undefined;
  const players = names.length;
  return {
    deal: dealOf(number, players) + 1,
    seat: names.findIndex((_, seat) => strategyAt(number, seat, players) === index),
    place,
    players,
    winners: names.filter((_, other) => finishes[other]?.place === 1),
    lowest,
    winnersLowest: finishes.find((finish) => finish.place === 1)?.lowest ?? 0,
    forfeit: forfeit && printable(forfeit),
  };
}

export function describeLoss({ place, players, winners, lowest, winnersLowest, forfeit }: Loss): string {
  if (forfeit !== undefined) return `Forfeited to ${listWords(winners)}: ${forfeit}`;
  const start = players > 2 ? `Came ${ordinal(place)} behind` : 'Lost to';
  const tie = lowest === winnersLowest ? ' (the next colours broke the tie)' : '';
  return `${start} ${listWords(winners)}, ${lowest} to ${winnersLowest}${tie}`;
}

/**
 * One strategy's losses in a log, by their numbers, and how many games it played. `keep` is offered each loss with its
 * line, since a long log's lines can't all be held. @throws InputError
 */
export async function findLosses(
  path: string,
  name: string,
  keep: (loss: LoggedLoss, line: LogLine) => void,
): Promise<{ losses: LoggedLoss[]; games: number }> {
  const losses: LoggedLoss[] = [];
  const seen = new Set<string>();
  const counted = new CountedGames();
  let [count, games] = [0, 0];
  await readLog(path, (line) => {
    const game = gameOf(line);
    const number = line.farm?.number ?? count + 1;
    count++;
    // Two runs that share a log may both play a game.
    if (!counted.add(game)) return;
    for (const each of game.names) seen.add(each);
    // In the farm a strategy may also be named as it was in the command.
    const index = Math.max(
      game.names.indexOf(name.normalize()),
      line.farm?.run.strategies.indexOf(name) ?? -1,
    );
    if (index < 0) return;
    games++;
    const loss = lossIn(game, index);
    if (!loss) return;
    losses.push({ game: number, ...loss });
    keep(losses.at(-1) as LoggedLoss, line);
  });
  if (games) return { losses: losses.sort((a, b) => a.game - b.game), games };
  if (!count) throw new InputError('The log holds no games.');
  const names = [...seen].sort().map(quote);
  const listed = names.length > NAMED_PLAYERS ? [...names.slice(0, NAMED_PLAYERS), 'others'] : names;
  throw new InputError(`No player in the log is called ${quote(name)}. It has ${listWords(listed)}.`);
}
