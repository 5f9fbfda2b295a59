import { pointsOf, type StatisticsDefinition } from '../../statistics/definition.ts';
import type { RememberTypes } from './types.ts';
import { en } from './words/en-statistics.ts';

export const statistics: StatisticsDefinition<RememberTypes> = {
  measures: [
    {
      key: 'longest',
      words: en.longest,
      better: 'higher',
      charts: ['spread'],
      // With no points, no sequence was cleared.
      read: ({ result, summary }) => (pointsOf(result) === 0 ? 0 : summary?.longest),
    },
    {
      key: 'points',
      words: en.points,
      better: 'higher',
      charts: ['progress'],
      read: ({ result }) => pointsOf(result),
    },
  ],
};
