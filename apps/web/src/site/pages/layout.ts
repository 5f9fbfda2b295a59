import type { CatalogId } from '@noggin/core/games/catalog';
import { WEB_CATALOG } from '../../games/catalog.ts';
import { LANGUAGE } from '../../words/language.ts';
import { words } from '../words/index.ts';

export interface Page {
  /** The name of its file, without `.html`. */
  readonly name: string;
  /** The front page has none. */
  readonly title?: string;
  readonly scripts: readonly string[];
  /** It shows pictures that the visitor has chosen. */
  readonly ownPictures?: boolean;
  /** It has the whole screen, with no header or footer. */
  readonly fullScreen?: boolean;
  readonly main: string;
}

export interface Link {
  /** The name of a page. */
  readonly name: string;
  readonly title: string;
}

export const TOOLS: readonly Link[] = [
  { name: 'stats', title: words.stats.title },
  { name: 'scores', title: words.scores.title },
  { name: 'deck', title: words.deck.title },
  { name: 'state', title: words.state.title },
];

/** The tool that goes with a game, which that game's menu puts forward. */
export const COMPANIONS: Partial<Record<CatalogId, 'deck' | 'state'>> = { pairs: 'deck', ingenious: 'state' };

export const BRAND: string = `<a class="brand" href="index.html"><img src="icon.svg" alt="" width="28" height="28">${words.name}</a>`;

const CREDITS = Object.values(WEB_CATALOG)
  .flatMap(({ credit }) => credit ?? [])
  .sort();

export const FOOTER: string = `<footer>${CREDITS.join(' ')} <a href="THIRD-PARTY-LICENSES.txt">${words.licences}</a></footer>`;

export function navigation(links: readonly Link[], current: string): string {
  const anchors = links.map(
    ({ name, title }) =>
      `<a href="${name}.html"${name === current ? ' aria-current="page"' : ''}>${title}</a>`,
  );
  return `<nav aria-label="${words.navigation}">${anchors.join('')}</nav>`;
}

function body({ name, fullScreen, main }: Page): string {
  if (fullScreen) return `<main class="full-screen">${main}</main>`;
  return `
    <div class="page">
      <header>${BRAND}${navigation([{ name: 'index', title: words.front.title }, ...TOOLS], name)}</header>
      <main class="${name}-page">${main}</main>
      ${FOOTER}
    </div>
  `;
}

/** A whole document. */
export function layout(page: Page): string {
  const { title, scripts, ownPictures } = page;
  const policy = `default-src 'self'${ownPictures ? "; img-src 'self' blob: data:" : ''}`;
  return `<!doctype html>
    <html lang="${LANGUAGE}">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
        <meta http-equiv="Content-Security-Policy" content="${policy}">
        <title>${title ? words.pageTitle(title) : words.name}</title>
        <link rel="icon" href="icon.svg">
        <link rel="stylesheet" href="site.css">
        ${scripts.map((script) => `<script defer src="${script}"></script>`).join('')}
      </head>
      <body>${body(page)}</body>
    </html>
  `;
}
