import { listWords } from '@noggin/core/words/en-grammar';
import { mainGroup } from './main-group.ts';
import { MEAN_RATING } from './ratings.ts';
import type { TournamentResult } from './standings.ts';

const NAMED_ENTRANTS = 3;

/** What the ratings are measured from, in a sentence. */
export function describeMean({ entrants }: TournamentResult): string {
  const inMean = mainGroup(entrants.map(({ against }) => against));
  const apart = entrants.filter((_, index) => !inMean[index]).map(({ name }) => name);
  if (!apart.length) return `The mean rating is ${MEAN_RATING}.`;
  const names = apart.length > NAMED_ENTRANTS ? `${apart.length} entrants` : listWords(apart);
  return `The mean rating is ${MEAN_RATING} without ${names}, whose games with the rest all went one way.`;
}
