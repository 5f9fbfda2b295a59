import { expect, it } from 'vitest';
import { reviewJson, reviewNow } from '../../../viewer/review-text.ts';
import { feedback } from '../code.ts';
import { starblind } from '../game.ts';
import { allCodes } from '../hint.ts';

function review(secret, guesses, size = {}) {
  const moves = guesses.map((code) => ({ type: 'guess', code }));
  const record = { format: 1, game: 'starblind', options: { ...size, secret }, seed: 's', moves };
  return reviewJson(starblind, reviewNow(starblind, record)).moves;
}

const bars = (code, guess) => JSON.stringify(feedback(code, guess));

/** By trying every pair of codes. A guess that wins leaves none. */
function expectedLeft(guess, codes) {
  const left = codes.map((secret) =>
    secret === guess ? 0 : codes.filter((code) => bars(code, guess) === bars(secret, guess)).length,
  );
  return left.reduce((sum, each) => sum + each) / codes.length;
}

it('weighs the openings as the literature does', () => {
  const [poor] = review('CMYB', ['RRRR']);
  expect(poor).toMatchObject({ before: 1296, left: 625, exact: true, better: { type: 'guess' } });
  expect([poor.expected, poor.bestExpected].map((count) => count.toFixed(1))).toEqual(['512.0', '185.3']);
  expect(review('CMYB', [poor.best])[0].better).toBeUndefined();
});

it('agrees with a plain count at every guess', () => {
  const size = { stars: 3, colors: 4 };
  const all = allCodes(size);
  let codes = all;
  for (const move of review('YBB', ['RRG', 'RGB', 'YYB', 'YBB'], size)) {
    expect(move.before).toBe(codes.length);
    expect(move.expected).toBeCloseTo(expectedLeft(move.guess, codes));
    expect(move.bestExpected).toBeCloseTo(Math.min(...all.map((guess) => expectedLeft(guess, codes))));
    codes = codes.filter((code) => bars(code, move.guess) === bars('YBB', move.guess));
  }
});

it('tells luck from skill', () => {
  const [[lucky], [unlucky]] = ['RRRG', 'CMYB'].map((secret) => review(secret, ['RRRR']));
  expect(lucky.expected).toBe(unlucky.expected);
  expect([lucky.luck > 0.95, unlucky.luck < 0.25]).toEqual([true, true]);
  expect([lucky.text, unlucky.text]).toEqual([expect.stringContaining('Lucky'), expect.any(String)]);
});

it('names the first clue that a guess went against', () => {
  const moves = review('CMYB', ['RRGG', 'BBYY', 'RBYM', 'BBYC', 'CMYB']);
  expect(moves.map(({ contradicts }) => contradicts)).toEqual([null, null, 1, 2, null]);
});

it('says that it estimates, in a game too large to count', () => {
  const [first] = review('RGBYMCRG', ['RRGGBBYY'], { stars: 8, colors: 8 });
  expect(first).toMatchObject({ before: 8 ** 8, exact: false, text: expect.stringContaining('about') });
});
