// The English of the site's pages. A sentence is written into the page as markup, and so is a value named `link`.
import type { Seating } from '@noggin/core';
import { plural } from '@noggin/core/words/en-grammar';

const SMALL_NUMBERS = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine'];

export const en = {
  name: 'Noggin',
  pageTitle: (title: string): string => `${title} – Noggin`,
  navigation: 'Pages',
  licences: 'Licences',

  front: {
    heading: 'Use your noggin.',
    introduction: (games: number): string =>
      `${SMALL_NUMBERS[games] ?? games} games of memory and wit. ` +
      'Play alone, with friends at one screen, or against the computer.',
    facts: ({ min, max }: Seating, minutes: number): string =>
      `${min === max ? plural(min, 'player') : `${min} to ${max} players`} · ${plural(minutes, 'minute')}`,
    play: 'Play',
  },

  game: {
    shareHeading: 'Challenge a friend',
    share:
      "Once a game has started, this page's address holds its seed and settings. Whoever opens it gets the same deal.",
    embedHeading: 'Put it on your page',
    embed: (link: string): string => `Save ${link} beside your page, and add:`,
    /** Each reason is a whole sentence. */
    leftOut: (reasons: readonly string[]): string => `Left out of this link: ${reasons.join(' ')}`,
  },

  scores: {
    title: 'Scores',
    introduction: 'The best games played in this browser.',
  },

  state: {
    title: 'View a state',
    label: "Paste an Ingenious player's XML, or the JSON of a recorded game.",
  },
};

export type SiteWords = typeof en;
