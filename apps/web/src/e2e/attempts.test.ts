import { starblind } from '@noggin/core/starblind';
import { describe, expect, it } from 'vitest';
import { embed, visit } from './testing/tab.ts';

const secretOf = ({ options, seed }) => starblind.rules.setup(options, seed).secret;

async function win(tab) {
  await tab.press(...secretOf(await tab.saved()), 'Enter');
  await tab.pass(2000);
  return tab.game.locator('[part=standings]').textContent();
}

async function started(tab) {
  await tab.button('Start').click();
  return tab;
}

describe('the site', () => {
  it.each([
    ['a start', () => {}, 'Start'],
    ['a guess', (tab) => tab.press(...'rrgg', 'Enter'), 'Start a new game'],
    ['a win', win, 'Start'],
  ])('deals anew after %s and a reload', async (_, play, label) => {
    const tab = await started(await visit('site/starblind.html'));
    const { seed } = await tab.saved();
    await play(tab);
    await tab.page.reload();
    await tab.button(label).click();
    expect((await tab.saved()).seed).not.toBe(seed);
  });

  it('offers a link by name: to start, then to continue, then as practice', async () => {
    const tab = await visit('site/starblind.html?seed=friday');
    const offer = tab.page.getByRole('group', { name: 'Shared deal' });
    const take = async (name) => {
      expect(await offer.textContent()).toContain('Shared deal: friday');
      await offer.getByRole('button', { name }).click();
    };
    await take('Start');
    await tab.press(...'rrgg', 'Enter');
    await tab.page.reload();
    await take('Continue your game');
    expect(await win(tab)).toContain('Personal best!');
    await tab.page.reload();
    expect([await offer.textContent(), await tab.violations()]).toEqual([
      expect.stringContaining('not ranked'),
      [],
    ]);
    await take('Play it again');
    expect(await tab.said()).toContain('not ranked');
    expect(await win(tab)).toContain('Practice game: not ranked.');
  });

  it("keeps a link's settings while another game is continued", async () => {
    const tab = await started(await visit('site/starblind.html'));
    await tab.press(...'rrgg', 'Enter');
    await tab.page.goto(new URL('?seed=friday&stars=6', tab.page.url()).href);
    for (const name of ['Continue your game', 'Pause', 'Set-up', 'Start']) await tab.button(name).click();
    expect(await tab.saved()).toMatchObject({ seed: 'friday', options: { stars: 6 } });
  });

  it('drops only the bad value of a link, and says so', async () => {
    const tab = await visit('site/starblind.html?seed=friday&stars=5&colors=4&limit=3.');
    await tab.page.getByRole('alert').getByText('limit must be').waitFor();
    await started(tab);
    expect(await tab.saved()).toMatchObject({ seed: 'friday', options: { stars: 5, colors: 4, limit: 0 } });
  });
});

describe('a result', () => {
  it('is practice after a loss and a restart, and a loss gets no star', async () => {
    const tab = await started(await embed('<noggin-starblind seed="x" limit="1"></noggin-starblind>'));
    await tab.press(...'ccmm', 'Enter');
    expect(await tab.game.locator('[part=standings]').textContent()).not.toContain('★');
    await tab.button('Restart this deal').click();
    expect(await tab.game.getByText('Practice: not ranked', { exact: true }).count()).toBe(1);
    expect(await win(tab)).toContain('Practice game');
  });

  it('is ranked once when two tabs finish one save', async () => {
    const markup = '<noggin-starblind></noggin-starblind>';
    const one = await started(await embed(markup));
    await one.press(...'rrgg', 'Enter');
    const other = await embed(markup, { context: one.page.context() });
    await other.button('Continue your game').click();
    expect(await win(one)).toContain('Personal best!');
    await other.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes(':result:')));
    expect(await win(other)).toContain('Practice game');
  });

  it.each([
    ['newGame()', ({ game }) => game.evaluate((element) => element.newGame())],
    ['Play again', ({ button }) => button('Play again').click()],
  ])('has the name that was set before %s', async (_, again) => {
    const tab = await started(await embed('<noggin-starblind name="North"></noggin-starblind>'));
    expect(await win(tab)).toContain('North');
    await tab.game.evaluate((element) => Object.assign(element, { name: 'South' }).updateComplete);
    await again(tab);
    expect(await win(tab)).toContain('South');
  });

  it("has the player's date", async () => {
    const tab = await started(
      await embed('<noggin-starblind></noggin-starblind>', { timezoneId: 'Pacific/Honolulu' }),
    );
    await tab.page.clock.setSystemTime(new Date('2026-03-01T22:30:00-10:00'));
    await win(tab);
    await tab.button('Scores').click();
    expect(await tab.game.locator('[part=scoreboard]').textContent()).toContain('2026-03-01');
  });
});

it('keeps each name in its seat over a reload, and a cleared one cleared', async () => {
  const { page, button } = await embed('<noggin-pairs></noggin-pairs>');
  const fields = [1, 2].map((seat) => page.getByLabel(`Name ${seat}`));
  for (const names of [
    ['', 'South'],
    ['North', 'South'],
    ['North', ''],
  ]) {
    for (const [seat, name] of names.entries()) await fields[seat].fill(name);
    await button('Start').click();
    await page.reload();
    expect(await Promise.all(fields.map((field) => field.inputValue()))).toEqual(names);
  }
});

describe('unfinished games', () => {
  it('come back after a reload with the stars that were placed', async () => {
    const { page, press, button, saved } = await started(
      await embed('<noggin-starblind></noggin-starblind>'),
    );
    await press(...'rgby', 'Enter', ...'mcr');
    const before = await saved();
    await page.reload();
    await button('Continue your game').click();
    expect(await button('Star 3: red').count()).toBe(1);
    expect(await saved()).toEqual(before);
  });

  it('are all offered, and discarded only on a second, separate word', async () => {
    const { page, press, button, saved, pass, violations } = await embed('<noggin-pairs></noggin-pairs>');
    const seeds = [];
    for (let count = 0; count < 5; count++) {
      await button(/^Start/).click();
      await press('Enter');
      await pass(1000);
      seeds.unshift((await saved()).seed);
      await page.reload();
    }
    await page.getByText('2 older games').click();
    await button('Discard').first().dblclick();
    expect([await button('Keep').count(), await violations()]).toEqual([1, []]);
    await button('Discard for good').dblclick();
    await pass(600);
    await button('Continue').last().click();
    expect([
      (await saved()).seed,
      await page.evaluate(
        () => Object.keys(localStorage).filter((key) => key.startsWith('noggin:pairs')).length,
      ),
    ]).toEqual([seeds.at(-1), 4]);
  });

  it('belong to their deck', async () => {
    const { page, game, button, press } = await embed('<noggin-pairs></noggin-pairs>');
    const offered = async (labels) => {
      await page.reload();
      await game.evaluate(
        (element, deck) => Object.assign(element, { deck }).updateComplete,
        labels?.map((label) => ({ label })),
      );
      return [await button(/^Continue/).count(), await game.getByText("can't be opened").count()];
    };
    await offered(['dog', 'cat', 'owl']);
    await button('Start').click();
    await press('Enter');
    const counts = [];
    for (const labels of [['one', 'two', 'three'], ['dog', 'cat'], undefined, ['dog', 'cat', 'owl']])
      counts.push(await offered(labels));
    expect(counts).toEqual([
      [0, 0],
      [0, 0],
      [0, 0],
      [1, 0],
    ]);
  });
});

describe('an element does as the manual says', () => {
  it('restarts the last deal from the set-up', async () => {
    const { game, button, saved } = await started(await embed('<noggin-pairs></noggin-pairs>'));
    const { seed } = await saved();
    await button('Pause').click();
    await button('Set-up').click();
    await game.evaluate((element) => element.restart());
    expect([(await saved()).seed, await button('Pause').count()]).toEqual([seed, 1]);
  });

  it('deals from its seed once, and anew for a changed option', async () => {
    const { game, saved } = await started(await embed('<noggin-starblind seed="x"></noggin-starblind>'));
    await game.evaluate((element) => Object.assign(element, { limit: 9 }).updateComplete);
    expect(await saved()).toMatchObject({ seed: expect.not.stringMatching(/^x$/), options: { limit: 9 } });
  });

  it("drops a bad record's message once the player goes on, but not a bad attribute's", async () => {
    const { game, press } = await started(await embed('<noggin-starblind></noggin-starblind>'));
    const alerts = [];
    for (const spoil of [(element) => element.load('{'), (element) => element.setAttribute('stars', '99')]) {
      await game.evaluate(spoil);
      alerts.push(await game.getByRole('alert').count());
      await press('r');
      alerts.push(await game.getByRole('alert').count());
    }
    expect(alerts).toEqual([1, 0, 1, 1]);
  });
});
