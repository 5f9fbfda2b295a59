import { locate } from '@noggin/core/games/ingenious/geometry';

export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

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

/** A mouse that takes time to get anywhere, and passes over all that lies between. */
export function mouseOf({ page, pass }) {
  let at = [0, 0];
  const travel = async (to, steps = 8) => {
    for (let step = 1; step <= steps; step++) {
      await page.mouse.move(...at.map((from, axis) => from + ((to[axis] - from) * step) / steps));
      await pass(20);
    }
    at = to;
  };
  const click = async () => {
    await page.mouse.down();
    await page.mouse.up();
  };
  return {
    travel,
    click,
    async press(locator) {
      await travel(await middleOf(locator));
      await click();
    },
  };
}
