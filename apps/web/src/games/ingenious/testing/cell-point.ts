import { locate } from '@noggin/core/games/ingenious/geometry';

/** Where a cell of the Ingenious board is in the window. */
export function cellPoint({ game }, d, a) {
  const { q, r } = locate(d && 1 + 3 * d * (d - 1) + a);
  return game.locator('.board svg').evaluate(
    (svg, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
      return [point.x, point.y];
    },
    [30 * q, 20 * Math.sqrt(3) * (r + q / 2)],
  );
}
