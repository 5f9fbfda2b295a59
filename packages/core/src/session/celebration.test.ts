import { expect, test } from 'vitest';
import { ingenious } from '../games/ingenious/game.ts';
import { remember } from '../games/remember/game.ts';
import { starblind } from '../games/starblind/game.ts';
import { testEnvironment } from '../testing/environment.ts';
import { Session } from './session.ts';

function guess(code, more = {}) {
  const environment = { ...testEnvironment(), ...more };
  const session = new Session(environment);
  session.start(starblind, { secret: 'RGBY', limit: 1 });
  session.act((match) => match.play({ type: 'guess', code }));
  environment.pass(1000);
  return { session, environment };
}

test('throws confetti over the game and then its result, and stops its timer at the end', () => {
  const { session, environment } = guess('RGBY');
  const inSight = () => session.celebration.filter(({ x, y }) => x > 0 && x < 1 && y > 0 && y < 1).length;
  expect([session.screen, session.won, inSight() > 50]).toEqual(['play', true, true]);
  environment.pass(1000);
  expect([session.screen, inSight() > 50]).toEqual(['result', true]);
  environment.pass(2000);
  expect([session.won, session.celebration, environment.timers.size]).toEqual([true, [], 0]);
});

test('throws none into the next game', () => {
  const { session } = guess('RGBY');
  session.playAgain();
  expect([session.won, session.celebration]).toEqual([false, []]);
});

test('keeps still under reduced motion', () => {
  const { session } = guess('RGBY', { reducedMotion: true });
  expect([session.won, session.celebration]).toEqual([true, []]);
});

test("cheers neither a loss nor a bot's win", () => {
  const { session } = guess('RRRR');
  expect([session.won, session.celebration]).toEqual([false, []]);
  session.start(ingenious, { players: 'bot:greedy,North' });
  session.act((match) => {
    while (match.think() || match.skipWait());
    match.play({ type: 'forfeit', reason: 'Bored.' });
  });
  expect([session.placings[0].won, session.won]).toEqual([true, false]);
});

test('cheers a game that is played until it is lost only for a personal best', () => {
  const session = new Session(testEnvironment());
  let sequence;
  session.subscribe((played) => {
    sequence = played?.events.find(({ type }) => type === 'shown')?.sequence ?? sequence;
  });
  const play = (rounds) => {
    session.start(remember, {});
    for (let round = 0; !session.match.outcome; round++)
      session.act((match) => {
        while (!match.outcome && match.view.phase !== 'answering') match.skipWait();
        const taps = round < rounds ? sequence : [(sequence[0] + 1) % 16];
        for (const tile of taps) match.play({ type: 'tap', tile, ms: 300 });
      });
    return session.won;
  };
  expect([0, 2, 1, 2, 3].map(play)).toEqual([false, true, false, false, true]);
});
