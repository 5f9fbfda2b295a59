import { expect, it } from 'vitest';
import { Progress } from './progress.ts';

function track(isTTY, ...updates) {
  const written = [];
  let time = 0;
  const progress = new Progress({ isTTY, write: (text) => written.push(text) }, () => time);
  for (const [at, done] of updates) {
    time = at;
    progress.update(done, 100);
  }
  return written;
}

it('reckons the time left from the games played this time', () => {
  expect(track(true, [0, 40], [10_000, 50]).at(-1)).toContain(
    '[############............] 50 of 100 games, 0:50 left',
  );
});

it('writes only a rare, plain line away from a terminal', () => {
  expect(track(false, [0, 0], [1000, 1], [30_000, 25])).toEqual([
    '[######..................] 25 of 100 games, 1:30 left\n',
  ]);
});
