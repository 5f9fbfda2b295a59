// The fixtures were written by release 0.1.0. When a test here fails, people's saves and logs break: mend the code.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ingenious } from './games/ingenious/index.ts';
import { playGame } from './games/ingenious/referee/index.ts';
import { balanced, expert, greedy, random } from './games/ingenious/strategy/index.ts';
import { pairs } from './games/pairs/index.ts';
import { remember } from './games/remember/index.ts';
import { starblind } from './games/starblind/index.ts';
import { Match, replay } from './index.ts';

// Fields are picked by name, so that a view may gain others and any sentence may change.
const pick = (value, names) => Object.fromEntries(names.split(' ').map((name) => [name, value[name]]));
const pickEach = (values, names) => values.map((value) => pick(value, names));

const FACTS = {
  starblind: (state, view) => ({
    ...pick(view(0), 'stars colors limit'),
    secret: state.secret,
    clues: pickEach(view(0).clues, 'guess green yellow'),
  }),
  pairs: (state, view) => ({
    ...pick(view(0), 'turn turns'),
    deal: pickEach(state.deal, 'face pair twin'),
    open: view(0).open.map(({ index }) => index),
    piles: view(0).piles.map((pile) => pile.map(({ index }) => index)),
  }),
  remember: (state, view) => ({
    ...pick(view(0), 'grid phase length taps pending score lives'),
    sequence: state.sequence,
  }),
  ingenious: (_, view) => ({
    ...pick(view(0), 'rules turn phase bonus bagSize'),
    seats: view(0).seats.map((seat, index) => ({
      ...pick(seat, 'score forfeit'),
      hand: pickEach(view(index).hand, 'c0 c1'),
    })),
  }),
};

function endState(game, record) {
  const { state } = replay(game, record).steps.at(-1);
  const { outcome } = Match.load(game, record);
  return {
    ...FACTS[game.id](state, (seat) => game.rules.view(state, seat)),
    outcome: outcome && {
      standings: pickEach(outcome.standings, 'place order'),
      practice: outcome.practice ?? false,
      // Stored results name their board, so new results must go on joining it. Bots' boards are free to change.
      board: record.options.players.some(({ bot }) => bot) ? undefined : outcome.board,
    },
  };
}

function samplesOf(game) {
  return readFileSync(new URL(`fixtures/format-1/${game.id}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function isBuiltIn(game, { bot }) {
  return game.seating.bots.includes(bot);
}

describe.each([starblind, pairs, remember, ingenious])('a released record of $id', (game) => {
  it.each(samplesOf(game))('ends as it did: $about', ({ record, expected }) => {
    expect(endState(game, record)).toEqual(expected);
    expect(Match.load(game, JSON.stringify(record)).record).toMatchObject(record);
  });
});

describe.each([pairs, ingenious])('the released bots of $id', (game) => {
  const samples = samplesOf(game).filter(({ record: { options } }) => {
    const bots = options.players.filter(({ bot }) => bot);
    return bots.length && bots.every((player) => isBuiltIn(game, player));
  });

  it.each(samples)('play as they did: $about', ({ record: { options, seed, moves } }) => {
    const match = Match.start(game, options, seed);
    for (const move of moves) {
      while (match.think());
      if (!match.skipWait()) match.play(move);
    }
    expect(match.record.moves).toEqual(moves);
  });
});

describe('the referee', () => {
  const strategies = { balanced, expert, greedy, random };
  const samples = samplesOf(ingenious).filter(({ record }) =>
    record.options.players.every((player) => isBuiltIn(ingenious, player)),
  );

  it.each(samples)('plays the game that it did: $about', async ({ record: { options, seed, moves } }) => {
    const entrants = options.players.map(({ bot }) => strategies[bot]);
    const { record } = await playGame({ options, seed, entrants, timeLimitMs: 1000, now: () => 0 });
    expect(record.moves).toEqual(moves);
  });
});
