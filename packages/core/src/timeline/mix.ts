/** The value that lies `amount` of the way from one value to another. */
export type Mix<Value> = (from: Value, to: Value, amount: number) => Value;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const mixNumber: Mix<number> = (from, to, amount) => from * (1 - amount) + to * amount;

export const mixPoint: Mix<Point> = (from, to, amount) => ({
  x: mixNumber(from.x, to.x, amount),
  y: mixNumber(from.y, to.y, amount),
});

function channel(color: string, start: number): number {
  if (!/^#[\da-f]{6}$/i.test(color)) throw new RangeError(`A colour must look like #1e90ff, not ${color}.`);
  return Number.parseInt(color.slice(start, start + 2), 16);
}

/** Mixes colours written as `#rrggbb`. */
export const mixColor: Mix<string> = (from, to, amount) => {
  const channels = [1, 3, 5].map((start) => mixNumber(channel(from, start), channel(to, start), amount));
  const digits = channels.map((level) => Math.min(255, Math.max(0, Math.round(level))).toString(16));
  return `#${digits.map((pair) => pair.padStart(2, '0')).join('')}`;
};
