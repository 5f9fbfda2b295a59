// What a game from outside may do, and none of the catalog's does.
import { expect, it } from 'vitest';
import { defineGame, InputError, Match } from '../index.ts';

/** Each seat adds one in turn, and loses its turn to time after a second. */
function counting(changes = {}) {
  return defineGame({
    id: 'counting',
    words: { refusals: {} },
    settings: [{ key: 'level', fallback: 'Easy', values: ['Easy', 'Hard'] }],
    seating: { min: 2, max: 2, usual: 2, bots: ['adder'] },
    undoable: true,
    rules: {
      setup: () => ({ turn: 0 }),
      apply: ({ turn }, { type }) =>
        type === 'odd' ? { refused: { code: 'unworded' } } : { state: { turn: 1 - turn }, events: [] },
      view: (state) => state,
      turn: ({ turn }) => turn,
      movers: ({ turn }, { type }) => (type === 'timeout' ? [] : [turn]),
      timed: () => ({ afterMs: 1000, move: { type: 'timeout' } }),
      outcome: () => undefined,
    },
    controls: { settle: () => ({}) },
    scene: () => ({ status: '' }),
    ...changes,
  });
}

const againstBot = (think) =>
  Match.start(counting({ bot: () => ({ think }) }), { players: 'bot:adder,A' }, 's');

it("doesn't take a move of time in a person's turn for that person's choice", () => {
  const match = Match.start(counting(), {}, 's');
  match.advance(1000);
  expect(match.begun).toBe(false);
  match.play({ type: 'add' });
  match.advance(1000);
  match.undo();
  expect(match.record.moves).toEqual([{ type: 'timeout' }]);
});

it('lets no bot move for time', () => {
  expect(() => againstBot(() => ({ type: 'timeout' })).skipWait()).toThrow("is not its seat's move");
});

it("takes a bot's move that has a field named next", () => {
  const match = againstBot(() => ({ type: 'add', next: 1 }));
  match.skipWait();
  expect(match.record.moves).toEqual([{ type: 'add', next: 1 }]);
});

it("throws a bot's broken promise from think, where it can be caught", async () => {
  const match = againstBot(() => Promise.reject(new Error('lost')));
  await new Promise((resolve) => match.subscribe(resolve));
  expect(() => match.think()).toThrow('lost');
});

it('keeps a move as it was when it was played', () => {
  const match = Match.start(counting(), {}, 's');
  const move = { type: 'add' };
  match.play(move);
  move.type = 'odd';
  expect(match.record.moves).toEqual([{ type: 'add' }]);
});

it("reads a setting's capitals in any case, and from its own record", () => {
  const { record } = Match.start(counting(), { level: 'hard' }, 's');
  expect(Match.load(counting(), record).options.level).toBe('Hard');
});

it('names a bad seed, a move that is none, and a code without words', () => {
  const match = Match.start(counting(), {}, 's');
  expect(() => Match.start(counting(), {}, 7)).toThrow(new InputError('A seed must be text, not 7.'));
  expect(match.play(null)).toEqual({ refused: 'This game has no such move.' });
  expect(() => match.play({ type: 'odd' })).toThrow('no sentence for the refusal {"code":"unworded"}');
});
