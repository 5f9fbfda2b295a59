import { words } from '../words/index.ts';
import type { Page } from './layout.ts';

export function scoresPage(): Page {
  const { title, introduction } = words.scores;
  return {
    name: 'scores',
    title,
    scripts: ['classic/scores.js'],
    main: `
      <h1>${title}</h1>
      <p class="lead">${introduction}</p>
      <noggin-scores></noggin-scores>
    `,
  };
}
