import { highest } from '../../../common/values.ts';
import { chartPoints } from '../../../definition/chart.ts';
import type { MoveReview, Review, Reviewer } from '../../../definition/review.ts';
import { tileName } from '../names.ts';
import { tapPoints } from '../rules.ts';
import type { RememberTypes } from '../types.ts';
import type { RememberWords } from '../words/en.ts';
import type { ReviewWords } from '../words/en-review.ts';
import {
  isCleared,
  isRight,
  kindOf,
  type PlayedTap,
  paceOf,
  partOf,
  type Round,
  rightTaps,
  roundsOf,
  slipOf,
} from './rounds.ts';
import { replayScenes } from './scenes.ts';

type RememberReview = Review<RememberTypes>;

/** A tap is a hesitation if it took this long, and this many times the game's pace. */
const HESITATION = { ms: 1000, times: 2.5 };

/** What is known of the game as a whole. */
interface Analysed {
  readonly rounds: readonly Round[];
  readonly grid: number;
  /** The longest sequence that was cleared. */
  readonly span: Round | undefined;
  readonly pace: number | undefined;
}

function hesitated({ ms = 0 }: PlayedTap, { pace = Infinity }: Analysed): boolean {
  return ms >= Math.max(HESITATION.ms, HESITATION.times * pace);
}

function describe(tap: PlayedTap, round: Round, game: Analysed, { taps: words }: ReviewWords): string[] {
  const { grid } = game;
  const pause = hesitated(tap, game) ? [words.hesitated(round, tap)] : [];
  if (!isRight(tap)) {
    const slip = words.slipped(round, tap, tileName(tap.tile, grid), tileName(tap.expected, grid));
    return [...pause, slip, words.kinds[kindOf(tap, round, grid)]];
  }
  return tap.place === round.sequence.length ? [...pause, words.cleared(round, paceOf(round.taps))] : pause;
}

function reviewTap(
  tap: PlayedTap,
  round: Round,
  game: Analysed,
  words: ReviewWords,
): MoveReview<RememberTypes> {
  const { move, place, tile, expected, ms } = tap;
  return {
    move,
    seat: 0,
    text: describe(tap, round, game, words).join(' '),
    values: { round: round.number, length: round.sequence.length, place, tile, expected, ms: ms ?? null },
  };
}

function describePace({ rounds, pace }: Analysed, { summary }: ReviewWords): string[] {
  if (pace === undefined) return rounds.some((round) => rightTaps(round).length) ? [summary.typed] : [];
  const times = rounds.filter(isCleared).flatMap(({ taps }) => taps.flatMap(({ ms }) => ms ?? []));
  const lost = times.reduce((sum, ms) => sum + tapPoints(0) - tapPoints(ms), 0);
  return [summary.pace(pace, lost)];
}

function summarize(game: Analysed, words: ReviewWords): string[] {
  const { summary } = words;
  const { rounds, span } = game;
  if (!rounds.some(({ taps }) => taps.length)) return [summary.noTaps];
  const slips = rounds.flatMap((round) => {
    const slip = slipOf(round);
    return slip
      ? [{ round: round.number, place: slip.place, length: round.sequence.length, part: partOf(slip, round) }]
      : [];
  });
  const usual = slips.find(({ part }) => slips.filter((slip) => slip.part === part).length > 1);
  return [
    span ? summary.span(span.sequence.length) : summary.noSpan,
    ...describePace(game, words),
    [summary.slips(slips), ...(usual ? [summary.parts[usual.part]] : [])].join(' '),
  ];
}

function chartOf(rounds: readonly Round[], { chart }: ReviewWords): RememberReview['chart'] {
  const points = chartPoints(rounds);
  const scores = points.map((round) => ({ right: rightTaps(round).length, length: round.sequence.length }));
  return {
    kind: 'bars',
    title: chart.title,
    labels: points.map(({ number }) => `${number}`),
    moves: points.map(({ move }) => move),
    series: [
      { name: chart.right, values: scores.map(({ right }) => right) },
      { name: chart.shown, values: scores.map(({ length }) => length) },
    ],
    low: 0,
    high: Math.max(...scores.map(({ length }) => length)),
    description: chart.description(scores),
    format: (tiles) => `${Math.round(tiles)}`,
  };
}

function highlightsOf(game: Analysed, { labels }: ReviewWords): RememberReview['highlights'] {
  const { rounds, span } = game;
  const slips = rounds.flatMap((round) => {
    const slip = slipOf(round);
    return slip ? [{ move: slip.move, label: labels.slip(round, slip) }] : [];
  });
  const pauses = rounds.flatMap((round) =>
    rightTaps(round)
      .filter((tap) => hesitated(tap, game))
      .map(({ move, ms = 0 }) => ({ move, ms, round })),
  );
  const longest = highest(pauses, ({ ms }) => ms);
  return [
    ...slips,
    ...(span ? [{ move: span.move, label: labels.span(span) }] : []),
    ...(longest ? [{ move: longest.move, label: labels.hesitation(longest.round) }] : []),
  ];
}

export function reviewer(words: RememberWords): Reviewer<RememberTypes> {
  const { review } = words;
  return {
    *analyse(played) {
      const rounds = roundsOf(played);
      const game: Analysed = {
        rounds,
        grid: played.options.grid,
        span: rounds.findLast(isCleared),
        pace: paceOf(rounds.flatMap(rightTaps)),
      };
      const moves: MoveReview<RememberTypes>[] = [];
      for (const round of rounds) {
        moves.push(...round.taps.map((tap) => reviewTap(tap, round, game, review)));
        yield round.number / rounds.length;
      }
      return {
        summary: summarize(game, review),
        chart: moves.length ? chartOf(rounds, review) : undefined,
        moves,
        highlights: highlightsOf(game, review),
      };
    },
    ...replayScenes(words),
    position: review.position,
  };
}
