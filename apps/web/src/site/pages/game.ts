import { CATALOG, type CatalogId } from '@noggin/core/games/catalog';
import { WEB_CATALOG } from '../../games/catalog.ts';
import { words } from '../words/index.ts';
import { escapeText, type Page } from './layout.ts';

/** The attributes that the page's address may set: the seed, and those of the options that the element has. */
function linkedAttributes(id: CatalogId): string[] {
  const names = ['seed', ...CATALOG[id].settings.map(({ key }) => key), 'players'];
  return names.filter((name) => WEB_CATALOG[id].element.observedAttributes.includes(name));
}

function snippet(id: CatalogId): string {
  const attributes = Object.entries(WEB_CATALOG[id].example).map(([name, value]) => ` ${name}="${value}"`);
  return `<script src="${id}.js"></script>\n<noggin-${id}${attributes.join('')}></noggin-${id}>`;
}

export function gamePage(id: CatalogId): Page {
  const { title } = CATALOG[id];
  return {
    name: id,
    title,
    scripts: [`classic/${id}.js`, 'game-page.js'],
    main: `
      <h1 class="unseen">${title}</h1>
      <p id="link-note" role="alert"></p>
      <noggin-${id} id="game" data-linked="${linkedAttributes(id).join(' ')}"></noggin-${id}>
      <section>
        <h2>${words.game.shareHeading}</h2>
        <p>${words.game.share}</p>
      </section>
      <section>
        <h2>${words.game.embedHeading}</h2>
        <p>${words.game.embed(`<a href="classic/${id}.js" download>${id}.js</a>`)}</p>
        <pre><code>${escapeText(snippet(id))}</code></pre>
      </section>
    `,
  };
}
