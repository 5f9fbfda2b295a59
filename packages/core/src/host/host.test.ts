import { describe, expect, it } from 'vitest';
import { ingenious } from '../games/ingenious/game.ts';
import { pairs } from '../games/pairs/game.ts';
import { remember } from '../games/remember/game.ts';
import { Match } from '../match/match.ts';
import { openHost } from '../match/open-host.ts';
import { Presenter } from '../presenter/presenter.ts';
import { JsonConnection } from '../testing/json-connection.ts';

const hostOf = (game, options) => openHost(game, Match.start(game, options, 's').record);

describe('a host', () => {
  it.each([{ type: 'show' }, { type: 'listen' }, { type: 'redeal' }, { type: 'end' }])(
    "refuses a seat time's move %j in every phase",
    (move) => {
      const host = hostOf(remember, {});
      do expect(host.play(0, move)).toEqual({ code: 'move-of-time' });
      while (host.skipWait());
      expect(host.turn).toBe(0);
    },
  );

  it('lets only the seat that turned two unlike cards close them', () => {
    const host = hostOf(pairs, { players: 'A,B' });
    for (const card of [0, 1]) host.play(0, { type: 'flip', card });
    expect([1, 0].map((seat) => host.play(seat, { type: 'close' }))).toEqual([
      { code: 'other-seats-move' },
      undefined,
    ]);
  });

  it("lets a person close a bot's two cards, which nothing else would", () => {
    const host = hostOf(pairs, { players: 'bot:forgetful,B', delay: 0 });
    while (host.skipWait());
    expect([host.play(1, { type: 'close' }), host.turn]).toEqual([undefined, 1]);
  });

  it.each([1, 2, -1, undefined])('takes no forfeit for the seat in turn from seat %s', (seat) => {
    const host = hostOf(ingenious, { players: 'A,B' });
    expect(host.play(seat, { type: 'forfeit', reason: '' })).toEqual({ code: 'other-seats-move' });
  });
});

describe('a connection', () => {
  function screen(host, seat, permissions) {
    const connection = new JsonConnection(host, seat, permissions);
    return { connection, presenter: new Presenter(ingenious, connection) };
  }

  it.each(['pause', 'resume', 'restart', 'hint', 'undo'])('refuses %s without the permission', (type) => {
    const host = hostOf(ingenious, { players: 'A,B' });
    const { connection, presenter } = screen(host, 0, []);
    connection.send({ type, cause: 'pause' });
    connection.deliver();
    expect([presenter.notice, host.paused, host.record.assisted]).toEqual([
      'That is not allowed in this game.',
      false,
      false,
    ]);
  });

  it('takes a hint only to the seat that it is for', () => {
    const host = hostOf(ingenious, { players: 'A,B' });
    const screens = [0, 1].map((seat) => screen(host, seat, ['hint']));
    for (const { connection } of screens.toReversed()) {
      connection.send({ type: 'hint' });
      connection.deliver();
      while (host.think());
      connection.deliver();
    }
    expect(screens.map(({ connection }) => connection.received.map((text) => JSON.parse(text).type))).toEqual(
      [['position', 'hint-begun', 'hint'], ['position']],
    );
  });

  it('shows a person at their own screen their hand, and lets only the one in turn aim', () => {
    const host = hostOf(ingenious, { players: 'A,B' });
    const scenes = [0, 1].map((seat) => screen(host, seat, []).presenter.scene);
    expect(scenes.map(({ step, hand }) => [step, hand.every(Boolean)])).toEqual([
      ['place', true],
      ['wait', true],
    ]);
  });

  it('tells a screen that opens in a pause', () => {
    const host = hostOf(ingenious, {});
    host.pause('pause');
    const { connection, presenter } = screen(host, 0, []);
    presenter.press('Enter');
    connection.deliver();
    expect(connection.received).toHaveLength(1);
  });
});
