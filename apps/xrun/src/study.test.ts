import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '@noggin/testing/chromium';
import { folderOf, noggin, root, xrun } from '@noggin/testing/command';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const cwd = folderOf({
  'mine.mjs': `export default { place(view, { random }) {
    console.log('<i>', JSON.stringify(view.scores));
    const all = view.legalPlacements();
    return view.placements.length % 8 < 2 ? all[Math.floor(random() * all.length)] : view.best((score) => score, random);
  } };`,
});
const PATIENT = ['--move-ms', '20000'];
const look = (...args) => xrun(['games.jsonl', ...args], { cwd });
const json = async (...args) => JSON.parse((await look('--json', ...args)).stdout);
let records;

beforeAll(async () => {
  await noggin(
    ['farm', 'mine=mine.mjs', 'greedy', '--games', '10', '--jobs', '1', '--log', 'games.jsonl', ...PATIENT],
    { cwd },
  );
  records = readFileSync(join(cwd, 'games.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
});

it('shows the position after a move, with what was printed for it', async () => {
  expect((await json('--move', '0')).placements).toEqual([]);
  expect(await json('--move', '3')).toMatchObject({
    placements: { length: 3 },
    printed: records[0].printed[3],
  });
  const { stdout } = await look('--move', '3', '--text');
  expect(stdout).toContain(`(move 3)\n    | ${records[0].printed[3]}`);
  expect(stdout).not.toContain('(move 4)');
});

it('gives a strategy the real scores and random numbers of any move', async () => {
  const [{ moves, printed }] = records;
  for (const move of Object.keys(printed).slice(3, 5)) {
    const { type, ...suggestion } = moves[move - 1];
    expect(await json('--move', `${move - 1}`, '--strategy', 'mine.mjs', ...PATIENT)).toMatchObject({
      suggestion,
      printed: printed[move],
    });
  }
});

it("lists a strategy's losses", async () => {
  const lost = records.filter(({ farm }) => farm.finishes[0].place > 1).map(({ farm }) => farm.number);
  expect((await json('--losses', 'mine')).losses.map(({ game }) => game)).toEqual(lost);
  expect((await look('--losses', 'mine', '--text')).stdout).toMatch(
    new RegExp(`^Game ${lost[0]}: Lost to greedy.*mine lost ${lost.length} of 10 games`, 's'),
  );
});

it('reviews a game, and draws the graph and the better move', async () => {
  const { moves } = (await json('--review')).review;
  const move = moves.findIndex(({ better }) => better) + 1;
  await look('--review', '--move', `${move}`, '--out', 'review.svg');
  const picture = readFileSync(join(cwd, 'review.svg'), 'utf8');
  expect([picture.match(/<polyline/g).length, picture.includes('Played')]).toEqual([2, true]);
});

it.each([
  [['games.jsonl', '--move', '999'], 'There is no move 999'],
  [['games.jsonl', '--strategy', 'greedy'], 'needs --move N'],
  [['games.jsonl', '--losses', 'yours'], 'It has "greedy" and "mine"'],
  [['games.jsonl', '--losses', 'mine', '--out', 'a.png'], 'must name a .html file'],
  [[join(root, 'examples/state.xml'), '--review'], '--review needs a recorded game'],
])('refuses what it can not show, case %#', async (args, cause) => {
  expect(await xrun(args, { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

describe('a page from disk', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function openPage(...args) {
    await look(...args, '--out', 'page.html');
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(cwd, 'page.html')).href);
    return page;
  }

  it('opens at a move, and follows its move list', async () => {
    const page = await openPage('--move', '3');
    const state = async () => [
      await page.getByRole('slider', { name: 'Move' }).inputValue(),
      await page.locator('pre').textContent(),
    ];
    expect(await state()).toEqual(['3', records[0].printed[3]]);
    await page.getByRole('listbox').getByRole('option').nth(2).click();
    await page.keyboard.press('ArrowUp');
    await expect.poll(state).toEqual(['1', records[0].printed[1]]);
  });

  it('steps from loss to loss', async () => {
    const { losses } = await json('--losses', 'mine');
    const page = await openPage('--losses', 'mine');
    await page.getByRole('button', { name: 'Next' }).click();
    expect(await page.getByLabel('Losses of mine').inputValue()).toMatch(`Game ${losses[1].game}:`);
    expect(await page.getByRole('listbox').getByRole('option').count()).toBe(
      records[losses[1].game - 1].moves.length + 1,
    );
  });
});
