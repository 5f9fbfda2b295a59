import { until } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { converse, play } from '../../e2e/testing/lines.ts';

it("plays a whole game against a user's strategy", async () => {
  const said = await converse('ingenious --players North,bot:examples/most-points.mjs --seed x', (heard) => {
    const [, placement] =
      /best\n(.*) scores.*\n(.* scores .*\.\n)*North's turn[^\n]*$/.exec(heard.slice(-900)) ?? [];
    return heard.endsWith('(y/n) ') ? 'y' : (placement ?? 'best');
  });
  expect(said).toMatch(/Most-points places.*wins!.*Practice game/s);
  expect(said).not.toContain('forfeit');
});

it('answers questions, hints and undo', async () => {
  const { stdout } = await play(
    'ingenious --seed x',
    'board\nhand\nscores\nundo\nhint\npink 1 1 red 1 2\npause\n\nhelp\nquit\nhand\n',
  );
  expect(stdout).toMatch(
    /Ring 5: 0 blue.*You hold.*orange 0.*nothing to undo.*Hint: \w+ \d.*"pink" is not a colour.*Paused.*restart: .*quit\n$/s,
  );
});

it('hears Ctrl-C while bots play', async () => {
  const game = play('ingenious --players bot:expert,bot:expert,bot:expert,bot:expert', null);
  await until(() => game.output.stdout.includes(' places '));
  game.child.kill('SIGINT');
  expect(await game).toMatchObject({ code: 130, stdout: expect.not.stringContaining('Seed:') });
});
