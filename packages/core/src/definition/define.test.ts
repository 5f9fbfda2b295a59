import { expect, it } from 'vitest';
import { pairs } from '../games/pairs/game.ts';
import { remember } from '../games/remember/game.ts';
import { starblind } from '../games/starblind/game.ts';
import { Match } from '../match/match.ts';
import { hostedRules } from './define.ts';

it('gives a host codes and values, and everyone else sentences', () => {
  const state = starblind.rules.setup({ stars: 4, colors: 6, limit: 0, players: [] }, 's');
  const move = { type: 'guess', code: 'RG' };
  expect([hostedRules(starblind), starblind.rules].map((rules) => rules.apply(state, move))).toEqual([
    { refused: { code: 'wrong-length', stars: 4, given: 2 } },
    { refused: 'A code has 4 stars, not 2.' },
  ]);
});

it('plays a copy of a game by the rules and the sentences of the copy', () => {
  const { rules } = starblind;
  const copy = {
    ...starblind,
    id: 'no-red',
    narrate: () => 'Noted.',
    rules: {
      ...rules,
      apply: (state, move) => (move.code.includes('R') ? { refused: 'No red.' } : rules.apply(state, move)),
      outcome: (state, ms) => rules.outcome(state, ms) && { ...rules.outcome(state, ms), headline: 'Done.' },
    },
  };
  const match = Match.start(copy, { secret: 'GGGG' }, 's');
  const told = [];
  match.subscribe((played) => told.push(played?.text ?? match.notice));
  for (const key of [...'rrrr', 'Enter']) match.press(key);
  match.play({ type: 'guess', code: 'GGGG' });
  expect([told.slice(-2), match.outcome.headline, match.record.game]).toEqual([
    ['No red.', 'Noted.'],
    'Done.',
    'no-red',
  ]);
});

it('plays rules that are the methods of an object', () => {
  class Counting {
    limit = 1;
    setup = () => ({ count: 0 });
    view = (state) => state;
    turn = () => 0;
    outcome = () => undefined;
    apply({ count }) {
      return count < this.limit ? { state: { count: count + 1 }, events: [] } : { refused: 'Enough.' };
    }
  }
  const match = Match.start({ ...pairs, rules: new Counting() }, {}, 's');
  expect([1, 2].map(() => match.play({ type: 'add' }))).toEqual([undefined, { refused: 'Enough.' }]);
});

it("lets the owner of a match feed it a record's moves, those of time too", () => {
  const match = Match.start(remember, {}, 's');
  expect(['listen', 'show', 'listen', 'redeal'].map((type) => match.play({ type }))).toEqual([
    { refused: '"listen" can\'t come now.' },
    undefined,
    undefined,
    undefined,
  ]);
});
