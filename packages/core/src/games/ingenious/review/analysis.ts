// A whole game's review: its moves, its chart, its summary and its highlights.
import { mean, range } from '../../../common/values.ts';
import type { PlayedGame, Review } from '../../../definition/review.ts';
import type { Player } from '../../../definition/types.ts';
import { nameAt } from '../../../match/players.ts';
import { results } from '../strategy/master/evaluation.ts';
import type { IngeniousTypes } from '../types.ts';
import type { IngeniousWords } from '../words/en.ts';
import type { ReviewWords } from '../words/en-review.ts';
import { judge, type Sliced } from './judge.ts';
import { type ReviewedMove, reviewMove, stateAfter } from './moves.ts';

type IngeniousReview = Review<IngeniousTypes>;

/** Each seat's chances at the deal, and then after each move. */
type Course = readonly (readonly number[])[];

const HIGHLIGHTS = 3;
/** A winner came back if their chance fell below this share of an even one. */
const COMEBACK_SHARE = 0.5;

function* withProgress<Result>(work: Sliced<Result>, progress: number): Generator<number, Result> {
  for (let slice = work.next(); ; slice = work.next()) {
    if (slice.done) return slice.value;
    yield progress;
  }
}

function chancesOf(course: Course, seat: number): number[] {
  return course.map((chances) => chances[seat] ?? 0);
}

function chartOf(course: Course, players: readonly Player[], words: ReviewWords): IngeniousReview['chart'] {
  const series = players.map(({ name }, seat) => ({ name, values: chancesOf(course, seat) }));
  const moves = range(0, course.length - 1);
  const sentences = series.map(({ name, values }) =>
    words.chart.course(name, values[0] ?? 0, Math.min(...values), Math.max(...values), values.at(-1) ?? 0),
  );
  return {
    kind: 'lines',
    title: words.chart.title,
    labels: moves.map(String),
    moves,
    series,
    low: 0,
    high: 1,
    description: sentences.join(' '),
    format: words.percent,
  };
}

/** How the winner got there. */
function storyOf(course: Course, winner: number, name: string, { summary }: ReviewWords): string {
  const own = chancesOf(course, winner);
  const lowest = Math.min(...own);
  const ledFrom = 1 + course.findLastIndex((chances) => chances[winner] !== Math.max(...chances));
  const cameBack = lowest < COMEBACK_SHARE / (course[0]?.length ?? 1);
  const comeback = cameBack ? [summary.cameBack(name, lowest, own.indexOf(lowest))] : [];
  if (ledFrom <= 1) return summary.ledThroughout(name);
  return [
    ...comeback,
    ledFrom === course.length - 1 ? summary.decidedLast : summary.ledFrom(name, ledFrom),
  ].join(' ');
}

function accuracyOf(moves: readonly ReviewedMove[], name: string, { summary }: ReviewWords): string {
  const sound = moves.filter(({ better }) => !better).length;
  if (sound === moves.length) return summary.flawless(name);
  return summary.accuracy(name, sound, moves.length, mean(moves.map(({ values }) => values.loss)));
}

/** The costliest moves. People have come to see their own, so those of bots only fill the list. */
export function highlightsOf(
  moves: readonly ReviewedMove[],
  players: readonly Player[],
): IngeniousReview['highlights'] {
  const byBot = ({ seat }: ReviewedMove): number => (players[seat]?.bot ? 1 : 0);
  return moves
    .toSorted((a, b) => byBot(a) - byBot(b) || b.values.loss - a.values.loss)
    .flatMap(({ move, label }) => (label ? { move, label } : []))
    .slice(0, HIGHLIGHTS);
}

export function* analyse(
  game: PlayedGame<IngeniousTypes>,
  words: IngeniousWords,
): Generator<number, IngeniousReview> {
  const count = game.moves.length;
  const { position, players } = stateAfter(game, count);
  if (!count) return { summary: [words.review.summary.noMoves], moves: [], highlights: [] };

  const moves: ReviewedMove[] = [];
  while (moves.length < count)
    moves.push(yield* withProgress(reviewMove(game, moves.length + 1, words), moves.length / count));
  const last =
    position.phase === 'over'
      ? results(position)
      : (yield* withProgress(judge(position, players), 1)).chances;
  const course = [...moves.map(({ values }) => values.chances), last];

  const choices = moves.filter(({ move }) => game.moves[move - 1]?.type !== 'forfeit');
  const playedOut = position.phase === 'over' && choices.at(-1)?.move === count;
  const story = players.flatMap(({ name }, seat) =>
    playedOut && last[seat] === 1 ? storyOf(course, seat, name, words.review) : [],
  );
  const forfeits = moves
    .filter((move) => !choices.includes(move))
    .map(({ seat, move }) => words.review.summary.forfeited(nameAt(players, seat), move));
  const accuracies = players.flatMap(({ name }, seat) => {
    const own = choices.filter((move) => move.seat === seat);
    return own.length ? accuracyOf(own, name, words.review) : [];
  });
  return {
    summary: [...forfeits, ...story, ...accuracies],
    chart: chartOf(course, players, words.review),
    moves,
    highlights: highlightsOf(moves, players),
  };
}
