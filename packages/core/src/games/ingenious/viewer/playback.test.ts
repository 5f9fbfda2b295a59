import { expect, it } from 'vitest';
import { testEnvironment } from '../../../testing/environment.ts';
import { playOut } from '../../../testing/play.ts';
import { SUBJECTS } from '../../../testing/subjects.ts';
import { framesOfRecord, framesOfState, stateOfFrame } from './frames.ts';
import { Playback } from './playback.ts';

const FRAMES = framesOfRecord(playOut(SUBJECTS[3], {}, 's').record);

function watch(frames) {
  const environment = testEnvironment();
  return {
    environment,
    playback: new Playback({ clock: environment.clock, reducedMotion: false, changed() {} }, frames, 'first'),
  };
}

it('plays to the end at its speed, and then rests', () => {
  const { environment, playback } = watch(FRAMES);
  playback.setSpeed(2);
  playback.toggle();
  environment.pass(1500);
  expect(playback.scene.index).toBe(3);
  environment.pass(60_000);
  expect([playback.scene.frame.caption, playback.scene.playing, environment.timers.size]).toEqual([
    expect.stringContaining('wins!'),
    false,
    0,
  ]);
});

it('animates a step forward, and not a jump', () => {
  const { playback } = watch(FRAMES);
  expect([1, 5].map((index) => playback.seek(index) ?? playback.scene.board.landing)).toEqual([0, 1]);
});

it('waits for the next move of a game that is still being played', () => {
  const { environment, playback } = watch(FRAMES.slice(0, 1));
  playback.toggle();
  environment.pass(5000);
  playback.append(FRAMES.slice(1, 2));
  environment.pass(100);
  expect(playback.scene).toMatchObject({ index: 1, playing: true });
});

it("steps through a state's placements, and ends on the state itself", () => {
  const state = stateOfFrame(FRAMES[9]);
  const frames = framesOfState(state);
  expect([frames.length, stateOfFrame(frames.at(-1))]).toEqual([state.placements.length + 1, state]);
  expect(frames.at(-1).event.lines).toEqual(FRAMES[9].event.lines);
});

it("shows a state's score and hand only with its last position", () => {
  const { playback } = watch(framesOfState(stateOfFrame(FRAMES[2])));
  expect([0, 1, 2].map((index) => playback.seek(index) ?? playback.scene.seats.length)).toEqual([0, 0, 1]);
});
