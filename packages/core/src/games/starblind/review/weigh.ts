// A guess is weighed by how many codes it leaves on average, if each possible code is as likely as any other.
import type { Random } from '../../../common/random.ts';
import { ANSWERS, compare, type PackedCode } from '../code.ts';
import type { Possible } from './possible.ts';

/** The most comparisons for which every code is tried as a guess: enough for any position of 4 stars and 8 colours. */
const EXHAUSTIVE_WORK = 4096 ** 2;
/** Beyond that, this many possible codes are tried against each other, and other guesses for as much work again. */
const SAMPLE_SIZE = 1500;

export interface BestGuess {
  readonly guess: string;
  readonly expected: number;
  /** No guess at all is better. Otherwise it is the best of those that were tried. */
  readonly proven: boolean;
}

/** How many of the codes give each answer to a guess, by the value of `compare`. */
export function groupSizes(guess: PackedCode, codes: readonly PackedCode[]): Uint32Array {
  const sizes = new Uint32Array(ANSWERS);
  for (const code of codes) {
    const answer = compare(guess, code);
    sizes[answer] = (sizes[answer] ?? 0) + 1;
  }
  return sizes;
}

/** The share of the codes that a guess leaves on average. A guess that wins leaves none. */
function shareLeft(guess: PackedCode, codes: readonly PackedCode[]): number {
  const sizes = groupSizes(guess, codes);
  const wins = sizes[compare(guess, guess)] ?? 0;
  let sum = -(wins ** 2);
  for (const size of sizes) sum += size ** 2;
  return sum / codes.length ** 2;
}

export function expectedLeft(guess: PackedCode, { codes, count }: Possible): number {
  return count * shareLeft(guess, codes);
}

function draw(codes: readonly PackedCode[], most: number, random: Random): readonly PackedCode[] {
  return codes.length <= most ? codes : Array.from({ length: most }, () => random.pick(codes));
}

/** The guess that leaves fewest, and of equals one that could be right. `all` is what was possible before any clue. */
export function* findBest(
  possible: Possible,
  all: Possible,
  random: Random,
): Generator<undefined, BestGuess> {
  const exhaustive = !all.sampled && all.count * possible.count <= EXHAUSTIVE_WORK;
  const secrets = exhaustive ? possible.codes : draw(possible.codes, SAMPLE_SIZE, random);
  const others = exhaustive ? all.codes : draw(all.codes, SAMPLE_SIZE ** 2 / secrets.length, random);
  // Nothing beats a guess that could win and that tells all the other codes apart.
  const ideal = (secrets.length - 1) / secrets.length ** 2;
  let best = secrets[0] as PackedCode;
  let least = Infinity;
  for (const guess of secrets.concat(others)) {
    const share = shareLeft(guess, secrets);
    if (share < least) [best, least] = [guess, share];
    if (least === ideal) break;
    yield;
  }
  // The winner of a sample was partly lucky in it, so it is weighed again on all that is known.
  return { guess: best.text, expected: expectedLeft(best, possible), proven: exhaustive || least === ideal };
}
