import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '@noggin/testing/chromium';
import { folderOf, noggin, scratch, until } from '@noggin/testing/command';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const MARKUP = '<img src=x onerror=alert(1)>';
const printing = (text) =>
  `export default { place(view, { random }) { console.log('${text}'); return view.best((score) => score, random); } };`;
const cwd = folderOf({
  'class/ann.mjs': printing('from ann </script>'),
  [`class/${MARKUP}.mjs`]: printing('from the rival'),
  'class/weights.json': '[]',
  'class/broken.py': 'def f(:',
  'class/thrower/bot.ts': "export default { place(): never { throw new Error('<b>oops</b>'); } };",
});
const PATIENT = ['--move-ms', '20000'];
const CLASS = ['tournament', 'class', 'balanced', '--games', '6', '--log', 'class.jsonl', ...PATIENT];

describe('a class', () => {
  let played;
  let browser;
  beforeAll(async () => {
    played = await noggin([...CLASS, '--out', 'report'], { cwd });
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  /** `faults` gathers errors, dialogs and requests for anything but a file. */
  async function openReport() {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    const faults = [];
    for (const event of ['pageerror', 'dialog']) page.on(event, () => faults.push(event));
    page.on('request', (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
    await page.goto(pathToFileURL(join(cwd, 'report/index.html')).href);
    const overflows = () => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
    const visit = (name) => page.getByRole('link', { name, exact: true }).first().click();
    return { page, faults, overflows, visit };
  }

  it('gets its standings, its crosstable, its forfeits and who was left out', () => {
    expect(played.stdout).toMatch(
      /^36 games between 4 entrants.*1 +balanced.*each column.*thrower forfeited 18 games: .*oops.*broken was left out: .*broken\.py:1/s,
    );
    expect([played.code, played.stderr.includes('from ann')]).toEqual([0, false]);
  });

  it('gets the same JSON and pages from its log', async () => {
    const again = await noggin([...CLASS, '--json'], { cwd });
    expect((await noggin(['report', 'class.jsonl', '--json', '--out', 'again'], { cwd })).stdout).toBe(
      again.stdout,
    );
    const { entrants, ...rest } = JSON.parse(again.stdout);
    expect(rest).toEqual({
      games: 36,
      excluded: ['broken', 'weights.json'].map((name) => ({ name, reason: expect.any(String) })),
    });
    expect(entrants.at(-1)).toMatchObject({
      name: 'thrower',
      rating: expect.any(Number),
      interval: [expect.any(Number), expect.any(Number)],
      wins: 0,
      draws: 0,
      losses: 18,
      forfeits: 18,
    });
    const files = (folder) =>
      readdirSync(join(cwd, folder), { recursive: true })
        .filter((file) => file.includes('.'))
        .map((file) => [file, readFileSync(join(cwd, folder, file), 'utf8')]);
    expect(files('again')).toEqual(files('report'));
  });

  it('gets a report that fits a phone, in which names and reasons stay text', async () => {
    const { page, faults, overflows, visit } = await openReport();
    expect(await overflows()).toBe(false);
    await visit(MARKUP);
    expect([await page.locator('h1').textContent(), await overflows()]).toEqual([MARKUP, false]);
    await visit('Ingenious tournament');
    await visit('thrower');
    expect(await page.locator('dd', { hasText: '<b>oops</b>' }).count()).toBe(1);
    expect(faults).toEqual([]);
  });

  it("replays an entrant's loss with its review and its own prints alone", async () => {
    const { page, faults, visit } = await openReport();
    await visit('ann');
    await page.getByRole('img', { name: 'Printed' }).first().click();
    expect(await page.locator('pre').textContent()).toBe('from ann </script>\n');
    await page.locator('.highlights button').first().click({ timeout: 60_000 });
    await page.getByRole('button', { name: 'Show what was played' }).waitFor();
    const pages = readdirSync(join(cwd, 'report/entrants'));
    const holders = pages.filter((file) =>
      readFileSync(join(cwd, 'report/entrants', file), 'utf8').includes('from ann'),
    );
    expect([holders, faults]).toEqual([['ann.html'], []]);
  });

  it('is checked as a folder, in words and as JSON', async () => {
    const check = (...flags) => noggin(['check', 'class', ...PATIENT, ...flags], { cwd });
    const [words, json] = await Promise.all([check(), check('--json')]);
    expect(words.stdout).toMatch(
      /ok +ann\nFAIL +broken can't be loaded.*FAIL +thrower.*See it: .*2 of 4 entries kept/s,
    );
    const { entrants } = JSON.parse(json.stdout);
    expect([words.code, json.code, entrants.map(({ name, ok }) => [name, ok])]).toEqual([
      1,
      1,
      [
        [MARKUP, true],
        ['ann', true],
        ['broken', false],
        ['thrower', false],
      ],
    ]);
  });
});

it('resumes after a kill to the result of an unbroken tournament', async () => {
  const log = join(scratch(), 'games.jsonl');
  const args = ['tournament', 'random', 'greedy', 'balanced', '--games', '400', '--json'];
  writeFileSync(log, '');
  const first = noggin([...args, '--log', log, '--jobs', '1']);
  await until(() => readFileSync(log).length);
  first.child.kill('SIGKILL');
  expect((await first).stdout).toBe('');
  const [resumed, unbroken] = await Promise.all([noggin([...args, '--log', log]), noggin(args)]);
  expect([resumed.stdout, JSON.parse(unbroken.stdout).games]).toEqual([unbroken.stdout, 1200]);
});

it('says, on the page too, where the standings are not those of a whole round robin', async () => {
  const cwd = scratch();
  const field = ['a=greedy', 'b=greedy', 'c=random', 'd=random', 'e=balanced'];
  const play = (...args) =>
    noggin(['tournament', '--table', '3', '--games', '9', '--out', 'out', ...args], { cwd });
  const page = () => readFileSync(join(cwd, 'out/index.html'), 'utf8');
  await play(...field, '--shard', '1/2', '--log', 'log');
  expect(page()).toContain('This is shard 1 of 2');
  await noggin(['report', 'log', '--out', 'out'], { cwd });
  expect(page()).toContain('The logs lack');
  await play(...field, '--log', 'log');
  expect(page()).not.toContain('class="warning"');
  expect((await play(...field.slice(1), '--log', 'log')).stderr).toMatch(
    /games of a don't count.*some pairs have shared only/s,
  );
  expect([page().includes('some pairs'), existsSync(join(cwd, 'out/entrants/a.html'))]).toEqual([
    true,
    false,
  ]);
});

it("suggests a label for one strategy's own folder", async () => {
  const cwd = folderOf({ 'own/bot.mjs': printing(''), 'own/util.mjs': '' });
  expect((await noggin(['check', 'own', ...PATIENT], { cwd })).stderr).toContain('noggin check mine=own');
  expect((await noggin(['check', 'mine=own', ...PATIENT], { cwd })).code).toBe(0);
});

it("refuses a folder with a user's page before the first game", async () => {
  const cwd = folderOf({ 'index.html': 'Mine' });
  const { code, stderr } = await noggin(['tournament', 'random', 'greedy', '--out', '.', '--log', 'log'], {
    cwd,
  });
  expect([code, stderr, existsSync(join(cwd, 'log'))]).toEqual([
    2,
    expect.stringContaining('index.html'),
    false,
  ]);
});
