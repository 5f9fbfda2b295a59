import { fileURLToPath } from 'node:url';
import { pairs } from '@noggin/core/pairs';
import { starblind } from '@noggin/core/starblind';
import { launchFirefox } from '@noggin/testing/firefox';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { serveFolder } from '../../scripts/static-server.js';
import { installClock } from './testing/clock.ts';
import { GAME_IDS } from './testing/profiles.ts';

/** For each game, its attributes and a way to its end from the seed `x`. */
const GAMES = {
  starblind: {
    attributes: {},
    async play({ press }) {
      const { secret } = starblind.rules.setup({ stars: 4, colors: 6 }, 'x');
      await press(...'ccmm', 'Enter', ...secret, 'Enter');
    },
  },
  pairs: {
    attributes: { cards: 6, players: 1 },
    async play({ click, pass }) {
      const { deal } = pairs.rules.setup({ cards: 6, delay: 0, players: [{ name: 'A' }] }, 'x');
      for (const card of [...deal.keys()].sort((a, b) => deal[a].pair - deal[b].pair)) {
        await click(`[aria-label^="Card ${card + 1},"]`);
        await pass(600);
      }
    },
  },
  remember: {
    attributes: { grid: 3 },
    async play({ click, pass, said }) {
      for (let round = 0; round < 4; round++) {
        while (!(await said()).startsWith('Remember')) await pass(500);
        const tiles = (await said()).match(/[A-C]\d/g);
        await pass(tiles.length * 700);
        for (const tile of round ? [tiles[1]] : tiles) await click(`[aria-label^="${tile}"]`);
      }
    },
  },
  ingenious: {
    attributes: { players: 'North,bot:greedy' },
    async play({ press, pass, said, ended }) {
      while (!(await ended())) {
        await press((await said()).includes('Swap your hand?') ? 'y' : 'Enter');
        await pass(4000);
      }
    },
  },
};

let page;
let firefox;
let site;

beforeAll(async () => {
  site = await serveFolder(fileURLToPath(new URL('../../dist', import.meta.url)), 0);
  firefox = await launchFirefox();
  [page] = await firefox.pages();
});

afterAll(async () => {
  await firefox?.close();
  site.server.close();
});

/** Runs in the page. */
function addGame(id, attributes) {
  window.problems = [];
  addEventListener('error', ({ message }) => window.problems.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.problems.push(`${reason}`));
  addEventListener('noggin-error', ({ detail }) => window.problems.push(detail.message));
  addEventListener('noggin-end', ({ detail }) => Object.assign(window, { ending: detail }));
  window.game = Object.assign(document.createElement(`noggin-${id}`), { seed: 'x', ...attributes });
  document.body.replaceChildren(window.game);
  return window.game.updateComplete;
}

const tab = {
  pass: (ms) => page.evaluate(`pass(${ms})`),
  said: () => page.evaluate('game.shadowRoot.querySelector("[role=status]").textContent.trim()'),
  ended: () => page.evaluate('Boolean(window.ending)'),
  async press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  },
  async click(selector) {
    const { x, y } = await page.evaluate((wanted) => {
      const { left, top, width, height } = window.game.shadowRoot
        .querySelector(wanted)
        .getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    }, selector);
    await page.mouse.click(x, y);
  },
};

it.each(GAME_IDS)('plays a whole game of %s in Firefox', async (id) => {
  await page.goto(`${site.url}classic/THIRD-PARTY-LICENSES.txt`);
  await page.setContent('<!doctype html><title>Test</title>');
  await page.evaluate(installClock);
  await page.addScriptTag({ url: `${id}.js` });
  await page.evaluate(addGame, id, GAMES[id].attributes);
  await tab.pass(600);
  await tab.click('.primary');
  await tab.pass(600);
  await GAMES[id].play(tab);
  await tab.pass(5000);
  const { ending, problems, shown } = await page.evaluate(
    '({ ending: window.ending, problems, shown: game.shadowRoot.querySelector("h3")?.textContent })',
  );
  expect([problems, ending?.record.seed]).toEqual([[], 'x']);
  expect(shown).toContain(ending.outcome.headline);
});
