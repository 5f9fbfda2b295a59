import { Random } from '../common/random.ts';
import { Match } from '../match/match.ts';

/** A random intent of a game with `count` things to pick, which may point a little past them. */
export const pointer = (random, count) => ({
  type: random.pick(['point', 'pick']),
  index: random.below(count + 4) - 2,
});

/** Makes the next move, whoever's it is, with no wait. */
export function step(match, subject, random) {
  while (match.think());
  if (match.skipWait()) return;
  const refusal = match.play(subject.move(match.view, random));
  if (refusal) throw new Error(refusal.refused);
}

export function playOut(subject, options, seed, moves = 5000) {
  const match = Match.start(subject.game, options, seed);
  const random = Random.fromSeed(`moves ${seed}`);
  for (let made = 0; made < moves && !match.outcome; made++) step(match, subject, random);
  return match;
}

export function snapshot({ record, view, scene, outcome, notice, wakeInMs, paused }) {
  return { record, view, scene, outcome, notice, wakeInMs, paused };
}
