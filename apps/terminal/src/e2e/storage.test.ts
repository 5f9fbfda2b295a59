import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { starblind } from '@noggin/core/starblind';
import { until } from '@noggin/testing/command';
import { describe, expect, it } from 'vitest';
import { home } from './testing/home.ts';
import { open } from './testing/open.ts';

const { secret } = starblind.rules.setup({ stars: 4, colors: 6 }, 'x');
const WRONG = secret === 'RRRR' ? 'GGGG' : 'RRRR';

it('loses nothing to twenty writers at once', async () => {
  const { play, results } = home();
  const names = Array.from({ length: 20 }, (_, index) => `P${index}`);
  const runs = await Promise.all(
    names.map((name) => play(`starblind --seed x --name ${name}`, `${WRONG}\n${secret}\n`)),
  );
  expect(runs.map(({ stderr }) => stderr).join('')).toBe('');
  expect((await results()).map(({ name }) => name).sort()).toEqual(names.sort());
});

it('keeps every announced result and a usable save through a SIGKILL at any moment', async () => {
  const { play, results } = home();
  let announced = 0;
  for (let round = 1; round <= 8; round++) {
    const game = play('starblind --stars 2 --colors 2', 'rr\nrg\ngr\ngg\ny\n'.repeat(2000));
    await until(() => game.output.stdout.length > 900 * round);
    game.child.kill('SIGKILL');
    announced += (await game).stdout.split('You won').length - 1;
    expect((await results()).length).toBeGreaterThanOrEqual(announced);
    expect((await play('resume', '')).stderr).toMatch(/^(noggin: There is no saved game to resume.\n)?$/);
  }
});

it('resumes a game, and offers it in the menu, with the last name', async () => {
  const { play, env, results } = home();
  await play('starblind --seed x --name North', `${WRONG}\n`);
  expect((await play('resume', 'board\n')).stdout).toContain(`${WRONG}: `);
  const terminal = open('', { env });
  await terminal.click('Continue StarBlind');
  await terminal.see('Guess 2');
  terminal.type(`${secret}\r`);
  await terminal.see('Personal best');
  await play('starblind --seed y', `${starblind.rules.setup({ stars: 4, colors: 6 }, 'y').secret}\n`);
  expect(await results()).toMatchObject(
    [2, 1].map((guesses) => ({
      name: 'North',
      ranked: true,
      result: { order: [guesses, expect.any(Number)] },
    })),
  );
  expect((await play('scores starblind')).stdout).toMatch(/1st: North, 1 guess.*\n.*2nd: North, 2 guesses/);
});

it('keeps a save whose opponent can no longer be loaded', async () => {
  const { folder, play, results } = home();
  const bot = join(folder, 'bot.mjs');
  writeFileSync(bot, 'export default { place: (view) => view.legalPlacements()[0] };');
  await play(`ingenious --players A,bot:${bot}`, 'hint\n');
  writeFileSync(bot, 'export default {');
  expect(await play('resume', 'hint\n')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('could not be loaded'),
  });
  expect((await play('--plain', 'continue\n')).stdout).toMatch(/Continue Ingenious.*could not be loaded/s);
  expect(await results()).toEqual([]);
});

describe('files in a bad way', () => {
  it.each(
    Object.entries({
      empty: '',
      cut: '{"format":1,"game":"star',
      foreign: '\u0000\u00ffPK\nhello',
      newer: '{"format":2,"game":"starblind"}\n',
    }),
  )('start the game and keep every byte when %s', async (_, text) => {
    const { folder, play, results } = home();
    const bytes = Buffer.from(text, 'latin1');
    for (const name of ['results.jsonl', 'save-starblind.json']) writeFileSync(join(folder, name), bytes);
    expect(await play('resume', '')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("is kept but can't be opened"),
    });
    const { code, stderr } = await play('starblind --seed x', `${WRONG}\n${secret}\n`);
    expect([code, stderr.match(/Skipped and kept/g)?.length ?? 0]).toEqual([0, text ? 1 : 0]);
    expect(await results()).toHaveLength(1);
    expect(readFileSync(join(folder, 'results.jsonl')).subarray(0, bytes.length)).toEqual(bytes);
    expect(
      readdirSync(folder)
        .filter((name) => name.includes('.kept-'))
        .map((name) => readFileSync(join(folder, name))),
    ).toEqual([bytes]);
  });

  it('play on with a notice where nothing can be written', async () => {
    const { folder, play } = home();
    // Root may write to a read-only file, but nobody can append to a folder.
    if (process.getuid() === 0) mkdirSync(join(folder, 'results.jsonl'));
    else chmodSync(folder, 0o500);
    const { code, stdout, stderr } = await play('starblind --seed x', `${secret}\n`);
    chmodSync(folder, 0o700);
    expect([code, stdout.includes('You won'), stderr.match(/Nothing can be stored/g)]).toEqual([
      0,
      true,
      ['Nothing can be stored'],
    ]);
  });
});
