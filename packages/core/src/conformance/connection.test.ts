import { describe, expect, it } from 'vitest';
import { Random } from '../common/random.ts';
import { hostedRules } from '../definition/define.ts';
import { Match } from '../match/match.ts';
import { openHost } from '../match/open-host.ts';
import { replay } from '../match/record.ts';
import { Presenter } from '../presenter/presenter.ts';
import { JsonConnection } from '../testing/json-connection.ts';
import { playOut } from '../testing/play.ts';
import { CASES } from '../testing/subjects.ts';

const SEED = 'a seed that no seat may learn';

/** A host with a presenter for each seat, bots' seats too, each behind a connection of its own. */
function table(game, options) {
  const host = openHost(game, Match.start(game, options, SEED).record);
  const screens = host.record.options.players.map((_, seat) => {
    const connection = new JsonConnection(host, seat);
    const presenter = new Presenter(game, connection);
    const told = [];
    presenter.subscribe((played) => played && told.push(played.text));
    return { connection, presenter, told };
  });
  const deliver = () => {
    // The first round carries requests to the host, and the second its answers to every seat.
    for (const { connection } of [...screens, ...screens]) connection.deliver();
  };
  const send = (seat, move) => {
    screens[seat].connection.send({ type: 'move', move });
    deliver();
  };
  /** Makes a move as whoever it belongs to: time, a bot, or the seat in turn. */
  const make = (move) => {
    while (host.think());
    if (host.skipWait()) deliver();
    else send(host.turn, move);
  };
  return { host, screens, deliver, send, make };
}

describe.each(CASES)('%s, through JSON', (_, subject, options) => {
  const { game } = subject;
  const local = playOut(subject, options, SEED);
  const { moves } = local.record;

  it('shows each seat what a match in one process shows it', () => {
    const { host, screens, make } = table(game, options);
    const { steps } = replay(game, local.record);
    const still = () => undefined;
    moves.forEach((move, index) => {
      make(move);
      const { state, events } = steps[index + 1];
      screens.forEach(({ presenter, told }, seat) => {
        const view = game.rules.view(state, seat);
        const scene = (shown) => game.scene(shown, game.controls.settle(shown), still);
        expect(presenter.view).toEqual(view);
        expect(scene(presenter.view)).toEqual(scene(view));
        expect(told[index]).toBe(
          events
            .map((event) => game.narrate(event, view))
            .filter(Boolean)
            .join(' '),
        );
      });
    });
    expect(host.record).toEqual(local.record);
    for (const { presenter } of screens) expect(presenter.outcome).toEqual(local.outcome);
  });

  it('sends no seat the seed or a sentence', () => {
    const { screens, make } = table(game, options);
    moves.forEach(make);
    const received = screens.flatMap(({ connection }) => connection.received).join('\n');
    expect(received).not.toContain(SEED);
    expect(received).not.toMatch(/[.!?]"/);
  });

  it("refuses another seat's move and a move of time", () => {
    const { host, screens, send, make } = table(game, options);
    const rules = hostedRules(game);
    const { steps } = replay(game, local.record);
    moves.forEach((move, index) => {
      const { state } = steps[index];
      const forbidden = screens.flatMap((_, seat) => {
        const own = !host.botsTurn && host.movers(move).includes(seat);
        const interrupt = rules.interrupt?.(state, 'return');
        return [...(own ? [] : [move]), ...(interrupt ? [interrupt] : [])].map((each) => [seat, each]);
      });
      for (const [seat, each] of forbidden) {
        send(seat, each);
        expect(JSON.parse(screens[seat].connection.received.at(-1)).reason.code).toMatch(
          /^(other-seats-move|move-of-time|bots-turn)$/,
        );
      }
      // While a seat must choose, no other may.
      if (host.turn !== undefined) expect(host.movers(move)).toEqual([host.turn]);
      expect(host.record.moves).toHaveLength(index);
      make(move);
    });
  });

  it('stays in step under random intents from every seat', () => {
    const { host, screens, deliver } = table(game, options);
    const random = Random.fromSeed('intents');
    for (let count = 0; count < 300; count++) {
      const { presenter } = random.pick(screens);
      presenter.dispatch(subject.intent(random));
      presenter.press(random.pick(['Enter', 'ArrowLeft', 'ArrowUp', 'r', 'g', 'h', 'u']));
      host.advance(random.below(500));
      if (random.below(3)) deliver();
    }
    deliver();
    const { state } = replay(game, host.record).steps.at(-1);
    expect(screens.map(({ presenter }) => presenter.view)).toEqual(
      screens.map((_, seat) => game.rules.view(state, seat)),
    );
    expect([host.record.moves.length > 0, host.record.assisted]).toEqual([true, false]);
  });
});
