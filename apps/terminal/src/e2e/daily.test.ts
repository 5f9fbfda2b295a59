import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { starblind } from '@noggin/core/games/starblind/game';
import { noggin } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { home } from './testing/home.ts';

/** A zone in which it is about noon, so that no midnight falls within a test. */
const offset = 12 - new Date().getUTCHours();
const TZ = `Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(offset)}`;
const today = new Date().toISOString().slice(0, 10);
const { secret } = starblind.rules.setup({ stars: 4, colors: 6, limit: 0 }, `noggin-daily-${today}`);
const miss = secret === 'RRRR' ? 'gggg' : 'rrrr';

function player() {
  const { env } = home();
  return async (args, input) =>
    (await noggin(args.split(' ').filter(Boolean), { input, env: { ...env, TZ } })).stdout;
}

it('plays the daily deal over two sittings, and then only shows it', async () => {
  const play = player();
  expect(await play('daily starblind', `${miss}\n`)).toContain(
    `daily deal of ${today}. Your first attempt counts.`,
  );
  expect(await play('daily')).toMatch(/StarBlind: under way\.\nPairs: not played yet\./);
  const share = new RegExp(`Noggin StarBlind ${today}\nSolved in 2 guesses\n●*·+\n●●●●\n`);
  expect(await play('', `daily\nstarblind\n${secret}\nn\n`)).toMatch(share);
  const [again, menu] = await Promise.all([play('daily starblind', 'n\n'), play('', 'q\n')]);
  expect(again).toMatch(share);
  expect(again).toContain('StarBlind: done. Streak: 1 day.');
  expect(menu).toContain('Left today: Pairs, Remember Me and Ingenious.');
  expect(JSON.parse(await play('history --json'))).toHaveLength(1);
});

it('reviews and replays a game after its result, by command and from a file', async () => {
  const { play, folder } = home();
  const { stdout } = await play(
    'starblind --seed a --secret GGRB',
    'rrbb\nggrb\nreview\nreplay\n\nback\ndone\nn\n',
  );
  expect(stdout).toMatch(/Review of StarBlind.*Replay: \n[^\n]*1 of 2.*Replay: back\n.*Play again/s);
  const [{ id, record }] = JSON.parse((await play('history --json')).stdout);
  const file = join(folder, 'game.json');
  writeFileSync(file, JSON.stringify(record, null, 2));
  const reviews = await Promise.all(
    ['', ` ${id.slice(0, 4)}`, ` ${file}`].map((of) => play(`review${of} --json`)),
  );
  const [last, ...others] = reviews.map((each) => JSON.parse(each.stdout));
  expect(last).toMatchObject({
    game: 'starblind',
    moves: [
      { move: 1, seat: 0 },
      { move: 2, seat: 0 },
    ],
  });
  expect(others).toEqual([last, last]);
});

it.each([
  ['daily chess', 'starblind, pairs'],
  ['daily pairs --date 2026-02-30', 'a real day'],
  ['daily --date 9999-01-01', 'not out yet'],
  ['review', 'No game has been finished'],
  ['review nothing', 'neither a file nor the id'],
  ['review --game 2', 'needs a FILE'],
])('refuses %s', async (args, cause) => {
  expect(await home().play(args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
