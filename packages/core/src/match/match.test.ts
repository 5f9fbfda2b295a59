import { describe, expect, it, vi } from 'vitest';
import { ingenious } from '../games/ingenious/game.ts';
import { strategyBot } from '../games/ingenious/strategy/runner.ts';
import { pairs } from '../games/pairs/game.ts';
import { remember } from '../games/remember/game.ts';
import { starblind } from '../games/starblind/game.ts';
import { Match } from './match.ts';

const withBot = (strategy) =>
  Match.start(ingenious, { players: 'bot:mine,A' }, 's', { bot: () => strategyBot(strategy) });

describe('time', () => {
  it('needs no waking while nothing moves, and once a second for a clock', () => {
    expect(Match.start(ingenious, {}, 's').wakeInMs).toBeUndefined();
    const match = Match.start(pairs, {}, 's');
    match.advance(1300);
    expect(match.wakeInMs).toBe(700);
  });

  it('stands still in a pause', () => {
    const match = Match.start(pairs, {}, 's');
    match.pause();
    match.advance(5000);
    match.press('Enter');
    expect([match.elapsedMs, match.wakeInMs, match.record.moves]).toEqual([0, undefined, []]);
  });

  it('drops decoration, and only that, for reduced motion', () => {
    const cards = Match.start(pairs, {}, 's', { reducedMotion: true });
    cards.press('Enter');
    const tiles = Match.start(remember, {}, 's', { reducedMotion: true });
    tiles.skipWait();
    expect([cards.animating, tiles.animating]).toEqual([false, true]);
  });
});

describe('bots', () => {
  it('think in slices, while input goes on', () => {
    const match = Match.start(ingenious, { players: 'bot:expert,A' }, 's');
    match.advance(5000);
    match.press('3');
    expect([match.thinking, match.wakeInMs, match.scene.selected]).toEqual([true, 0, 2]);
    let slices = 0;
    while (match.think()) slices++;
    match.advance(0);
    expect(slices).toBeGreaterThan(10);
    expect(match.view.placements).toHaveLength(1);
  });

  it('may answer later, and wake the match when they do', async () => {
    const match = withBot({ place: async (view) => view.legalPlacements()[0] });
    await new Promise((resolve) => match.subscribe(resolve));
    match.think();
    match.advance(900);
    expect(match.view.placements).toHaveLength(1);
  });

  it.each([
    { place: () => new Promise(() => {}) },
    { place() {}, ponder: () => ({ next: () => ({ done: false }) }) },
  ])('forfeit when they never answer: %#', (strategy) => {
    const match = withBot(strategy);
    match.advance(10_000);
    expect(match.view.seats[0].forfeit).toBe('It gave no answer within 10000 ms.');
    expect(match.outcome.headline).toBe('A wins!');
  });

  it('are stopped by a restart and by closing', () => {
    const stop = vi.fn();
    const match = Match.start(pairs, { players: 'A,bot:x' }, 's', { bot: () => ({ think: vi.fn(), stop }) });
    match.restart();
    match.close();
    expect(stop).toHaveBeenCalledTimes(2);
  });

  it('must exist', () => {
    expect(() => Match.start(pairs, { players: 'bot:wise' }, 's')).toThrow(
      'There is no bot "wise". Choose forgetful, sharp, perfect or master.',
    );
  });
});

describe('help', () => {
  it('takes back a move with the reply to it', () => {
    const match = Match.start(ingenious, {}, 's');
    const fresh = match.view;
    match.press('Enter');
    match.advance(2000);
    expect(match.view.placements).toHaveLength(2);
    match.press('u');
    expect([match.view, match.record.assisted]).toEqual([fresh, true]);
  });

  it('plays the hint when Enter comes before it has', () => {
    const [hasty, patient] = [Match.start(ingenious, {}, 's'), Match.start(ingenious, {}, 's')];
    for (const match of [hasty, patient]) match.press('h');
    while (patient.think());
    for (const match of [hasty, patient]) match.press('Enter');
    expect(hasty.record).toEqual(patient.record);
  });

  it('sets the controls up for a hint', () => {
    const match = Match.start(starblind, {}, 's');
    match.press('h');
    expect(match.notice).toBe('Hint: try RRGG.');
    match.press('Enter');
    expect(match.record).toMatchObject({ assisted: true, moves: [{ code: 'RRGG' }] });
  });
});

it.each([
  ['{"format":1', 'not valid JSON'],
  ['[]', 'not a Noggin record'],
  [{ format: 2 }, 'has format 2'],
  [{ format: 1, game: 'pairs' }, 'a record of "pairs", not of StarBlind'],
  [{ format: 1, game: 'starblind', options: {}, seed: 1, moves: [] }, 'needs options, a seed'],
])('names what is wrong with the record %j', (record, message) => {
  expect(() => Match.load(starblind, record)).toThrow(message);
});

it('refuses a record or a name past its limit', () => {
  const record = { format: 1, game: 'starblind', options: {}, seed: '', moves: Array(100_001).fill({}) };
  expect(() => Match.load(starblind, record)).toThrow('at most 100,000 moves');
  expect(() => Match.load(starblind, ' '.repeat(17e6))).toThrow('larger than 16 MB');
  expect(() => Match.start(starblind, { name: 'ä'.repeat(5e6) }, 's')).toThrow('at most 24 characters');
});

it.each([
  [starblind, { secret: 'BBBB' }, [{ type: 'guess', code: 'RRRR' }]],
  [pairs, { players: 1 }, [{ type: 'flip', card: 0 }, { type: 'flip', card: 1 }, { type: 'close' }]],
])('opens a record of the greatest length: %#', (game, options, round) => {
  const moves = Array(99_999 / round.length)
    .fill(round)
    .flat();
  expect(Match.load(game, { format: 1, game: game.id, options, seed: 's', moves }).record.moves).toHaveLength(
    99_999,
  );
});
