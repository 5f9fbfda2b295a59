import { expect, it } from 'vitest';
import { play } from '../../e2e/testing/lines.ts';

it('plays a whole game, in which a bad line costs nothing', async () => {
  const { code, stdout } = await play(
    'starblind --secret GGRB --name North',
    'rrbb\nrgb\n ggrb \nmaybe\ny\n',
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^Welcome to StarBlind!.*1 green, 1 yellow.*4 stars, not 3.*won in 2 guesses.*RRBB.*GGRB.*Answer y or n.*Guess 1: \n$/s,
  );
});

it('prints bold, coloured bars', async () => {
  const { stdout } = await play('starblind --secret GGRB', 'rrbb\n', { FORCE_COLOR: '1' });
  expect(stdout).toContain('\u001B[1m\u001B[32m|\u001B[0m\u001B[1m\u001B[93m|\u001B[0m');
});
