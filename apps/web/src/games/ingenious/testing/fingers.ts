/** Real touches, which the browser may take for scrolling. Each path is one finger's start and end. */
export async function fingersOf({ page }) {
  const protocol = await page.context().newCDPSession(page);
  const touch = (type, points) =>
    protocol.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  const along = (paths, part) =>
    paths.map(([from, to]) => from.map((start, axis) => start + (to[axis] - start) * part));
  const hold = async (...paths) => {
    await touch('touchStart', along(paths, 0));
    for (const part of [0.25, 0.5, 0.75, 1]) await touch('touchMove', along(paths, part));
  };
  const lift = () => touch('touchEnd', []);
  return { hold, lift, drag: (...paths) => hold(...paths).then(lift) };
}
