// Runs at build time. All that it writes into markup is its own text.
import type { Game, GameId } from '@noggin/core';
import { ingenious, stateOfView, writeState } from '@noggin/core/ingenious';
import { pairs } from '@noggin/core/pairs';
import { remember } from '@noggin/core/remember';
import { starblind } from '@noggin/core/starblind';
import { COVERS, exampleGame } from './covers.ts';

const GAMES: readonly Game[] = [starblind, pairs, remember, ingenious];

const FACTS: Readonly<Record<GameId, { readonly who: string; readonly attributes: string }>> = {
  starblind: { who: '1 player · 5 minutes', attributes: 'stars="4" colors="6"' },
  pairs: { who: '1 to 6 players · 5 minutes', attributes: 'cards="20" players="2"' },
  remember: { who: '1 player · 3 minutes', attributes: 'grid="4"' },
  ingenious: { who: '2 to 6 players · 20 minutes', attributes: 'players="North,bot:expert"' },
};

const LINKS = [...GAMES.map(({ id, title }) => [id, title]), ['scores', 'Scores'], ['state', 'View a state']];

function page(name: string, title: string, scripts: readonly string[], body: string): string {
  const links = LINKS.map(
    ([id, label]) => `<a href="${id}.html"${id === name ? ' aria-current="page"' : ''}>${label}</a>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'">
<title>${title}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="site.css">
${scripts.map((script) => `<script type="module" src="${script}.js"></script>`).join('\n')}
</head>
<body>
<header><a class="brand" href="index.html"><img src="icon.svg" alt="" width="28" height="28">Noggin</a><nav aria-label="Pages">${links.join('')}</nav></header>
<main>${body}</main>
<footer>Ingenious was designed by Reiner Knizia; this is an independent implementation. The pictures in Pairs are Microsoft's Fluent Emoji. <a href="elements/THIRD-PARTY-LICENSES.txt">Licences</a></footer>
</body>
</html>
`;
}

function frontPage(pictures: readonly string[]): string {
  const cards = GAMES.map(
    ({ id, title, tagline }) =>
      `<a class="game" href="${id}.html">${COVERS[id]?.(pictures)}<h2>${title}</h2><p>${tagline}</p><small>${FACTS[id]?.who}</small><b>Play</b></a>`,
  );
  return page(
    'index',
    'Noggin',
    [],
    `<div class="hero"><h1>Use your noggin.</h1><p>Four games of memory and wit. Play alone, with friends at one screen, or against the computer.</p></div><div class="games">${cards.join('')}</div>`,
  );
}

function gamePage({ id, title }: Game): string {
  const snippet = `<script type="module" src="${id}.js"></script>\n<noggin-${id} ${FACTS[id]?.attributes}></noggin-${id}>`;
  const body = `<h1 class="unseen">${title}</h1><p id="link-note" role="alert"></p><noggin-${id} id="game"></noggin-${id}>
<section><h2>Challenge a friend</h2><p>Once a game has started, this page's address holds its seed and settings. Whoever opens it gets the same deal.</p></section>
<section><h2>Put it on your page</h2><p>Save <a href="elements/${id}.js" download>${id}.js</a> beside your page, and add:</p><pre><code>${snippet.replaceAll('<', '&lt;')}</code></pre></section>`;
  return page(id, `${title} – Noggin`, [`elements/${id}`, 'game-page'], body);
}

/** Each page's file name and markup. */
export function pages(pictures: readonly string[]): Record<string, string> {
  const state = `<h1>View a state</h1><p><label for="xml">Paste an Ingenious player's XML, or the JSON of a recorded game.</label></p>
<textarea id="xml" rows="7" spellcheck="false">${writeState(stateOfView(exampleGame())).replaceAll('<', '&lt;')}</textarea><noggin-replay></noggin-replay>`;
  return {
    'index.html': frontPage(pictures),
    ...Object.fromEntries(GAMES.map((game) => [`${game.id}.html`, gamePage(game)])),
    'scores.html': page(
      'scores',
      'Scores – Noggin',
      ['elements/scores'],
      '<h1>Scores</h1><p>The best games played in this browser.</p><noggin-scores></noggin-scores>',
    ),
    'state.html': page('state', 'View a state – Noggin', ['elements/replay', 'state-page'], state),
  };
}
