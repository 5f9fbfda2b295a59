import { type Motion, still } from '../../../definition/animation.ts';
import { type Start, Stepper, type ViewerEnvironment } from '../../../viewer/stepper.ts';
import { animate } from '../animation.ts';
import { animatedBoard, animatedSeat } from '../scene.ts';
import type { BoardScene, SeatScene } from '../scene-types.ts';
import type { Frame, FrameSeat } from './frames.ts';

export interface FrameScene {
  readonly frame: Frame;
  readonly board: BoardScene;
  /** None where the scores and hands are not known. */
  readonly seats: readonly (SeatScene & Pick<FrameSeat, 'hand'>)[];
}

export interface PlaybackScene extends FrameScene {
  readonly index: number;
  readonly last: number;
  readonly playing: boolean;
  readonly speed: number;
}

export function frameScene(frame: Frame, motion: Motion = still): FrameScene {
  const { players, placements, preview, played } = frame;
  return {
    frame,
    board: { ...animatedBoard(players, placements, motion), preview, played },
    seats: (frame.seatsUnknown ? [] : frame.seats).map((seat, number) => ({
      ...animatedSeat(seat, number, frame.turn, motion),
      hand: seat.hand,
    })),
  };
}

/** Steps or plays through frames, which may be of a state, of a record, or of a game that is still being played. */
export class Playback {
  readonly #stepper: Stepper;
  #frames: readonly Frame[];

  constructor(environment: ViewerEnvironment, frames: readonly Frame[], start: Start) {
    this.#frames = frames;
    this.#stepper = new Stepper(
      environment,
      {
        last: () => this.#last,
        clips: (index) => {
          const event = this.#frames[index]?.event;
          return event ? animate(event) : [];
        },
        awaitsMore: () => this.#awaitsMore,
      },
      start,
    );
  }

  get scene(): PlaybackScene {
    const { index, motion, playing, speed } = this.#stepper;
    return { ...frameScene(this.#frames[index] as Frame, motion), index, last: this.#last, playing, speed };
  }

  seek(index: number): void {
    this.#stepper.seek(index);
  }

  /** Plays, from the start if the end is showing, or pauses. */
  toggle(): void {
    this.#stepper.toggle();
  }

  setSpeed(speed: number): void {
    this.#stepper.setSpeed(speed);
  }

  /** Adds the next positions of a game that is still being played. */
  append(frames: readonly Frame[]): void {
    this.#stepper.act(() => {
      this.#frames = [...this.#frames, ...frames];
    });
  }

  /** Pauses and leaves no timer running. */
  stop(): void {
    this.seek(this.#stepper.index);
  }

  get #last(): number {
    return this.#frames.length - 1;
  }

  /** The frames are of a game, not of a state, and that game has not ended. */
  get #awaitsMore(): boolean {
    const { seats, turn } = this.#frames[this.#last] as Frame;
    return seats.length > 1 && turn !== undefined;
  }
}
