export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The object that a JSON text holds, or `undefined` for any other text. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  const json = text.trim();
  // A failed parse is slow, so most texts that hold no object are turned away without one.
  if (!json.startsWith('{') || !json.endsWith('}')) return undefined;
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function isNatural(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** `first`, then every `step` up to and including `last`. */
export function range(first: number, last: number, step = 1): number[] {
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => first + index * step);
}

/** Orders lists of numbers as a dictionary orders words. */
export function compareLists(a: readonly number[], b: readonly number[]): number {
  for (let index = 0; index < a.length; index++) {
    const difference = (a[index] ?? 0) - (b[index] ?? 0);
    if (difference) return difference;
  }
  return 0;
}

/** The place of each key, from 1. The lowest key is first, and equal keys share a place. */
export function placesOf(keys: readonly (readonly number[])[]): number[] {
  return keys.map((key) => 1 + keys.filter((other) => compareLists(other, key) < 0).length);
}

/** Remembers a result for as long as its argument lives. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** The item with the highest score, or the first of those that share it. */
export function highest<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (best === undefined || score(item) > score(best) ? item : best),
    undefined,
  );
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
