import { expect, it } from 'vitest';
import { Match } from '../../../match/match.ts';
import { reviewJson, reviewNow } from '../../../viewer/review-text.ts';
import { pairs } from '../game.ts';
import { playPerfectly } from './perfect.ts';

/** A turn is two cards, named by their pair's letter: `a` is one of a pair, and `A` its twin. */
function review(turns, players = 'North') {
  const match = Match.start(pairs, { cards: 8, players }, 's');
  const { deal } = pairs.rules.setup(match.options, 's');
  const cardOf = (letter) => deal.findIndex(({ pair, twin }) => (twin ? 'ABCD' : 'abcd')[pair] === letter);
  for (const turn of turns.split(' ')) {
    for (const letter of turn) expect(match.play({ type: 'flip', card: cardOf(letter) })).toBeUndefined();
    match.skipWait();
  }
  const found = reviewNow(pairs, match.record);
  const misses = reviewJson(pairs, found).moves.filter(({ missed }) => missed.length);
  const letterOf = (card) => [...'abcdABCD'].find((letter) => cardOf(letter) === card);
  return {
    summary: found.summary.join(' '),
    misses: misses.map(({ turn, seat, missed }) => [turn, seat, missed.map(letterOf).join('')]),
  };
}

it('finds no miss in a game of perfect memory, and needs as many turns', () => {
  const { summary, misses } = review('ab cA aA Bb dC cC Dd');
  expect(misses).toEqual([]);
  expect(summary).toMatch(/cleared in 7 turns.*perfect memory needs (7|as many|no fewer)/);
});

it('names each turn that missed a twin, or left a known pair lying', () => {
  const { summary, misses } = review('ab Ac dB aA bB cC dD');
  expect(misses).toEqual([
    [2, 0, 'a'],
    [3, 0, 'aA'],
  ]);
  expect(summary).toContain('North missed a known pair on turns 2 and 3.');
});

it("holds a player to what a rival's turn showed", () => {
  expect(review('ab Ac', 'North,South').misses).toEqual([[2, 1, 'a']]);
});

it.each([
  ['aabbcc', 3],
  ['abab', 3],
  ['abcabc', 5],
  ['abcdabcd', 6],
])('counts the turns of a perfect memory that meets %s', (order, turns) => {
  expect(playPerfectly([...order].map((pair) => ({ pair })))).toHaveLength(turns);
});
