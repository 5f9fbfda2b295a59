import { CATALOG, type CatalogId } from '@noggin/core/games/catalog';
import { WEB_CATALOG } from '../../games/catalog.ts';
import { words } from '../words/index.ts';
import type { Page } from './layout.ts';
import { todayPanel } from './today.ts';

function gameCard(id: CatalogId): string {
  const { title, tagline, seating } = CATALOG[id];
  const { cover, minutes } = WEB_CATALOG[id];
  return `
    <a class="game" href="${id}.html">
      <svg viewBox="0 0 200 130" aria-hidden="true">${cover()}</svg>
      <h2>${title}</h2>
      <p>${tagline}</p>
      <small>${words.front.facts(seating, minutes)}</small>
      <b class="button primary">${words.front.play}</b>
    </a>
  `;
}

export function frontPage(ids: readonly CatalogId[]): Page {
  return {
    name: 'index',
    scripts: ['front-page.js'],
    main: `
      <div class="hero">
        <h1>${words.front.heading}</h1>
        <p>${words.front.introduction(ids.length)}</p>
      </div>
      ${todayPanel(ids)}
      <div class="games">${ids.map(gameCard).join('')}</div>
    `,
  };
}
