import { readdirSync } from 'node:fs';

/**
 * The source of each element's script, by the script's name.
 * Each folder in `games` and `viewers` is one, so a folder without an `index.ts` fails the build.
 * @returns {Record<string, string>}
 */
export function elementEntries(folders = ['games', 'viewers']) {
  const entries = folders.flatMap((folder) =>
    readdirSync(`src/${folder}`, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
      .map(({ name }) => [name, `src/${folder}/${name}/index.ts`]),
  );
  return Object.fromEntries(entries);
}

/** The source of each file that the site has beside its pages and the elements. */
export const SITE_FILES = {
  'deck-page.js': 'src/site/deck-page.ts',
  'front-page.js': 'src/site/front-page.ts',
  'game-page.js': 'src/site/game-page.ts',
  'state-page.js': 'src/site/state-page.ts',
  'stats-page.js': 'src/site/stats-page.ts',
  'site.css': 'src/site/site.css',
  'icon.svg': 'src/site/icon.svg',
};

/** The module whose `pages()` gives the site's markup. */
export const PAGES = 'src/site/pages/index.ts';
