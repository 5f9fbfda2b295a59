import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, scratch } from '@noggin/testing/command';
import { expect, it, onTestFinished } from 'vitest';
import { serveFolder } from '../../scripts/static-server.js';
import { DIST, fileUrl, openFromDisk, saveDownload } from './testing/disk.ts';
import { GAME_IDS } from './testing/profiles.ts';

const scriptsIn = (folder) => readdirSync(join(DIST, folder)).filter((name) => name.endsWith('.js'));

/** Saves a snippet as a whole page, and starts its game from disk and from a server. Returns the games that started. */
async function startSnippet({ page, button, heard }, folder, snippet) {
  writeFileSync(join(folder, 'index.html'), snippet);
  const { server, url } = await serveFolder(folder, 0);
  onTestFinished(() => server.close());
  await page.context().setOffline(false);
  const started = [];
  for (const address of [fileUrl(folder, 'index.html'), url]) {
    await page.goto(address);
    await button('Start').click();
    await button('Pause').waitFor();
    started.push(...(await heard('start')).map(({ game }) => game));
  }
  return started;
}

it('has each standalone script again, in ASCII, and the site still serves the modules', () => {
  expect(scriptsIn('standalone')).toContain('all.js');
  expect([scriptsIn('classic'), scriptsIn('site/elements')]).toEqual(Array(2).fill(scriptsIn('standalone')));
  const beyondAscii = (name) => readFileSync(join(DIST, 'classic', name)).some((byte) => byte > 127);
  expect(scriptsIn('classic').filter(beyondAscii)).toEqual([]);
});

it("works in the head and again in the body, and adds no global but Lit's own records", async () => {
  const folder = scratch();
  const tags = scriptsIn('classic').map(
    (name) => `<script src="${fileUrl(DIST, 'classic', name)}"></script>`,
  );
  writeFileSync(
    join(folder, 'index.html'),
    `<script>const before = Object.keys(window);</script>${tags.join('')}
    <body><noggin-pairs cards="6"></noggin-pairs>${tags.join('')}
    <script>const added = Object.keys(window).filter((name) => !before.includes(name));</script>`,
  );
  const { page, button } = await openFromDisk(fileUrl(folder, 'index.html'));
  await button('Start').click();
  expect(await page.getByRole('button', { name: /face down/ }).count()).toBe(6);
  expect((await page.evaluate('added')).sort()).toEqual([
    'litElementVersions',
    'litHtmlVersions',
    'litPropertyMetadata',
    'reactiveElementVersions',
  ]);
});

it("plays the README's snippet", async () => {
  const readme = readFileSync(join(root, 'README.md'), 'utf8');
  const folder = scratch();
  const [script] = /apps\/web\/dist\/\w+\/pairs\.js/.exec(readme);
  copyFileSync(join(root, script), join(folder, 'pairs.js'));
  const tab = await openFromDisk('about:blank');
  expect(await startSnippet(tab, folder, /```html\n(.*?)```/s.exec(readme)[1])).toEqual(['pairs', 'pairs']);
});

it("plays each snippet that is copied from the site on disk, with the site's download and any deck", async () => {
  const tab = await openFromDisk('about:blank', { permissions: ['clipboard-read', 'clipboard-write'] });
  const deck = JSON.stringify([{ label: 'dog' }, { label: 'cat' }]);
  for (const id of GAME_IDS) {
    const folder = scratch();
    await tab.page.goto(fileUrl(DIST, `site/${id}.html`));
    await tab.button('Menu').click();
    await saveDownload(tab, `Download ${id}.js`, folder);
    await tab.button('Copy code').click();
    await tab.page.getByText('Copied.').waitFor();
    const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
    const snippet = copied.replace('<noggin-pairs', `$& deck='${deck}'`);
    expect(await startSnippet(tab, folder, snippet)).toEqual([id, id]);
  }
});
