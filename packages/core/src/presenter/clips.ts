import type { Clip, Motion } from '../definition/animation.ts';

/** The clips that are playing, each at its own age. */
export class ClipPlayer {
  #running: { clip: Clip; age: number }[] = [];

  get playing(): boolean {
    return this.#running.length > 0;
  }

  readonly motion: Motion = (key) => {
    const found = this.#running.findLast(({ clip }) => clip.key === key);
    return found?.clip.timeline.sample(found.age);
  };

  start(clips: readonly Clip[]): void {
    this.#running.push(...clips.map((clip) => ({ clip, age: 0 })));
  }

  advance(ms: number): void {
    for (const running of this.#running) running.age += ms;
    this.#running = this.#running.filter(({ clip, age }) => age < clip.timeline.duration);
  }

  skipDecoration(): void {
    this.#running = this.#running.filter(({ clip }) => clip.essential);
  }

  clear(): void {
    this.#running = [];
  }
}
