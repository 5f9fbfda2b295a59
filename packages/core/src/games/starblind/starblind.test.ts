import { describe, expect, it } from 'vitest';
import { Random } from '../../common/random.ts';
import { Match } from '../../match/match.ts';
import { fittingMixes, searchCodes } from './candidates.ts';
import { compare, feedback, pack, randomCode } from './code.ts';
import { countCodesLeft } from './codes-left.ts';
import { starblind } from './game.ts';
import { allCodes, suggestGuess } from './hint.ts';

const USUAL = { stars: 4, colors: 6 };
const ALL = allCodes(USUAL);

function naive(secret, guess) {
  const rest = [...secret].filter((letter, index) => letter !== guess[index]);
  const green = secret.length - rest.length;
  for (const [index, letter] of [...guess].entries()) {
    if (letter !== secret[index] && rest.includes(letter)) rest.splice(rest.indexOf(letter), 1);
  }
  return { green, yellow: secret.length - green - rest.length };
}

function solve(size, secret) {
  const clues = [];
  while (clues.at(-1)?.guess !== secret) {
    const guess = suggestGuess(size, clues);
    clues.push({ guess, ...feedback(secret, guess) });
  }
  return clues;
}

describe('feedback', () => {
  it.each(
    Object.entries({
      MMGC: '01',
      MGGC: '11',
      MGCC: '10',
      BCCB: '10',
      RRBB: '11',
      BBRR: '11',
      BRGG: '04',
      GGGG: '20',
      GGBR: '22',
      GGRB: '40',
    }),
  )('to %s against GGRB is %s', (guess, counts) =>
    expect(Object.values(feedback('GGRB', guess)).join('')).toBe(counts),
  );

  it('agrees with a naive scorer on all pairs of codes', () => {
    const packed = ALL.map(pack);
    const wrong = packed.filter((a) =>
      packed.some((b) => {
        const { green, yellow } = naive(a.text, b.text);
        return compare(a, b) !== (4 - green) * 16 + green + yellow;
      }),
    );
    expect([ALL.length, wrong]).toEqual([1296, []]);
  });

  it('agrees at the largest size', () => {
    const random = Random.fromSeed('large');
    const codes = [
      'KKKKKKKK',
      'YYYYYYYY',
      ...Array.from({ length: 60 }, () => randomCode({ stars: 8, colors: 8 }, random)),
    ];
    for (const a of codes) for (const b of codes) expect(feedback(a, b)).toEqual(naive(a, b));
  });

  it.each([
    ['RRGG', 256],
    ['RGBY', 312],
  ])('splits the codes by %s into classes of at most %i', (guess, largest) => {
    expect(
      Math.max(...ALL.map((secret) => countCodesLeft(USUAL, [{ guess, ...feedback(secret, guess) }])[0])),
    ).toBe(largest);
  });
});

describe('hints', () => {
  it("solve every secret in Knuth's number of guesses", () => {
    const counts = [0, 0, 0, 0, 0];
    for (const secret of ALL) counts[solve(USUAL, secret).length - 1]++;
    expect(counts).toEqual([1, 6, 62, 533, 694]);
  });

  it('keep exactly the codes that fit, the secret among them', () => {
    const random = Random.fromSeed('clues');
    for (let game = 0; game < 100; game++) {
      const secret = random.pick(ALL);
      const clues = [random.pick(ALL), random.pick(ALL)].map((guess) => ({ guess, ...naive(secret, guess) }));
      const fitting = ALL.filter((code) =>
        clues.every(
          ({ guess, green, yellow }) => `${Object.values(naive(code, guess))}` === `${green},${yellow}`,
        ),
      );
      const found = [];
      searchCodes(fittingMixes(USUAL, clues), clues, 4, (code) => found.push(code) > 0);
      expect(found.sort()).toEqual(fitting.sort());
      expect(fitting).toContain(secret);
    }
  });

  it.each([
    [8, 8],
    [8, 2],
    [2, 8],
    [6, 7],
  ])('solve %i stars of %i colours', (stars, colors) => {
    const secret = randomCode({ stars, colors }, Random.fromSeed('s'));
    expect(solve({ stars, colors }, secret).length).toBeLessThan(13);
  });
});

it('counts the codes left after each guess of a long game, with repeats', () => {
  const random = Random.fromSeed('long');
  const guesses = [...Array(40).fill('RRRR'), ...Array.from({ length: 2000 }, () => random.pick(ALL))];
  const clues = guesses.map((guess) => ({ guess, ...naive('GBYM', guess) }));
  let left = ALL;
  const expected = clues.map(({ guess, green, yellow }) => {
    left = left.filter((code) => `${Object.values(naive(code, guess))}` === `${green},${yellow}`);
    return left.length;
  });
  expect(countCodesLeft(USUAL, clues)).toEqual(expected);
});

describe('a game', () => {
  const type = (match, keys) =>
    [...keys].map((key) => match.press(key === '\n' ? 'Enter' : key === '\b' ? 'Backspace' : key));

  it('charges nothing for a bad guess, and says what is wrong', () => {
    const match = Match.start(starblind, {}, 's');
    type(match, 'rgz');
    expect(match.notice).toBe('"z" is not a colour. Use R, G, B, Y, M or C.');
    type(match, '\n');
    expect([match.notice, match.view.clues]).toEqual(['A code has 4 stars, not 2.', []]);
  });

  it('can be typed, corrected and played by arrows', () => {
    const match = Match.start(starblind, {}, 's');
    type(match, 'RgBy\bm');
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Enter']) match.press(key);
    expect(match.view.clues[0].guess).toBe('RGYM');
  });

  it('is lost at the limit, shows the secret and reviews the guesses', () => {
    const match = Match.start(starblind, { limit: 1, secret: 'bbyy' }, 's');
    type(match, 'rrgg\n');
    expect(match.outcome).toMatchObject({ headline: 'Out of guesses. The secret was BBYY.', practice: true });
    expect(match.scene.rows[0]).toMatchObject({ text: '0 green, 0 yellow', possible: 256 });
  });
});
