import { describe, expect, it } from 'vitest';
import { ingenious } from '../games/ingenious/game.ts';
import { pairs } from '../games/pairs/game.ts';
import { testEnvironment } from '../testing/environment.ts';
import { PressGuard } from './press-guard.ts';
import { Session } from './session.ts';

function table(game, options) {
  const environment = testEnvironment();
  const session = new Session(environment);
  const guard = new PressGuard(environment.clock, () => session.stage, { withinMs: 500, reach: 10 });
  session.start(game, options, 's');
  /** Presses after each of these waits. */
  const press = (key, ...waits) => {
    for (const ms of waits) {
      environment.pass(ms);
      if (guard.admits({ key })) session.press(key);
    }
  };
  return { environment, session, guard, press };
}

/** The waits of a key that is held for some seconds. */
const held = (seconds) => [1000, 400, ...Array(seconds * 30).fill(33)];

describe.each([
  ['a double press', [1000, 150]],
  ['a held key', held(4)],
])('%s', (_, waits) => {
  it('shows a hand, and then places a tile, and nothing more', () => {
    const { session, press } = table(ingenious, { players: 'A,B' });
    const states = [1, 2].map(() => {
      press('Enter', ...waits);
      return [session.match.scene.step, session.match.view.placements.length];
    });
    expect(states).toEqual([
      ['place', 0],
      ['uncover', 1],
    ]);
  });

  it("does not play the turn after a bot's", () => {
    const { environment, session, press } = table(ingenious, {});
    press('Enter', ...waits);
    environment.pass(2000);
    expect(session.match.view.placements).toHaveLength(2);
  });

  it('takes back one move', () => {
    const { environment, session, press } = table(ingenious, {});
    press('Enter', 0, 3000, 3000);
    environment.pass(3000);
    press('u', ...waits);
    expect(session.match.view.placements).toHaveLength(4);
  });

  it('turns no card for the next player', () => {
    const { session, press } = table(pairs, { delay: 0 });
    for (const key of ['Enter', 'ArrowRight', 'Enter', 'ArrowRight']) press(key, 1000);
    press('Enter', ...waits);
    expect(session.match.view).toMatchObject({ turn: 1, turns: 1, open: [] });
  });
});

it('lets another key or another place follow at once, and the same key where it means the same', () => {
  const { session, guard } = table(ingenious, { players: 'A,B' });
  const click = (x) => guard.admits({ key: 'Click', at: { x, y: 0 } });
  expect([click(0), click(0)]).toEqual([true, true]);
  session.press('Enter');
  expect([click(5), click(50), guard.admits({ key: 'Enter' })]).toEqual([false, true, true]);
});

it('believes a keyboard that says a key is held, however late', () => {
  const { environment, guard, press } = table(ingenious, { players: 'A,B' });
  press('Enter', 0);
  environment.pass(2000);
  expect([guard.admits({ key: 'Enter', held: true }), guard.admits({ key: 'r', held: true })]).toEqual([
    false,
    true,
  ]);
});
