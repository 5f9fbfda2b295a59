export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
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
