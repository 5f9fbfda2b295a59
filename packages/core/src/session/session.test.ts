import { describe, expect, it } from 'vitest';
import { ingenious } from '../games/ingenious/game.ts';
import { remember } from '../games/remember/game.ts';
import { starblind } from '../games/starblind/game.ts';
import { testEnvironment } from '../testing/environment.ts';
import { Session } from './session.ts';

function start(game, options = {}, environment = testEnvironment()) {
  const session = new Session(environment);
  session.start(game, options, 'seed');
  return { environment, session };
}

function guess(session, code) {
  for (const key of [...code, 'Enter']) session.press(key);
}

const secret = starblind.rules.setup({ stars: 4, colors: 6 }, 'seed').secret;

describe('screens', () => {
  it('go back from help to where it was opened, and stop the clock meanwhile', () => {
    const { environment, session } = start(starblind);
    const visited = ['Escape', '?', 'Escape', 'Escape'].map((key) => {
      session.press(key);
      if (session.screen !== 'play') environment.pass(5000);
      return session.screen;
    });
    expect([visited, session.match.elapsedMs]).toEqual([['pause', 'help', 'pause', 'play'], 0]);
  });

  it('reach the result once the last move has been seen', () => {
    const { environment, session } = start(starblind);
    guess(session, secret);
    expect(session.screen).toBe('play');
    environment.pass(4000);
    expect([session.screen, environment.timers.size]).toEqual(['result', 0]);
  });

  it('have no way from the menu into a game that was never started', () => {
    const session = new Session(testEnvironment());
    session.go('play');
    expect(session.screen).toBe('menu');
  });
});

describe('timers', () => {
  it('stop while a game waits for its player', () => {
    const { environment, session } = start(ingenious);
    session.press('Enter');
    environment.pass(5000);
    expect([session.match.view.placements.length, environment.timers.size]).toEqual([2, 0]);
  });

  it('stop on suspension', () => {
    const { environment, session } = start(remember);
    environment.pass(1500);
    session.suspend();
    expect([session.screen, environment.timers.size]).toEqual(['pause', 0]);
  });

  it('give a tap its true delay, though no frame was drawn since', () => {
    const { environment, session } = start(remember);
    environment.pass(1100 + 2100 + 777);
    session.press('1');
    expect(session.match.record.moves.at(-1).ms).toBe(777);
  });
});
