import { expect, it } from 'vitest';
import { Random } from '../../common/random.ts';
import { range } from '../../common/values.ts';
import { pairs } from './game.ts';
import { faceDownCards } from './table.ts';
import { bestNewCards } from './tactics.ts';

const { rules } = pairs;
const [master, perfect] = ['master', 'perfect'].map((name) => pairs.bot(name));

/** Passes whenever it knows two cards, as a stubborn person might. */
const passer = {
  think(view, random) {
    const seen = faceDownCards(view).filter((card) => view.shown.some(({ index }) => index === card));
    return seen.length + view.open.length >= 2 && seen.length > 0
      ? { type: 'flip', card: seen[0] }
      : perfect.think(view, random);
  },
};

function play(bots, cards, seed) {
  const random = Random.fromSeed(`bots ${seed}`);
  let state = rules.setup({ cards, delay: 1, players: bots.map((_, seat) => ({ name: `${seat}` })) }, seed);
  while (!rules.outcome(state, 0) && state.table.turns < 1000) {
    const { turn } = state.table;
    const move = rules.timed(state)?.move ?? bots[turn].think(rules.view(state, turn), random);
    state = rules.apply(state, move).state;
  }
  return state.table;
}

it('holds back a second new card that would most likely give the game away', () => {
  // Three pairs, one card known. After a stranger, a second new card wins a pair 1 time in 4, and else loses all three.
  expect(bestNewCards(2, { pairs: 3, known: 1, lead: 0, mayPass: true })).toBe(1);
  // Two pairs, one card known. A second new card wins both as often as it loses them, and holding back loses both.
  expect(bestNewCards(2, { pairs: 2, known: 1, lead: 0, mayPass: true })).toBe(2);
});

it('passes where any new card would help the rival, unless the rival has just passed', () => {
  const situation = { pairs: 4, known: 3, lead: 0 };
  expect(bestNewCards(2, { ...situation, mayPass: true })).toBe(0);
  expect(bestNewCards(2, { ...situation, mayPass: false })).toBeGreaterThan(0);
});

it.each([
  ['itself', [master, master]],
  ['a player who always passes', [master, passer]],
  ['five others', [passer, master, master, passer, perfect, master]],
])('finishes every size of game against %s', (_, bots) => {
  for (const cards of range(4, 52, 2))
    expect(play(bots, cards, `${cards}`).turns).toBeLessThan(1.5 * cards * bots.length);
});

it('plays as perfect does when it is alone', () => {
  expect(play([master], 20, 's')).toEqual(play([perfect], 20, 's'));
});

it('beats perfect', () => {
  const points = range(1, 300).map((game) => {
    const { piles } = play(game % 2 ? [perfect, master] : [master, perfect], 20, `${game}`);
    return (1 + Math.sign(piles[game % 2].length - 10)) / 2;
  });
  expect(points.reduce((sum, each) => sum + each) / points.length).toBeGreaterThan(0.58);
});
