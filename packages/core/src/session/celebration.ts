import { Random } from '../common/random.ts';
import { range } from '../common/values.ts';
import { easeOut } from '../timeline/easing.ts';
import { delay, fadeOut, parallel, stagger, type Timeline, timer, tween } from '../timeline/timeline.ts';

const TONES = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'] as const;
const PIECES = 90;
const GAP_MS = 6;
/** The winning move is seen first. */
const LEAD_MS = 400;
const FLIGHT_MS = 2600;
const FADE_MS = 500;

/** One piece at one moment. */
export interface Confetti {
  /** From 0, at the left and the top of the screen, to 1. It may fly beyond them. */
  readonly x: number;
  readonly y: number;
  /** In degrees. */
  readonly angle: number;
  /** About 1. */
  readonly size: number;
  readonly tone: (typeof TONES)[number];
  readonly opacity: number;
}

/** Shot up from a bottom corner, a piece slows down in the air and then flutters back. */
function flight(index: number, random: Random): Timeline<Confetti> {
  const between = (low: number, high: number): number => low + ((high - low) * random.below(1001)) / 1000;
  const corner = index % 2;
  const tone = random.pick(TONES);
  const [reach, height, spin, size] = [
    between(0.02, 0.8),
    between(0.6, 1.3),
    between(-900, 900),
    between(0.7, 1.3),
  ];
  const parts = parallel<[number, number, number]>(
    tween({ from: 0, to: 1, duration: FLIGHT_MS / 2.5, easing: easeOut }),
    timer(FLIGHT_MS),
    fadeOut({ rise: 1, hold: FLIGHT_MS - FADE_MS, fall: FADE_MS }),
  );
  return {
    duration: parts.duration,
    sample(time) {
      const [thrown, fallen, opacity] = parts.sample(time);
      const across = reach * thrown + 0.02 * fallen * Math.sin(spin + 12 * fallen);
      const y = 1 - height * thrown + 0.85 * fallen ** 1.5;
      return { x: corner ? 1 - across : across, y, angle: spin * fallen, size, tone, opacity };
    },
  };
}

/** The confetti of a win, for as long as it flies. */
export class Celebration {
  #timeline: Timeline<Confetti[]> | undefined;
  #ageMs = 0;

  get playing(): boolean {
    return this.#timeline !== undefined;
  }

  get confetti(): readonly Confetti[] {
    return this.#timeline?.sample(this.#ageMs).filter(({ opacity }) => opacity > 0) ?? [];
  }

  start(): void {
    const random = Random.fromSeed('confetti');
    const flights = range(1, PIECES).map((index) => flight(index, random));
    this.#timeline = delay(LEAD_MS, stagger(GAP_MS, flights));
    this.#ageMs = 0;
  }

  advance(ms: number): void {
    this.#ageMs += ms;
    if (this.#ageMs >= (this.#timeline?.duration ?? 0)) this.stop();
  }

  stop(): void {
    this.#timeline = undefined;
  }
}
