import { basename } from 'node:path';
import { scratch } from '@noggin/testing/command';
import { expect, it } from 'vitest';
import { DIST, fileUrl, openFromDisk, saveDownload } from './testing/disk.ts';
import { visit } from './testing/tab.ts';

const TITLE = '</title><b>Tiere</b> & "mehr"';
const MARKUP = '</script><!--';
const QUOTES = `"'&amp; $&`;

const file = (name, contents, mimeType = 'text/plain') => ({ name, mimeType, buffer: Buffer.from(contents) });
const LARGE_PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="1000"><circle r="900"/></svg>';

const labels = (page) =>
  page.locator('.rows [type=text]').evaluateAll((all) => all.map(({ value }) => value));

async function paste({ page, button }, text, press) {
  await page.getByLabel('paste them here').fill(text);
  await button(press).click();
}

/** Turns two cards, and returns their labels. */
async function turn({ button, pass }, places) {
  const seen = [];
  for (const place of places) {
    const card = button(new RegExp(`^Card ${place},`));
    await card.click();
    seen.push((await card.getAttribute('aria-label')).split('face up, ')[1]);
  }
  await pass(3000);
  return seen;
}

it('makes a deck from disk, whose download plays offline and can be edited again', async () => {
  const tab = await openFromDisk(fileUrl(DIST, 'site/deck.html'), { viewport: { width: 360, height: 640 } });
  const { page, button } = tab;
  const csv = `\ufeffEnglish;Deutsch\r\ndog;Bär;noun\r\n\r\n${MARKUP};Bär\r\n`;
  await page.getByLabel('Open a file').setInputFiles(file('words.csv', csv));
  await page.getByLabel('The first row holds headings').check();
  await page.getByText('Row 2 has more than two cells').waitFor();
  expect(await tab.violations()).toEqual([]);
  await button('Add 2 pairs').click();

  await button('Download the game').click();
  await page.getByText('Mend or remove row 4 first.').waitFor();
  expect([await tab.violations(), await page.locator('html').evaluate((root) => root.scrollWidth)]).toEqual([
    [],
    360,
  ]);
  await button(/^Row 4 repeats "Bär" from row 2/).click();
  await page.locator(':focus').fill(QUOTES);
  await page.getByLabel('Title').fill(TITLE);
  const picture = page.getByLabel('Add a picture to the card in row 2');
  await picture.setInputFiles(file('notes.png', 'no picture', 'image/png'));
  await page.getByRole('alert').getByText('Row 2: "notes.png" is not a picture').waitFor();
  await picture.setInputFiles(file('dog.svg', LARGE_PICTURE, 'image/svg+xml'));
  await button('Remove the picture of the card in row 2').waitFor();
  await page.getByLabel('Open a file').setInputFiles(file('words.xlsx', 'PK\x03\x04\0\0'));
  await page.getByRole('alert').getByText('"words.xlsx" is not a CSV file').waitFor();
  await page.reload();
  expect(await labels(page)).toEqual(['dog', 'Bär', MARKUP, QUOTES]);

  await button('Try it').click();
  await button('Start').click();
  expect(await page.getByRole('button', { name: /face down/ }).count()).toBe(4);
  await button('Back to the deck').click();
  const saved = await saveDownload(tab, 'Download the game', scratch());
  expect(basename(saved)).toBe('title-b-Tiere-b-mehr.html');

  const pupil = await openFromDisk(fileUrl(saved));
  const game = pupil.page.locator('noggin-pairs');
  expect([await pupil.page.title(), await pupil.page.locator('h1').textContent()]).toEqual([TITLE, TITLE]);
  // In this deal the first two cards are unlike, so all four can be read.
  await game.evaluate((element) => Object.assign(element, { seed: 'x' }).updateComplete);
  await pupil.button('Start').click();
  const partners = { dog: 'Bär', Bär: 'dog', [MARKUP]: QUOTES, [QUOTES]: MARKUP };
  const seen = [...(await turn(pupil, [1, 2])), ...(await turn(pupil, [3, 4]))];
  expect(seen.toSorted()).toEqual(Object.keys(partners).sort());
  expect([seen[2], seen[3]]).toEqual([partners[seen[0]], partners[seen[1]]]);
  await turn(pupil, [1, 3]);
  await turn(pupil, [2, 4]);
  expect(await pupil.heard('end')).toHaveLength(1);
  const size = (image) => image.decode().then(() => [image.naturalWidth, image.naturalHeight]);
  expect(await game.locator('img').first().evaluate(size)).toEqual([320, 160]);
  const prefixes = await pupil.page.evaluate(() => Object.keys(localStorage).map((key) => key.split(':')[0]));
  expect([...new Set(prefixes)]).toEqual([expect.stringMatching(/^noggin-deck-\w{16}$/)]);

  await button('New deck').click();
  await page.getByLabel('Open a file').setInputFiles(saved);
  await button('Remove the picture of the card in row 1').waitFor();
  expect([await page.getByLabel('Title').inputValue(), await labels(page)]).toEqual([
    TITLE,
    ['dog', 'Bär', MARKUP, QUOTES],
  ]);
});

it('loses nothing to a slip, a reload or a second tab, and says when the browser keeps nothing', async () => {
  const tab = await visit('site/deck.html');
  const { page, button } = tab;
  await page.getByLabel('Row 1, card').evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'dog\tHund\r\ncat\tKatze\r\n');
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await page.reload();
  await button('Add 2 pairs').click();
  const both = ['dog', 'Hund', 'cat', 'Katze'];
  for (const [slip, left] of [
    [() => button('Remove row 1').dblclick(), ['cat', 'Katze']],
    [() => paste(tab, 'owl', 'Replace deck'), ['owl', '']],
    [() => button('New deck').click({ clickCount: 3 }), Array(6).fill('')],
  ]) {
    await slip();
    expect(await labels(page)).toEqual(left);
    await button('Undo').click();
    expect(await labels(page)).toEqual(both);
  }

  const other = await visit('site/deck.html', { context: page.context() });
  await paste(other, 'owl,Eule', 'Add 1 pair');
  await page.getByLabel('Row 3, card').waitFor();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.getByLabel('Title').fill('Animals');
  await page.getByText('not keeping your changes').waitFor();
  expect(await labels(page)).toEqual([...both, 'owl', 'Eule']);
});
