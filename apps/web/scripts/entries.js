import { existsSync, readdirSync } from 'node:fs';

/**
 * The source of each element's script, by the script's name.
 * Each folder with an `index.ts` in `games` or `viewers` is one.
 * @returns {Record<string, string>}
 */
export function elementEntries() {
  const entries = ['src/games', 'src/viewers'].flatMap((parent) =>
    readdirSync(parent).map((name) => /** @type {const} */ ([name, `${parent}/${name}/index.ts`])),
  );
  return Object.fromEntries(entries.filter(([, path]) => existsSync(path)));
}

/** The source of each file that the site has beside its pages and the elements. */
export const SITE_FILES = {
  'game-page.js': 'src/site/game-page.ts',
  'state-page.js': 'src/site/state-page.ts',
  'site.css': 'src/site/site.css',
  'icon.svg': 'src/site/icon.svg',
};

/** The module whose `pages()` gives the site's markup. */
export const PAGES = 'src/site/pages/index.ts';
