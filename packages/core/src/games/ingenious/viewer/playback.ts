import { clamp } from '../../../common/values.ts';
import { ClipPlayer } from '../../../presenter/clips.ts';
import type { Clock } from '../../../session/clock.ts';
import { Driver } from '../../../session/driver.ts';
import { animate } from '../animation.ts';
import { animatedBoard, animatedSeat } from '../scene.ts';
import type { BoardScene, SeatScene } from '../scene-types.ts';
import type { Frame, FrameSeat } from './frames.ts';

/** How long each position stays at normal speed. */
const STEP_MS = 1100;

export interface PlaybackScene {
  readonly frame: Frame;
  readonly board: BoardScene;
  /** None where the scores and hands are not known. */
  readonly seats: readonly (SeatScene & Pick<FrameSeat, 'hand'>)[];
  readonly index: number;
  readonly last: number;
  readonly playing: boolean;
  readonly speed: number;
}

export interface PlaybackEnvironment {
  readonly clock: Clock;
  readonly reducedMotion: boolean;
  /** There is something new to draw. */
  changed(): void;
}

/** Steps or plays through frames, as a video player does. */
export class Playback {
  readonly #environment: PlaybackEnvironment;
  readonly #driver: Driver;
  readonly #clips = new ClipPlayer();
  #frames: readonly Frame[];
  #index: number;
  #playing = false;
  #speed = 1;
  #sinceStepMs = 0;

  constructor(environment: PlaybackEnvironment, frames: readonly Frame[], start: 'first' | 'last') {
    this.#environment = environment;
    this.#frames = frames;
    this.#index = start === 'first' ? 0 : this.#last;
    this.#driver = new Driver(environment.clock, {
      advance: (ms) => this.#advance(ms * this.#speed),
      wakeInMs: () => {
        if (this.#clips.playing) return 0;
        return this.#playing && this.#index < this.#last
          ? Math.max(0, STEP_MS - this.#sinceStepMs) / this.#speed
          : undefined;
      },
      changed: () => environment.changed(),
    });
  }

  get scene(): PlaybackScene {
    const frame = this.#frames[this.#index] as Frame;
    const { motion } = this.#clips;
    return {
      frame,
      board: { ...animatedBoard(frame.players, frame.placements, motion), preview: frame.preview },
      seats: (frame.seatsUnknown ? [] : frame.seats).map((seat, index) => ({
        ...animatedSeat(seat, index, frame.turn, motion),
        hand: seat.hand,
      })),
      index: this.#index,
      last: this.#last,
      playing: this.#playing,
      speed: this.#speed,
    };
  }

  seek(index: number): void {
    this.#driver.act(() => {
      this.#playing = false;
      this.#goTo(index);
    });
  }

  /** Plays, from the start if the end is showing, or pauses. */
  toggle(): void {
    this.#driver.act(() => {
      this.#playing = !this.#playing;
      if (this.#playing && this.#index === this.#last && !this.#awaitsMore) this.#goTo(0);
      this.#sinceStepMs = STEP_MS / 2;
    });
  }

  setSpeed(speed: number): void {
    this.#driver.act(() => {
      this.#speed = speed;
    });
  }

  /** Adds the next positions of a game that is still being played. */
  append(frames: readonly Frame[]): void {
    this.#driver.act(() => {
      this.#frames = [...this.#frames, ...frames];
    });
  }

  /** Pauses and leaves no timer running. */
  stop(): void {
    this.seek(this.#index);
  }

  get #last(): number {
    return this.#frames.length - 1;
  }

  /** The frames are of a game, not of a state, and that game has not ended. */
  get #awaitsMore(): boolean {
    const { seats, turn } = this.#frames[this.#last] as Frame;
    return seats.length > 1 && turn !== undefined;
  }

  #advance(ms: number): void {
    this.#clips.advance(ms);
    this.#sinceStepMs += ms;
    if (!this.#playing || this.#sinceStepMs < STEP_MS || this.#index === this.#last) return;
    this.#goTo(this.#index + 1);
    this.#playing = this.#index < this.#last || this.#awaitsMore;
  }

  #goTo(wanted: number): void {
    const index = clamp(wanted, 0, this.#last);
    const event = this.#frames[index]?.event;
    this.#clips.clear();
    if (event && index === this.#index + 1 && !this.#environment.reducedMotion)
      this.#clips.start(animate(event));
    this.#index = index;
    this.#sinceStepMs = 0;
  }
}
