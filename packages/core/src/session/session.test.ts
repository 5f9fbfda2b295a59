import { describe, expect, it } from 'vitest';
import { ingenious } from '../ingenious/game.ts';
import { remember } from '../remember/game.ts';
import { starblind } from '../starblind/game.ts';
import { testHost } from '../testing/host.ts';
import { Session } from './session.ts';

function start(game, options = {}, host = testHost()) {
  const session = new Session(host);
  session.start(game, options, 'seed');
  return { host, session };
}

function guess(session, code) {
  for (const key of [...code, 'Enter']) session.press(key);
}

const secret = starblind.rules.setup({ stars: 4, colors: 6 }, 'seed').secret;

describe('screens', () => {
  it('go back from help to where it was opened, and stop the clock meanwhile', () => {
    const { host, session } = start(starblind);
    const visited = ['Escape', '?', 'Escape', 'Escape'].map((key) => {
      session.press(key);
      if (session.screen !== 'play') host.pass(5000);
      return session.screen;
    });
    expect([visited, session.match.elapsedMs]).toEqual([['pause', 'help', 'pause', 'play'], 0]);
  });

  it('reach the result once the last move has been seen', () => {
    const { host, session } = start(starblind);
    guess(session, secret);
    expect(session.screen).toBe('play');
    host.pass(2000);
    expect([session.screen, host.timers.size]).toEqual(['result', 0]);
  });

  it('have no way from the menu into a game that was never started', () => {
    const session = new Session(testHost());
    session.go('play');
    expect(session.screen).toBe('menu');
  });
});

describe('timers', () => {
  it('stop while a game waits for its player', () => {
    const { host, session } = start(ingenious);
    session.press('Enter');
    host.pass(5000);
    expect([session.match.view.placements.length, host.timers.size]).toEqual([2, 0]);
  });

  it('stop on suspension', () => {
    const { host, session } = start(remember);
    host.pass(1500);
    session.suspend();
    expect([session.screen, host.timers.size]).toEqual(['pause', 0]);
  });

  it('give a tap its true delay, though no frame was drawn since', () => {
    const { host, session } = start(remember);
    host.pass(1100 + 2100 + 777);
    session.press('1');
    expect(session.match.record.moves.at(-1).ms).toBe(777);
  });
});
