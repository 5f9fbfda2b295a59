import { highest } from '../../../common/values.ts';
import { chartPoints } from '../../../definition/chart.ts';
import type { MoveReview, Review, Reviewer } from '../../../definition/review.ts';
import { feedback } from '../code.ts';
import type { StarBlindTypes } from '../types.ts';
import type { StarBlindWords } from '../words/en.ts';
import type { ReviewWords } from '../words/en-review.ts';
import { type Judgement, judgeGuesses } from './judge.ts';
import { codeCount } from './possible.ts';
import { cluesAt, replayScenes } from './scenes.ts';

type StarBlindReview = Review<StarBlindTypes>;

/** Bars are lucky or unlucky if they beat, or were beaten by, this share of what could have come. */
const NOTABLE_LUCK = 0.6;
/** A game is lucky or unlucky if its guesses' luck lies this far from even, on average. */
const NOTABLE_MEAN_LUCK = 0.12;
const MOST_WEAK_HIGHLIGHTS = 3;

/** From 0, the worst bars that could have come, to 1, the best. */
function luckScore({ luck }: Judgement): number {
  return (1 + luck.more - luck.fewer) / 2;
}

/** How many times as many codes a guess leaves as the best, counting the guess itself as one. */
function cost({ expected, best }: Judgement): number {
  return (1 + expected.count) / (1 + best.expected);
}

/** Nobody needs telling that a guess which won could have been better. */
function isWeak({ grade, won }: Judgement): boolean {
  return grade === 'weaker' && !won;
}

function describeContradiction({ guess, contradicts }: Judgement, words: ReviewWords): string {
  if (!contradicts) return '';
  const blank = contradicts.green + contradicts.yellow === 0;
  const absent = blank ? [...new Set(guess)].filter((letter) => contradicts.guess.includes(letter)) : [];
  return absent.length
    ? words.ruledOutColors(contradicts, absent)
    : words.contradicts(contradicts, feedback(guess, contradicts.guess));
}

function describeLuck({ luck }: Judgement, words: ReviewWords): string {
  if (luck.more >= NOTABLE_LUCK) return words.lucky(luck.more);
  if (luck.fewer >= NOTABLE_LUCK) return words.unlucky(luck.fewer);
  return luck.more + luck.fewer ? words.usualLuck : '';
}

function describe(judged: Judgement, words: ReviewWords): string[] {
  if (judged.won) return [words.won(judged)];
  if (judged.repeats) return [words.repeats(judged, judged.repeats)];
  const contradiction = describeContradiction(judged, words);
  if (judged.before.count === 1) return [words.needless(judged), contradiction];
  if (judged.before.count === 2 && !contradiction) return [words.toss(judged)];
  return [words.left(judged), words.grades[judged.grade](judged), describeLuck(judged, words), contradiction];
}

function reviewGuess(judged: Judgement, words: ReviewWords): MoveReview<StarBlindTypes> {
  const { number, guess, before, expected, left, best, contradicts } = judged;
  return {
    move: number,
    seat: 0,
    text: describe(judged, words).filter(Boolean).join(' '),
    ...(isWeak(judged) && { better: { type: 'guess', code: best.guess } }),
    values: {
      guess,
      before: before.count,
      expected: expected.count,
      left: left.count,
      best: best.guess,
      bestExpected: best.expected,
      luck: luckScore(judged),
      contradicts: contradicts?.number ?? null,
      exact: !expected.estimated && best.proven,
    },
  };
}

function summarize(all: readonly Judgement[], codes: number, { summary }: ReviewWords): string[] {
  const last = all.at(-1);
  if (!last) return [summary.noGuesses(codes)];
  const chancy = all.filter(({ luck }) => luck.more + luck.fewer > 0);
  const luck = chancy.reduce((sum, judged) => sum + luckScore(judged) - 0.5, 0) / (chancy.length || 1);
  const notable = luck > 0 ? summary.lucky : summary.unlucky;
  const strong = all.filter(({ grade }) => grade !== 'weaker');
  const contradicting = all.filter(({ contradicts }) => contradicts).map(({ number }) => number);
  return [
    last.won ? summary.solved(codes, all.length) : summary.unsolved(codes, all.length, last.left),
    ...(all.length > 1
      ? [summary.strong(strong.length, all.length), summary.contradicting(contradicting)]
      : []),
    Math.abs(luck) >= NOTABLE_MEAN_LUCK ? notable : summary.evenLuck,
  ];
}

/** Each guess leaves a fraction of the codes, so only a logarithmic scale shows the late ones. */
function chartOf(all: readonly Judgement[], codes: number, { chart }: ReviewWords): StarBlindReview['chart'] {
  const points = chartPoints(all);
  const series = (name: string, count: (judged: Judgement) => number) => ({
    name,
    values: points.map((judged) => Math.log1p(count(judged))),
  });
  return {
    kind: 'bars',
    title: chart.title,
    labels: points.map(({ number }) => `${number}`),
    moves: points.map(({ number }) => number),
    series: [
      series(chart.left, ({ left }) => left.count),
      series(chart.expected, ({ expected }) => expected.count),
      series(chart.best, ({ best }) => best.expected),
    ],
    low: 0,
    high: Math.log1p(codes),
    description: chart.description(points),
    format: (value) => chart.format(Math.expm1(value)),
  };
}

function highlightsOf(all: readonly Judgement[], { labels }: ReviewWords): StarBlindReview['highlights'] {
  const weak = all
    .filter(isWeak)
    .sort((a, b) => cost(b) - cost(a))
    .slice(0, MOST_WEAK_HIGHLIGHTS);
  const fault = ({ number, repeats, contradicts }: Judgement): string => {
    if (repeats) return labels.repeat(number, repeats);
    return contradicts ? labels.contradiction(number, contradicts.number) : labels.weak(number);
  };
  const highlights = new Map(weak.map((judged) => [judged.number, fault(judged)]));
  const add = (judged: Judgement | undefined, label: (number: number) => string): void => {
    if (judged && !highlights.has(judged.number)) highlights.set(judged.number, label(judged.number));
  };
  const lucky = all.filter(({ luck }) => luck.more >= NOTABLE_LUCK);
  const strong = all.filter(({ grade, before }) => grade === 'best' && before.count > 2);
  add(highest(lucky, luckScore), labels.lucky);
  // The opening is the same in every game, so a later guess says more.
  add(strong.find(({ number }) => number > 1) ?? strong[0], labels.strong);
  return [...highlights].map(([move, label]) => ({ move, label }));
}

export function reviewer(words: StarBlindWords): Reviewer<StarBlindTypes> {
  const { review } = words;
  return {
    *analyse(game) {
      const clues = cluesAt(game, game.moves.length);
      const all: Judgement[] = [];
      const moves: MoveReview<StarBlindTypes>[] = [];
      for (const judged of judgeGuesses(game.options, clues)) {
        if (judged) {
          all.push(judged);
          moves.push(reviewGuess(judged, review));
        }
        yield all.length / (clues.length || 1);
      }
      const codes = codeCount(game.options);
      return {
        summary: summarize(all, codes, review),
        chart: all.length ? chartOf(all, codes, review) : undefined,
        moves,
        highlights: highlightsOf(all, review),
      };
    },
    ...replayScenes(words),
    position: review.position,
  };
}
