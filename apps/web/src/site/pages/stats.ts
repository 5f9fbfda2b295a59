import { words } from '../words/index.ts';
import type { Page } from './layout.ts';

export function statsPage(): Page {
  const { title, heading } = words.stats;
  return {
    name: 'stats',
    title,
    scripts: ['classic/stats.js', 'stats-page.js'],
    main: `
      <h1>${heading}</h1>
      <noggin-stats id="stats"></noggin-stats>
    `,
  };
}
