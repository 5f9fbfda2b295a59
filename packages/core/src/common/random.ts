/**
 * The seeded generator, sfc32. Stored games hold a seed and not a deal,
 * so the numbers that a seed gives may never change.
 */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private counter: number;

  private constructor(a: number, b: number, c: number, counter: number) {
    this.a = a;
    this.b = b;
    this.c = c;
    this.counter = counter;
  }

  /** The same text always gives the same stream. */
  static fromSeed(seed: string): Random {
    const random = new Random(0x243f6a88, 0x13198a2e, 0x03707344, 1);
    const text = seed.normalize();
    for (let index = 0; index < text.length; index++) {
      random.a ^= Math.imul(text.charCodeAt(index) + 1, 0x9e3779b1);
      random.step();
    }
    return random.stir();
  }

  /** An independent stream for each label. This one does not advance. */
  fork(label: number): Random {
    return new Random(this.a ^ Math.imul(label + 1, 0x9e3779b1), this.b, this.c, this.counter).stir();
  }

  clone(): Random {
    return new Random(this.a, this.b, this.c, this.counter);
  }

  /** A number in [0, 1). */
  next(): number {
    return (this.step() >>> 0) / 2 ** 32;
  }

  /** A whole number in [0, count). */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.below(rest.length), 1));
  }

  private step(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result;
  }

  /** Spreads a small difference between two seeds over the whole state. */
  private stir(): Random {
    for (let round = 0; round < 12; round++) this.step();
    return this;
  }
}

/** A fresh seed that is easy to read out, such as `bako-tumi-resa`, from a source of numbers in [0, 1). */
export function inventSeed(random: () => number): string {
  const letter = (letters: string): string => letters.charAt(random() * letters.length);
  return 'cvcv-cvcv-cvcv'.replace(/\w/g, (kind) => letter(kind === 'c' ? 'bdfghklmnprstvz' : 'aeiou'));
}

/** Sixteen hexadecimal digits that stand for a text in a key or a file name. Stored keys hold them, so they may never change. */
export function fingerprint(text: string): string {
  const random = Random.fromSeed(text);
  const half = (): string =>
    random
      .below(2 ** 32)
      .toString(16)
      .padStart(8, '0');
  return half() + half();
}
