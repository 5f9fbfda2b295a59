import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '@noggin/testing/command';
import { describe, expect, it } from 'vitest';
import { embed, visit } from '../../e2e/testing/tab.ts';

const XML = readFileSync(join(root, 'examples/state.xml'), 'utf8');
const [FIRST, SECOND] = readFileSync(join(root, 'apps/xrun/src/fixtures/twins-0.1.jsonl'), 'utf8').split(
  '\n',
);

async function replay(source) {
  const tab = await embed('<noggin-replay></noggin-replay><button>Elsewhere</button>');
  const set = (values) =>
    tab.game.evaluate((element, given) => Object.assign(element, given).updateComplete, values);
  const serve = async (body) => {
    await tab.page.route('**/game', (route) => route.fulfill({ body }));
    await set({ src: 'game' });
  };
  await set({ source });
  return { ...tab, set, serve, move: () => tab.page.getByRole('slider').inputValue() };
}

describe('<noggin-replay>', () => {
  it('takes the keys while it has the focus, on any of its controls or after a click on the board', async () => {
    const { page, game, button, press, move } = await replay(FIRST);
    await button('Step').click();
    await press('ArrowRight');
    expect(await move()).toBe('2');
    await press('Space');
    expect(await move()).toBe('3');
    await page.getByLabel('Speed').focus();
    await press('End', 'Home', 'ArrowRight');
    expect([await move(), await page.getByLabel('Speed').inputValue()]).toEqual(['1', '1']);
    await page.getByRole('slider').focus();
    await press('ArrowRight');
    expect(await move()).toBe('2');
    await game.locator('[part=board]').click();
    await press('ArrowLeft', 'Control+ArrowLeft', 'Space');
    expect([await move(), await button('Pause').count()]).toEqual(['1', 1]);
    await button('Elsewhere').focus();
    await press('End');
    expect(await move()).toBe('1');
  });

  it('keeps the message about a bad src for as long as it has that src', async () => {
    const { page, game, set } = await replay();
    await game.evaluate((element) => element.setAttribute('src', 'nowhere.xml'));
    await page.getByRole('alert').waitFor();
    await set({ theme: 'dark' });
    expect(await page.getByRole('alert').textContent()).toContain('404');
    await game.evaluate((element) => element.removeAttribute('src'));
    await page.getByText('No state or game to show yet.').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it.each([
    ['is long', `${FIRST}\n`.repeat(1000)],
    ['ends in NULs', `${FIRST}\n${'\0'.repeat(4096)}`],
    ['starts with a line that was cut short', `${SECOND.slice(0, 99)}\n${FIRST}\n`],
    ['has U+2028 in its seed', `${FIRST.replace('"seed":"noggin"', '"seed":"}\u2028{"')}\n${SECOND}`],
  ])('shows the first game of a log that %s, from src and from source', async (_, log) => {
    const { game, set, serve } = await replay(log);
    const names = game.locator('.seat bdi');
    expect(await names.allTextContents()).toEqual(['greedy (1)', 'greedy (2)']);
    await set({ source: null });
    await serve(log);
    await names.first().waitFor();
    expect(await names.allTextContents()).toEqual(['greedy (1)', 'greedy (2)']);
  });

  it.each([XML + ' '.repeat(2e6), `{"seed":"${'x'.repeat(2e6)}"}`])(
    'refuses what is over 1 MB: %#',
    async (text) => {
      const { page, set, serve } = await replay(text);
      expect(await page.getByRole('alert').textContent()).toContain('larger than 1 MB');
      await set({ source: null });
      await serve(text);
      expect(await page.getByRole('alert').textContent()).toContain('larger than 1 MB');
    },
  );

  it('reads a state in UTF-16', async () => {
    const { page, serve } = await replay();
    await serve(Buffer.from(`\ufeff${XML}`, 'utf16le'));
    expect(await page.locator('.caption').textContent()).toMatch(/^2 players, \d+ tiles placed/);
  });
});

describe('the state page', () => {
  it('shows the pasted text again after Back', async () => {
    const { page } = await visit('site/state.html');
    await page.getByRole('textbox').fill(XML.replace('players="2"', 'players="5"'));
    await page.getByRole('link', { name: 'Scores' }).click();
    await page.goBack();
    expect(await page.getByRole('textbox').inputValue()).toContain('players="5"');
    expect(await page.locator('.caption').textContent()).toMatch(/^5 players/);
  });

  it('says that the score and the hand of an earlier position are unknown', async () => {
    const { page, violations } = await visit('site/state.html');
    const seat = page.locator('.seat');
    expect(await seat.getByRole('img').count()).toBe(2);
    await page.getByRole('slider').fill('0');
    expect([await seat.getByRole('img').count(), await seat.textContent()]).toEqual([
      0,
      expect.stringContaining('Score and hand unknown'),
    ]);
    expect(await violations()).toEqual([]);
  });
});
