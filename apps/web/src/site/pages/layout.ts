import { GAMES } from '@noggin/core/games/catalog';
import { WEB_CATALOG } from '../../games/catalog.ts';
import { LANGUAGE } from '../../words/language.ts';
import { words } from '../words/index.ts';

export interface Page {
  /** The name of its file, without `.html`. */
  readonly name: string;
  /** The front page has none. */
  readonly title?: string;
  readonly scripts: readonly string[];
  readonly main: string;
}

const NAVIGATION = [
  ...GAMES.map(({ id, title }) => ({ name: id, title })),
  { name: 'scores', title: words.scores.title },
  { name: 'state', title: words.state.title },
];

const CREDITS = Object.values(WEB_CATALOG)
  .flatMap(({ credit }) => credit ?? [])
  .sort();

/** Makes text safe between tags. */
export function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** A whole document, with the header and the footer that all pages share. */
export function layout({ name, title, scripts, main }: Page): string {
  const links = NAVIGATION.map(
    (link) =>
      `<a href="${link.name}.html"${link.name === name ? ' aria-current="page"' : ''}>${link.title}</a>`,
  );
  return `<!doctype html>
    <html lang="${LANGUAGE}">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'self'">
        <title>${title ? words.pageTitle(title) : words.name}</title>
        <link rel="icon" href="icon.svg">
        <link rel="stylesheet" href="site.css">
        ${scripts.map((script) => `<script defer src="${script}"></script>`).join('')}
      </head>
      <body>
        <header>
          <a class="brand" href="index.html"><img src="icon.svg" alt="" width="28" height="28">${words.name}</a>
          <nav aria-label="${words.navigation}">${links.join('')}</nav>
        </header>
        <main>${main}</main>
        <footer>${CREDITS.join(' ')} <a href="elements/THIRD-PARTY-LICENSES.txt">${words.licences}</a></footer>
      </body>
    </html>
  `;
}
