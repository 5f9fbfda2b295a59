import { expect, it } from 'vitest';
import {
  delay,
  easeIn,
  easeInOut,
  easeOut,
  fadeOut,
  linear,
  mixColor,
  mixPoint,
  parallel,
  sequence,
  stagger,
  timer,
  tween,
} from './index.ts';

const ramp = tween({ from: 0, to: 10, duration: 100 });
const at = (clip, ...times) => times.map((time) => clip.sample(time));

it('holds its ends outside its duration', () => {
  expect(at(ramp, -5, 0, 50, 100, 500)).toEqual([0, 0, 5, 10, 10]);
  expect(at(timer(0), -1, 0)).toEqual([0, 1]);
});

it('tweens colours and points', () => {
  expect(tween({ from: '#000000', to: '#ff0010', duration: 2, mix: mixColor }).sample(1)).toBe('#800008');
  expect(tween({ from: { x: 0, y: 4 }, to: { x: 2, y: 0 }, duration: 2, mix: mixPoint }).sample(1)).toEqual({
    x: 1,
    y: 2,
  });
});

it.each(Object.entries({ linear, easeIn, easeOut, easeInOut }))('%s rises from 0 to 1', (_, easing) => {
  const values = [0, 0.25, 0.5, 0.75, 1].map(easing);
  expect([values[0], values[4]]).toEqual([0, 1]);
  expect(values).toEqual(values.toSorted());
});

it('composes', () => {
  expect(at(delay(50, ramp), 50, 100, 150)).toEqual([0, 5, 10]);
  expect(at(sequence(ramp, ramp, delay(100, ramp)), 50, 150, 250, 350)).toEqual([5, 5, 0, 5]);
  expect(parallel(ramp, timer(200)).sample(100)).toEqual([10, 0.5]);
  const wave = stagger(20, [ramp, ramp, ramp]);
  expect([wave.duration, wave.sample(50)]).toEqual([140, [5, 3, 1]]);
});

it('fades out after rising and holding', () => {
  expect(at(fadeOut({ rise: 10, hold: 20, fall: 40 }), 0, 10, 30, 50, 70)).toEqual([0, 1, 1, 0.5, 0]);
});

it('names a bad time or colour', () => {
  expect(() => timer(-1)).toThrow('not -1');
  expect(() => delay(Number.NaN, ramp)).toThrow('not NaN');
  expect(() => mixColor('red', '#000000', 0)).toThrow('not red');
});
