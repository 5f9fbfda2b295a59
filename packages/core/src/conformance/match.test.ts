import { describe, expect, it } from 'vitest';
import { Random } from '../common/random.ts';
import { Match } from '../match/match.ts';
import { replay } from '../match/record.ts';
import { playOut, snapshot, step } from '../testing/play.ts';
import { CASES } from '../testing/subjects.ts';

const KEYS = [
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'Enter',
  'Enter',
  'Backspace',
  ...' rgbyqwe1236fncutZ€',
  'constructor',
];
const SEEDS = ['a', 'b', '種'];
const still = () => undefined;

describe.each(CASES)('%s', (_, subject, options) => {
  const { game } = subject;
  const { rules } = game;

  it('ends under random play, with a standing for each seat', () => {
    for (const seed of SEEDS) {
      const match = playOut(subject, options, seed);
      expect(match.outcome.standings).toHaveLength(match.options.players.length);
      expect(match.outcome.standings.map(({ place }) => place)).toContain(1);
      expect(match.play(match.record.moves.at(-1))).toHaveProperty('refused');
    }
  });

  it('reaches the same state from the same seed and moves', () => {
    const [one, other] = [playOut(subject, options, 'a'), playOut(subject, options, 'a')];
    expect(replay(game, one.record).steps).toEqual(replay(game, other.record).steps);
    expect(replay(game, playOut(subject, options, 'b').record).steps).not.toEqual(
      replay(game, one.record).steps,
    );
  });

  it('never changes its inputs', () => {
    const { record, steps } = replay(game, playOut(subject, options, 'a').record);
    record.moves.forEach((move, index) => {
      const { state } = steps[index];
      const before = JSON.stringify([state, move]);
      rules.apply(state, move);
      const view = rules.view(state, 0);
      game.scene(view, game.controls.settle(view), still);
      expect(JSON.stringify([state, move])).toBe(before);
    });
  });

  it('round-trips its record at any move', () => {
    const match = Match.start(game, options, 'a');
    const random = Random.fromSeed('a');
    while (!match.outcome) {
      step(match, subject, random);
      const loaded = Match.load(game, JSON.stringify(match.record));
      expect([loaded.record, loaded.view, loaded.outcome]).toEqual([match.record, match.view, match.outcome]);
    }
  });

  it('comes to the same after one long advance as after many short ones', () => {
    for (let moves = 0; moves < 8; moves++) {
      const [long, short] = [playOut(subject, options, 'a', moves), playOut(subject, options, 'a', moves)];
      long.advance(7000);
      for (let ticks = 0; ticks < 1000; ticks++) short.advance(7);
      expect(snapshot(short)).toEqual(snapshot(long));
    }
  });

  it('equals a fresh game after a restart at any moment', () => {
    const fresh = Match.start(game, options, 'a');
    fresh.advance(60_000);
    for (let moves = 0; moves < 8; moves++) {
      const match = playOut(subject, options, 'a', moves);
      match.press('ArrowRight');
      match.advance(150);
      match.restart();
      match.advance(60_000);
      expect(snapshot(match)).toEqual(snapshot(fresh));
    }
  });

  it('never throws for random intents, keys and ticks', () => {
    for (const seed of SEEDS) {
      const match = Match.start(game, options, seed);
      const random = Random.fromSeed(seed);
      for (let count = 0; count < 400; count++) {
        match.dispatch(subject.intent(random));
        match.press(random.pick(KEYS));
        match.advance(random.below(500));
        expect(match.scene.status).not.toMatch(/^$|undefined|NaN/);
      }
      expect(Match.load(game, match.record).view).toEqual(match.view);
    }
  });

  it('refuses a record with a junk move, and says which', () => {
    const { record } = playOut(subject, options, 'a', 2);
    const choices = playOut(subject, options, 'a').record.moves.filter(
      (move) => Object.keys(move).length > 1,
    );
    const bare = [...new Set(choices.map(({ type }) => type))].map((type) => ({ type }));
    for (const junk of [null, 7, {}, { type: 'nope' }, ...bare]) {
      expect(() => Match.load(game, { ...record, moves: [...record.moves, junk] })).toThrow(
        /^Move 3 of the record/,
      );
    }
  });
});
