import { stateOfView, writeState } from '@noggin/core/ingenious';
import { exampleGame } from '../../games/ingenious/example-game.ts';
import { words } from '../words/index.ts';
import { escapeText, type Page } from './layout.ts';

/** The page around `<noggin-replay>`, which views Ingenious. */
export function statePage(): Page {
  const { title, label } = words.state;
  const xml = writeState(stateOfView(exampleGame()));
  return {
    name: 'state',
    title,
    scripts: ['classic/replay.js', 'state-page.js'],
    main: `
      <h1>${title}</h1>
      <p><label for="xml">${label}</label></p>
      <textarea id="xml" rows="7" spellcheck="false">${escapeText(xml)}</textarea>
      <noggin-replay></noggin-replay>
    `,
  };
}
