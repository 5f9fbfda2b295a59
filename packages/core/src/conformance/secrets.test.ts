import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { hostedRules } from '../definition/define.ts';
import { Host } from '../host/host.ts';
import { replay } from '../match/record.ts';
import { JsonConnection } from '../testing/json-connection.ts';
import { playOut } from '../testing/play.ts';
import { CASES } from '../testing/subjects.ts';

/** The texts that a seat receives from a host in this state: its view and, after any move, the move's events and the next view. */
function received(rules, record, state, seat, move) {
  const host = new Host(
    { rules, bot: () => undefined },
    { record: { ...record, moves: [] }, steps: [{ state, events: [] }] },
  );
  const connection = new JsonConnection(host, seat);
  connection.open(() => {});
  if (move && host.playForTime(move)) throw new Error('The changed secret made the move illegal.');
  return connection.received.join('\n');
}

/** For each seat, how many positions and moves were tried with other secrets, and how many of those it could tell apart. */
function audit(rules, subject, options, what) {
  const games = ['a', 'b'].map((seed) => replay(subject.game, playOut(subject, options, seed).record));
  return games[0].record.options.players.map((_, seat) => {
    const trials = games.flatMap(({ record, steps }) =>
      record.moves.flatMap((next, index) => {
        const { state } = steps[index];
        const move = what === 'events' ? next : undefined;
        const changed = subject.changeSecret(state, seat, move);
        if (!changed || JSON.stringify(changed) === JSON.stringify(state)) return [];
        return received(rules, record, changed, seat, move) !== received(rules, record, state, seat, move);
      }),
    );
    return { tried: trials.length, leaks: trials.filter(Boolean).length };
  });
}

describe.each(CASES.filter(([, subject]) => subject.changeSecret))('%s', (_, subject, options) => {
  const rules = hostedRules(subject.game);

  it.each(['views', 'events'])("sends every seat the same %s when only another's secret differs", (what) => {
    for (const { tried, leaks } of audit(rules, subject, options, what)) {
      expect(tried).toBeGreaterThan(0);
      expect(leaks).toBe(0);
    }
  });

  it('would be caught telling a secret in a view or an event', () => {
    const inView = { ...rules, view: (state, seat) => ({ ...rules.view(state, seat), state }) };
    const inEvent = {
      ...rules,
      apply: (state, move) => ({ ...rules.apply(state, move), events: [{ type: 'leak', state }] }),
    };
    const seats = [
      ...audit(inView, subject, options, 'views'),
      ...audit(inEvent, subject, options, 'events'),
    ];
    for (const { tried, leaks } of seats) expect(leaks).toBe(tried);
  });
});

it('audits every game but those whose views show the whole state', () => {
  const hiding = CASES.filter(([, subject, options]) => {
    const { game } = subject;
    const { record, steps } = replay(game, playOut(subject, options, 'a').record);
    const hides = (state, seat) => !isDeepStrictEqual(game.rules.view(state, seat), state);
    return steps.some(({ state }) => record.options.players.some((_, seat) => hides(state, seat)));
  });
  expect(hiding.filter(([, subject]) => !subject.changeSecret).map(([name]) => name)).toEqual([]);
});
