// Makes the pictures in docs/images again, from the built apps.
import { join } from 'node:path';
import { launchChromium } from '@noggin/testing/chromium';
import { root, run, until, xrun } from '@noggin/testing/command';
import { TestTerminal } from '@noggin/testing/terminal';
import { terminalPage } from './terminal-page.js';

const image = (/** @type {string} */ name) => join(root, 'docs/images', name);
const browser = await launchChromium();

async function terminalPicture() {
  const args = ['ingenious', '--name', 'North', '--seed', 'picture', '--no-animation'];
  const terminal = new TestTerminal(args, { env: { COLORTERM: 'truecolor' } });
  for (let turn = 0; turn < 12; turn++) {
    await terminal.see('North, ');
    terminal.type('h');
    const hint = await terminal.see('Hint: ');
    if (turn < 11) terminal.type(hint.includes('swap your') ? 'y' : '\r');
  }
  const page = await browser.newPage({ viewport: { width: 740, height: 440 } });
  await page.setContent(terminalPage(terminal));
  await page.screenshot({ path: image('terminal.png') });
  await terminal.close();
}

async function sitePicture() {
  const server = run(process.execPath, ['apps/web/scripts/serve.js'], { env: { PORT: '0' } });
  const url = await until(() => /http:\S+/.exec(server.output.stdout)?.[0]);
  const page = await browser.newPage({
    viewport: { width: 1100, height: 654 },
    deviceScaleFactor: 740 / 1100,
  });
  await page.goto(url ?? '');
  await page.locator('.games').screenshot({ path: image('site.png') });
  server.child.kill();
}

await terminalPicture();
await sitePicture();
await xrun(['examples/state.xml', '--coordinates', '--out', image('coordinates.svg')]);
await browser.close();
