import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readState } from '@noggin/core/ingenious';
import { launchChromium } from '@noggin/testing/chromium';
import { noggin, root, scratch, until, xrun } from '@noggin/testing/command';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

const STATE = join(root, 'examples/state.xml');
const XML = readFileSync(STATE, 'utf8');
const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
const LOG = join(scratch(), 'games.jsonl');

beforeAll(() => noggin(['farm', 'balanced', 'greedy', '--games', '800', '--log', LOG]));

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

  it('has only characters that XML allows in its SVG', async () => {
    const [bot, picture] = ['bot.mjs', 'a.svg'].map((name) => join(scratch(), name));
    writeFileSync(
      bot,
      String.raw`export default { place() { throw new Error('a\uffff\ufffe\ud800<\u{1f600}'); } };`,
    );
    await xrun([STATE, '--strategy', bot, '--move-ms', '20000', '--out', picture]);
    expect(readFileSync(picture, 'utf8')).toContain('a\ufffd\ufffd\ufffd&#60;\u{1f600}');
  });

  it('gives a strategy the memory that is asked for', async () => {
    const bot = `exec:echo "{\\"name\\":\\"$(ulimit -d) kB\\"}"`;
    expect((await xrun([STATE, '--text', '--strategy', bot, '--memory-mb', '2000'])).stdout).toContain(
      '2048000 kB',
    );
  });

  it('shows what a strategy would play', async () => {
    expect((await xrun(['--text', '--strategy', 'examples/most-points.mjs', STATE])).stdout).toMatch(
      /\[▲\].*most-points would play .* Scores/s,
    );
  });
});

describe('a game', () => {
  it('is found in a long log by its number, and plays out as text', async () => {
    const record = readFileSync(LOG, 'utf8')
      .split('\n')
      .find((line) => line.includes('"number":800,'));
    const [fromLog, alone] = [
      await xrun([LOG, '--game', '800']),
      await xrun([], { input: JSON.stringify(JSON.parse(record), null, 2) }),
    ];
    expect(fromLog.stdout.replace(LOG, 'Standard input')).toBe(alone.stdout);
    expect(alone.stdout).toMatch(/dealt\.\ngreedy places .*wins!/s);
  });

  it.each(['12', '799'])(
    'is found early or late in a log over 1 MiB, in a file or a pipe: %s',
    async (game) => {
      const log = readFileSync(LOG, 'utf8');
      expect(log.length).toBeGreaterThan(2 ** 21);
      const record = log.split('\n').find((line) => line.includes(`"number":${game},`));
      const alone = await xrun(['--json'], { input: record });
      expect(alone.code).toBe(0);
      expect(await xrun([LOG, '--game', game, '--json'])).toEqual(alone);
      for (const input of [log, Buffer.from(`\ufeff${log}`, 'utf16le')])
        expect(await xrun(['--game', game, '--json'], { input })).toEqual(alone);
    },
  );

  it.each([4096, 3e6])('is found before %i NULs, with U+2028 in its seed', async (count) => {
    const log = join(scratch(), 'games.jsonl');
    await noggin(['farm', 'random', 'greedy', '--games', '2', '--seed', 'a\u2028b', '--log', log]);
    const input = readFileSync(log, 'utf8').trim() + '\0'.repeat(count);
    expect((await xrun(['--game', '2', '--text'], { input })).stdout).toMatch(/dealt\.\ngreedy places/);
  });

  it('keeps its names when a reason has colour codes', async () => {
    const log = join(scratch(), 'games.jsonl');
    await noggin([
      'farm',
      fixture('coloured-error.mjs'),
      'greedy',
      '--games',
      '2',
      '--move-ms',
      '20000',
      '--log',
      log,
    ]);
    expect((await xrun([log, '--text'])).stdout).toMatch(/Pöllö-北 forfeits\. .*no move/);
  });

  it("gives bots of one name the farm's labels, whichever seat they have", async () => {
    const opener = async (game) =>
      /dealt\.\n(.*) places/.exec(
        (await xrun([fixture('twins-0.1.jsonl'), '--game', game, '--text'])).stdout,
      )[1];
    expect([await opener('1'), await opener('2')]).toEqual(['greedy (1)', 'greedy (2)']);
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
  [[], '[{"format":1}]', /JSON list/],
  [['nowhere.xml'], '', /can't be read/],
  [['--out', 'a.gif'], XML, /\.svg or a \.png/],
  [['--out', '/nowhere/a.svg'], XML, /can't be written/],
  [['--match', 'greedy'], '', /2 to 6/],
  [[LOG, '--game', '801'], '', /no game 801 among the 800 records/],
  [[], `{${'x'.repeat(1e7)}`, /Line 1 of the input is longer than 1 MB/],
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

  /** Stands in for a browser: it notes its arguments and its temporary folder, and leaves a file there. */
  function standIn(name, first = '') {
    const path = join(scratch(), name);
    const script = `#!/bin/sh
      PATH='${process.env.PATH}'
      ${first}
      touch "$TMPDIR/litter"; printf '%s\\n' "$TMPDIR" "$@" > "$0.new"; mv "$0.new" "$0.noted"
      [ $# = 1 ] || exec sleep 120`;
    writeFileSync(path, script);
    chmodSync(path, 0o755);
    return path;
  }

  /** Runs xrun with a stand-in, and opens the address in the test's own browser. */
  async function openWindow(args, stand = standIn('chromium'), env = { NOGGIN_BROWSER: stand }) {
    const running = xrun(args, { env: { DISPLAY: ':0', ...env } });
    onTestFinished(() => running.child.kill());
    await until(() => existsSync(`${stand}.noted`));
    const [temporary, ...given] = readFileSync(`${stand}.noted`, 'utf8').trim().split('\n');
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    await page.goto(/http:\S+/.exec(given.join(' '))[0]);
    const button = (name) => page.getByRole('button', { name });
    await button('Step').waitFor();
    return { page, running, button, temporary, given };
  }

  it.each([
    ['chromium', (folder) => [`--user-data-dir=${folder}`, '--password-store=basic', '--use-mock-keychain']],
    ['firefox-esr', (folder) => ['--profile', folder, expect.stringMatching(/^http:/)]],
  ])('gives %s its own flags and a folder that Ctrl-C removes', async (name, flags) => {
    const { running, temporary, given } = await openWindow([STATE], standIn(name));
    expect(given).toEqual(expect.arrayContaining(flags(temporary)));
    expect(existsSync(join(temporary, 'litter'))).toBe(true);
    running.child.kill('SIGINT');
    expect([(await running).code, existsSync(temporary)]).toEqual([130, false]);
  });

  it.each([
    ["a browser that refuses Chromium's flags", 'other', (stand) => ({ NOGGIN_BROWSER: stand })],
    ['the default browser, where there is no other', 'xdg-open', (stand) => ({ PATH: dirname(stand) })],
    [
      'the default browser, when it is asked for',
      'xdg-open',
      (stand) => ({ NOGGIN_BROWSER: 'default', PATH: `${dirname(stand)}:${process.env.PATH}` }),
    ],
  ])('opens in %s, and lasts until the page closes', async (_, name, env) => {
    const stand = standIn(name, '[ $# = 1 ] || exit 1');
    const { page, running, given } = await openWindow([STATE], stand, env(stand));
    expect(given).toEqual([page.url()]);
    await page.close();
    expect(await running).toEqual({ code: 0, stdout: '', stderr: '' });
  });

  it('takes the keys after a click on a button', async () => {
    const { page, button } = await openWindow([STATE]);
    const after = async (key) => {
      await page.keyboard.press(key);
      return Number(await page.getByLabel('Move').inputValue());
    };
    expect(await after('Home')).toBe(0);
    await button('Step').click();
    expect([await after('ArrowRight'), await after('End')]).toEqual([2, readState(XML).placements.length]);
  });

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

it('prints its version', async () => {
  expect(await xrun(['--version'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
});
