import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readState } from '@noggin/core/ingenious';
import { launchChromium } from '@noggin/tooling/chromium';
import { noggin, root, scratch, until, xrun } from '@noggin/tooling/command';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

const STATE = join(root, 'examples/state.xml');
const XML = readFileSync(STATE, 'utf8');
const LOG = join(scratch(), 'games.jsonl');

beforeAll(() => noggin(['farm', 'balanced', 'greedy', '--games', '400', '--log', LOG]));

describe('a state', () => {
  it('prints as JSON, from a file or a pipe', async () => {
    for (const { stdout } of [
      await xrun(['--json', STATE]),
      await xrun(['--json'], { input: Buffer.from(`\ufeff${XML}`, 'utf16le') }),
    ]) {
      expect(JSON.parse(stdout)).toEqual(readState(XML));
    }
  });

  it.each([
    ['no display', {}],
    ['opened no window', { DISPLAY: ':0', NOGGIN_BROWSER: '/bin/false' }],
  ])('falls back to text with "%s"', async (obstacle, env) => {
    const { code, stdout, stderr } = await xrun([], {
      input: XML,
      env: { NOGGIN_BROWSER: '/bin/false', ...env },
    });
    expect([code, stdout]).toEqual([0, (await xrun(['--text', STATE])).stdout]);
    expect(stderr).toMatch(new RegExp(`${obstacle}.*--out`));
  });

  it('becomes an SVG, and a PNG whose text is drawn', async () => {
    const picture = async (name, xml) => {
      const path = join(scratch(), name);
      await xrun(['--out', path], { input: xml });
      return readFileSync(path);
    };
    // Past 18 a track is full, so these two differ only in a numeral.
    const [low, high] = await Promise.all(
      [20, 21].map((red) => picture('a.png', XML.replace(/ red="\d+"/, ` red="${red}"`))),
    );
    expect([low.subarray(1, 4).toString(), low.equals(high)]).toEqual(['PNG', false]);
    expect((await picture('a.svg', XML)).toString()).toMatch(/^<svg xmlns=.*weakest.*<\/svg>\n$/);
  });

  it('shows what a strategy would play', async () => {
    expect((await xrun(['--text', '--strategy', 'examples/most-points.mjs', STATE])).stdout).toMatch(
      /\[ . .*most-points would play .* Scores/s,
    );
  });
});

describe('a game', () => {
  it('is found in a long log by its number, and plays out as text', async () => {
    const record = readFileSync(LOG, 'utf8')
      .split('\n')
      .find((line) => line.includes('"number":400,'));
    const [fromLog, alone] = [
      await xrun([LOG, '--game', '400']),
      await xrun([], { input: JSON.stringify(JSON.parse(record), null, 2) }),
    ];
    expect(fromLog.stdout.replace(LOG, 'Standard input')).toBe(alone.stdout);
    expect(alone.stdout).toMatch(/dealt\.\ngreedy places .*wins!/s);
  });

  it('is played between strategies, and tells of a forfeit', async () => {
    const { stdout } = await xrun(['--match', 'greedy', 'exec:read line; echo {}; exit 4', '--seed', 'x']);
    expect(stdout).toMatch(/forfeits\. Its process ended: exit code 4\. greedy wins!/);
  });
});

it.each([
  [[], XML.replace('c0="', 'c0="x'), /line 3, column 16: Unknown colour/],
  [[], '', /empty/],
  [[], ' '.repeat(3e6), /larger than 1 MB/],
  [[], '{"format":1', /not valid JSON/],
  [['nowhere.xml'], '', /can't be read/],
  [['--out', 'a.gif'], XML, /\.svg or a \.png/],
  [['--out', '/nowhere/a.svg'], XML, /can't be written/],
  [['--match', 'greedy'], '', /2 to 6/],
  [[LOG, '--game', '401'], '', /no game 401 among the 400 records/],
])('refuses bad input %#, with exit 2 and one line', async (args, input, cause) => {
  const { code, stdout, stderr } = await xrun(args, { input });
  expect([code, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringMatching(cause), '']]);
});

it('refuses a tampered record at its first bad move', async () => {
  const record = JSON.parse(readFileSync(LOG, 'utf8').split('\n')[0]);
  record.moves[3] = record.moves[5] = record.moves[1];
  expect(await xrun([], { input: JSON.stringify(record) })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Move 4 of the record'),
  });
});

describe('the window', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  /** Stands in for the browser that xrun starts, and opens the address in the test's own. */
  async function openWindow(args) {
    const stand = join(scratch(), 'browser');
    writeFileSync(stand, '#!/bin/sh\necho "$1" > "$0.new"; mv "$0.new" "$0.url"; exec sleep 120\n');
    chmodSync(stand, 0o755);
    const running = xrun(args, { env: { DISPLAY: ':0', NOGGIN_BROWSER: stand } });
    onTestFinished(() => running.child.kill());
    await until(() => existsSync(`${stand}.url`));
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    await page.goto(readFileSync(`${stand}.url`, 'utf8').trim().replace('--app=', ''));
    return { page, running, button: (name) => page.getByRole('button', { name }) };
  }

  it('steps through a state, copies it, and ends xrun when it closes', async () => {
    const { page, running, button } = await openWindow([STATE]);
    const { placements, ...rest } = readState(XML);
    await button('Back').click();
    await button('Copy this position as XML').click();
    await button('Copied').waitFor();
    expect(readState(await page.evaluate(() => navigator.clipboard.readText()))).toEqual({
      ...rest,
      placements: placements.slice(0, -1),
    });
    expect([new URL(page.url()).hostname, (await fetch(new URL('/frames', page.url()))).status]).toEqual([
      '127.0.0.1',
      404,
    ]);
    await page.close();
    expect(await running).toEqual({ code: 0, stdout: '', stderr: '' });
  });

  it('plays a match as it unfolds, and scrubs back', async () => {
    const { page, button } = await openWindow(['--match', 'balanced', 'greedy', '--seed', 'x']);
    await page.getByLabel('Speed').selectOption('8');
    await page.getByText('wins!').waitFor();
    await page.getByLabel('Move').fill('1');
    await button('Play').waitFor();
    expect(await page.locator('.caption').textContent()).toMatch(/^balanced places/);
    expect(await page.getByRole('img', { name: /^Hand: / }).count()).toBe(2);
  });
});
