// The fixtures are a data folder that release 0.1.0 wrote. People have the same: never edit them.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { noggin, scratch } from '@noggin/testing/command';
import { describe, expect, it } from 'vitest';

const FIXTURES = new URL('../storage/fixtures/format-1/', import.meta.url);
const read = (name) => readFileSync(new URL(name, FIXTURES), 'utf8');
const STORED_RESULTS = read('results.jsonl')
  .trim()
  .split(/\n+/)
  .map((line) => JSON.parse(line));

function releasedHome() {
  const folder = scratch();
  cpSync(FIXTURES, folder, { recursive: true });
  async function play(args, lines = []) {
    const input = lines.map((line) => `${line}\n`).join('');
    const { code, stdout, stderr } = await noggin(args, { input, env: { NOGGIN_HOME: folder } });
    expect([code, stderr]).toEqual([0, '']);
    return stdout;
  }
  return { folder, play, results: async () => JSON.parse(await play(['scores', '--json'])) };
}

describe('files of format 1', () => {
  it('give all their results', async () => {
    expect(await releasedHome().results()).toMatchObject(STORED_RESULTS);
  });

  // These lines end a game with these results only if it goes on from just where it was saved.
  const endings = JSON.parse(read('../format-1-endings.json'));

  it.each(endings)('resume their $game save, and play it to its end', async ({ game, lines, standings }) => {
    const { play, results } = releasedHome();
    await play(['resume', game], lines);
    const added = (await results()).slice(STORED_RESULTS.length);
    expect(
      added.map(({ seed, name, result: { place, order } }, index) => ({
        seed,
        name,
        place,
        // The expected order leaves out the numbers that depend on how fast the lines were read.
        order: order.slice(0, standings[index]?.order.length),
      })),
    ).toEqual(standings.map((standing) => ({ seed: 'sample', ...standing })));
  });

  it('give the last name used', async () => {
    const { play, results } = releasedHome();
    await play(['starblind', '--secret', 'rrrr'], ['rrrr']);
    expect((await results()).at(-1)).toMatchObject({ name: 'North', practice: true });
  });

  it('give their farm log', async () => {
    const { play, folder } = releasedHome();
    expect(JSON.parse(await play(['report', '--json', join(folder, 'farm.jsonl')]))).toMatchObject({
      games: 2,
      strategies: [
        { name: 'balanced', wins: 2, draws: 0, losses: 0, forfeits: 0, winRate: 1, meanLowest: 10 },
        { name: 'greedy', wins: 0, draws: 0, losses: 2, forfeits: 0, winRate: 0, meanLowest: 7 },
      ],
    });
  });
});
