import { expect, it } from 'vitest';
import { Random } from '../../../common/random.ts';
import { finish } from '../../../definition/thought.ts';
import { replay } from '../../../match/record.ts';
import { playOut } from '../../../testing/play.ts';
import { reviewJson, reviewNow } from '../../../viewer/review-text.ts';
import { gainOf } from '../engine/placements.ts';
import { ingenious } from '../game.ts';
import { allPlacements } from '../strategy/master/policy.ts';
import { subject } from '../testing/subject.ts';
import { judge } from './judge.ts';

const recordOf = (players, moves) =>
  playOut({ ...subject, game: ingenious }, { players }, 'review', moves).record;
const stateAfter = (players, moves) => replay(ingenious, recordOf(players, moves)).steps.at(-1).state;
const sum = (values) => values.reduce((total, each) => total + each);

it.each(['bot:balanced,bot:balanced', 'bot:balanced,bot:balanced,bot:balanced'])(
  'judges a wasted tile as a loss, on nothing but what its player saw, at %s',
  (table) => {
    const { position, players } = stateAfter(table, 16);
    const wasted = allPlacements(position).findLast((code) => !sum(Object.values(gainOf(position, code))));
    const judged = finish(judge(position, players, wasted));
    expect(judged.mistake.loss).toBeGreaterThan(0.02);
    expect(finish(judge(position, players, judged.mistake.better))).toEqual({ chances: judged.chances });

    const other = position.clone();
    other.random = Random.fromSeed('other');
    other.bag.fill(0);
    other.player.hand.reverse();
    for (const seat of other.seats) if (seat !== other.player) seat.hand.fill(0);
    expect(finish(judge(other, players, wasted))).toEqual(judged);
  },
);

it("gives chances that add up and follow the play, and a person's three costliest moves with reasons", () => {
  const review = reviewNow(ingenious, recordOf('North,bot:balanced', 12));
  const { moves } = reviewJson(ingenious, review);
  for (const { chances } of moves) expect(sum(chances)).toBeCloseTo(1, 9);
  expect(Math.abs(moves[0].chances[0] - 0.5)).toBeLessThan(0.1);
  expect(moves.at(-1).chances[0]).toBeLessThan(0.3);
  const costliest = moves.filter(({ seat }) => seat === 0).sort((a, b) => b.loss - a.loss);
  expect(review.highlights.map(({ move }) => move)).toEqual(costliest.slice(0, 3).map(({ move }) => move));
  expect(costliest[0].text).toMatch(/^Move \d+ cost North \d+% .* Better was .*\. That /);
});
