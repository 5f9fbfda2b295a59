import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { noggin, scratch } from '@noggin/testing/command';

const ENTRIES = [
  'examples/weighted.ts',
  'steep=examples/weighted.ts?decay=0.5',
  'examples/most-points.mjs',
  'examples/exec_bot.py',
  'balanced',
  'greedy',
];

/** @param {import('./phones.js').Browser} browser @param {string} path */
export async function reportPicture(browser, path) {
  const folder = scratch();
  await noggin(['tournament', ...ENTRIES, '--out', folder]);
  const page = await browser.newPage({ viewport: { width: 1000, height: 800 } });
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  await page.screenshot({ path, fullPage: true });
}
