// Makes the pictures in docs/images again, from the built apps.
import { join } from 'node:path';
import { launchChromium } from '@noggin/testing/chromium';
import { root, xrun } from '@noggin/testing/command';
import { TestTerminal } from '@noggin/testing/terminal';
import { phonesPicture } from './phones.js';
import { reportPicture } from './report.js';
import { terminalPage } from './terminal-page.js';

const image = (/** @type {string} */ name) => join(root, 'docs/images', name);
const browser = await launchChromium();

async function terminalPicture() {
  const args = [
    'ingenious',
    '--players',
    'North,bot:balanced,bot:greedy',
    '--seed',
    'picture',
    '--no-animation',
  ];
  const terminal = new TestTerminal(args, { columns: 130, rows: 43, env: { COLORTERM: 'truecolor' } });
  for (let turn = 0; turn < 9; turn++) {
    await terminal.see('North, ');
    terminal.type('h');
    const hint = await terminal.see('Hint: ');
    if (turn < 8) terminal.type(hint.includes('swap your') ? 'y' : '\r');
  }
  const page = await browser.newPage({ viewport: { width: 1190, height: 780 } });
  await page.setContent(terminalPage(terminal));
  await page.screenshot({ path: image('terminal.png') });
  await terminal.close();
}

await terminalPicture();
await phonesPicture(browser, image('phones.png'));
await reportPicture(browser, image('report.png'));
await xrun(['examples/state.xml', '--coordinates', '--out', image('coordinates.svg')]);
await browser.close();
