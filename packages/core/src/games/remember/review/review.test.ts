import { expect, it } from 'vitest';
import { Match } from '../../../match/match.ts';
import { replay } from '../../../match/record.ts';
import { reviewNow } from '../../../viewer/review-text.ts';
import { remember } from '../game.ts';

/** Each round is the place of its slip, from 1, or 0 to clear it. */
function review(rounds, tap) {
  const match = Match.start(remember, {}, 's');
  for (const slip of rounds) {
    while (match.view.phase !== 'listening' && match.skipWait());
    const { sequence } = replay(remember, match.record).steps.at(-1).state;
    sequence.slice(0, slip || undefined).forEach((tile, index) => {
      match.play({ type: 'tap', tile: index + 1 === slip ? (tile + 1) % 16 : tile, ...tap });
    });
  }
  return reviewNow(remember, match.record);
}

it('gives the span, the pace and where the slips came', () => {
  const { summary, chart } = review([0, 0, 5, 0, 6, 1], { ms: 500 });
  expect(summary).toEqual([
    expect.stringContaining('span was 5 tiles'),
    expect.stringContaining('pace was 0.50 s'),
    'You slipped at tile 5 of 5 in round 3, tile 6 of 6 in round 5 and tile 1 of 6 in round 6. The end of a sequence gave you most trouble.',
  ]);
  expect(chart.series.map(({ values }) => values)).toEqual([
    [3, 4, 4, 5, 5, 0],
    [3, 4, 5, 5, 6, 6],
  ]);
});

it('claims no pace for typed rounds, and no span where none was cleared', () => {
  expect(review([2, 2, 2], { ms: 500, typed: true }).summary.slice(0, 2)).toEqual([
    'No sequence was repeated in full this time.',
    'The rounds were typed as lines, so they have no true pace.',
  ]);
});
