import { expect, it } from 'vitest';
import { ingenious } from '../games/ingenious/game.ts';
import { strategyBot } from '../games/ingenious/strategy/runner.ts';
import { pairs } from '../games/pairs/game.ts';
import { remember } from '../games/remember/game.ts';
import { Match } from '../match/match.ts';
import { testEnvironment } from '../testing/environment.ts';
import { MatchLoop } from './match-loop.ts';

function run(match, pace) {
  const environment = testEnvironment();
  const loop = new MatchLoop({ clock: environment.clock, pace });
  loop.run(match);
  return { ...environment, loop };
}

it('plays the same game at either pace, and leaves no timer', () => {
  const [real, instant] = ['real', 'instant'].map((pace) => {
    const match = Match.start(pairs, { cards: 8, players: 'bot:sharp,bot:forgetful' }, 's');
    const { pass, timers } = run(match, pace);
    pass(100_000);
    return { moves: match.record.moves, over: Boolean(match.outcome), timers: timers.size };
  });
  expect(instant).toEqual({ ...real, over: true, timers: 0 });
});

it('settles at the instant pace when a person is needed, without the waits of time', async () => {
  const match = Match.start(remember, {}, 's');
  const { loop, pass, timers } = run(match, 'instant');
  const settled = loop.settled();
  pass(100);
  await settled;
  expect([match.view.phase, timers.size]).toEqual(['answering', 0]);
});

it('sleeps, and does not settle, while an answer comes from elsewhere', async () => {
  let answer;
  const place = (view) =>
    new Promise((resolve) => {
      answer = () => resolve(view.legalPlacements()[0]);
    });
  const match = Match.start(ingenious, { players: 'bot:far,A' }, 's', { bot: () => strategyBot({ place }) });
  const { loop, pass, timers } = run(match, 'instant');
  const placedWhenSettled = loop.settled().then(() => match.view.placements.length);
  pass(100);
  expect(timers.size).toBe(0);
  answer();
  await new Promise((resolve) => match.subscribe(resolve));
  pass(100);
  expect(await placedWhenSettled).toBe(1);
});
