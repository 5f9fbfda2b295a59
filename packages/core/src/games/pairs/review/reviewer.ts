import { highest } from '../../../common/values.ts';
import { chartPoints } from '../../../definition/chart.ts';
import type { MoveReview, PlayedGame, Review, Reviewer } from '../../../definition/review.ts';
import type { Applied } from '../../../definition/rules.ts';
import { nameAt } from '../../../match/players.ts';
import type { Card } from '../card.ts';
import { isCleared } from '../table.ts';
import type { PairsState, PairsTypes, Sighting } from '../types.ts';
import type { PairsWords } from '../words/en.ts';
import type { Place, TurnName } from '../words/en-review.ts';
import { playPerfectly } from './perfect.ts';
import { replayScenes } from './scenes.ts';
import {
  cardsOf,
  type Flip,
  lastMoveOf,
  missedCards,
  missedPair,
  missedTwin,
  type Turn,
  turnsOf,
} from './turns.ts';

type Played = PlayedGame<PairsTypes>;
type PairsReview = Review<PairsTypes>;

const MOST_MISS_HIGHLIGHTS = 4;
/** A card that is found after fewer turns than this is no feat. */
const LONG_RECALL_TURNS = 3;

function stateAfter({ steps }: Played, move: number): PairsState {
  return (steps[move] as Applied<PairsTypes>).state;
}

function nameOf({ options }: Played, { number, seat }: Turn): TurnName {
  return { number, player: nameAt(options.players, seat) };
}

function isMissed(turn: Turn): boolean {
  return missedCards(turn).length > 0;
}

/** The deal in the order that this game first showed it, which gives a perfect memory the same luck. */
function inOrderSeen(deal: readonly Card[], turns: readonly Turn[]): Card[] {
  const order = new Set([...turns.flatMap(cardsOf).map(({ index }) => index), ...deal.keys()]);
  return [...order].map((index) => deal[index] as Card);
}

function reviewTurn(game: Played, turn: Turn, words: PairsWords): MoveReview<PairsTypes>[] {
  const { first, second, twin, seat } = turn;
  const { turns } = words.review;
  const name = nameOf(game, turn);
  const place = (card: Sighting): Place => ({ label: words.card(card), number: card.index + 1 });

  const describe = (last: Flip): string => {
    const [one, other] = [place(first.card), place(last.card)];
    if (twin && !turn.matched) return turns.missedTwin(name, one, place(twin), twin.turn);
    if (twin) return turns.remembered(name, other, twin.turn);
    if (turn.matched)
      return last.unseen > 1 ? turns.lucky(name, one, last.unseen) : turns.lastPair(name, one);
    if (missedPair(turn)) return '';
    if (!first.seen && !last.seen) return turns.twoNew(name, one, other);
    // With a rival at the table, a known card is often the best one to turn, so it is not held against a player.
    return game.options.players.length > 1
      ? turns.safe(name)
      : turns.secondLook(name, first.seen ? one : other);
  };

  const entry = (flip: Flip, text: string, missed: readonly Sighting[]): MoveReview<PairsTypes> => ({
    move: flip.move,
    seat,
    text,
    ...(missed[0] && { better: { type: 'flip', card: missed[0].index } }),
    values: {
      turn: turn.number,
      card: flip.card.index,
      seen: flip.seen,
      missed: missed.map(({ index }) => index),
    },
  });

  const pair = missedPair(turn);
  const opening = entry(
    first,
    pair ? turns.missedPair(name, place(pair[0]), place(pair[1])) : '',
    pair ?? [],
  );
  const missed = missedTwin(turn);
  return second ? [opening, entry(second, describe(second), missed ? [missed] : [])] : [opening];
}

function summarize(game: Played, turns: readonly Turn[], perfect: number, words: PairsWords): string[] {
  const { summary } = words.review;
  const { table } = stateAfter(game, game.moves.length);
  if (!table.turns) return [summary.noTurns];
  const misses = table.players.flatMap(({ name }, seat) => {
    const own = turns.filter((turn) => turn.seat === seat && turn.second);
    const missed = own.filter(isMissed).map(({ number }) => number);
    return own.length ? [summary.misses(name, missed)] : [];
  });
  if (!isCleared(table)) return [...misses, summary.turnsSoFar(table.turns)];
  return [
    ...misses,
    summary.turns(table.turns, perfect),
    ...(table.turns < perfect ? [summary.luckier] : []),
  ];
}

function chartOf(
  game: Played,
  turns: readonly Turn[],
  perfect: readonly number[],
  words: PairsWords,
): PairsReview['chart'] {
  const { chart } = words.review;
  const { players, cards } = game.options;
  const points = chartPoints(turns);
  const moves = points.map(lastMoveOf);
  const series = players.map(({ name }, seat) => ({
    name,
    values: moves.map((move) => (stateAfter(game, move).table.piles[seat]?.length ?? 0) / 2),
  }));
  const ideal = { name: chart.perfect, values: points.map(({ number }) => perfect[number - 1] ?? cards / 2) };
  // How a game that is still open would go on depends on cards that nobody has seen.
  const compared = players.length === 1 && isCleared(stateAfter(game, game.moves.length).table);
  const wonOn = (seat: number): number[] =>
    turns.filter((turn) => turn.matched && turn.seat === seat).map(({ number }) => number);
  return {
    kind: 'lines',
    title: chart.title,
    labels: points.map(({ number }) => `${number}`),
    moves,
    series: compared ? [...series, ideal] : series,
    low: 0,
    high: Math.max(1, ...series.flatMap(({ values }) => values)),
    description: players.map(({ name }, seat) => chart.pairsWon(name, wonOn(seat))).join(' '),
    format: (pairs) => `${Math.round(pairs)}`,
  };
}

/** The first miss of each pair, then the longest recall. They are those of people, unless only bots played. */
function highlightsOf(game: Played, turns: readonly Turn[], words: PairsWords): PairsReview['highlights'] {
  const { labels } = words.review;
  const { players } = game.options;
  const onlyBots = players.every(({ bot }) => bot);
  const own = turns.filter(({ seat }) => onlyBots || !players[seat]?.bot);

  const misses = new Map<number, PairsReview['highlights'][number]>();
  for (const turn of own) {
    const card = missedCards(turn).find(({ pair }) => !misses.has(pair));
    if (card)
      misses.set(card.pair, {
        move: lastMoveOf(turn),
        label: labels.missed(nameOf(game, turn), words.card(card)),
      });
  }

  const recall = ({ matched, number, twin }: Turn): number => (matched && twin ? number - twin.turn : 0);
  const best = highest(own, recall);
  const feats = best && recall(best) >= LONG_RECALL_TURNS ? [best] : [];
  return [
    ...[...misses.values()].slice(0, MOST_MISS_HIGHLIGHTS),
    ...feats.map((turn) => ({
      move: lastMoveOf(turn),
      label: labels.recalled(nameOf(game, turn), words.card(turn.first.card)),
    })),
  ];
}

export function reviewer(words: PairsWords): Reviewer<PairsTypes> {
  return {
    *analyse(game) {
      const turns = turnsOf(game);
      const moves: MoveReview<PairsTypes>[] = [];
      for (const turn of turns) {
        moves.push(...reviewTurn(game, turn, words));
        yield turn.number / turns.length;
      }
      const perfect = playPerfectly(inOrderSeen(stateAfter(game, 0).deal, turns));
      return {
        summary: summarize(game, turns, perfect.length, words),
        chart: turns.length ? chartOf(game, turns, perfect, words) : undefined,
        moves,
        highlights: highlightsOf(game, turns, words),
      };
    },
    ...replayScenes(words),
    position: words.review.position,
  };
}
