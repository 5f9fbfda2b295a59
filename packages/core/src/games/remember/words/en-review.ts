import { listWords, plural } from '../../../words/en-grammar.ts';
import type { PlayedTap, Round } from '../review/rounds.ts';

/** With the hundredths that tell two quick players apart. */
function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(ms < 1000 ? 2 : 1)} s`;
}

export const enReview = {
  position: (number: number, last: number): string => `Step ${number} of ${last}`,

  /** `ms` is missing where a round was typed. */
  captions: {
    start: (grid: number): string => `${grid ** 2} tiles wait for the first sequence.`,
    shown: (round: number, tiles: readonly string[]): string => `Round ${round} blinks ${tiles.join(', ')}.`,
    right: (place: number, length: number, tile: string, ms: number | undefined): string =>
      `Tile ${place} of ${length}: ${tile} is right${ms === undefined ? '' : `, after ${seconds(ms)}`}.`,
    wrong: (place: number, length: number, picked: string, expected: string): string =>
      `Tile ${place} of ${length}: ${picked} is wrong, and ${expected} came next.`,
  },

  taps: {
    cleared: ({ number, sequence }: Round, pace: number | undefined): string =>
      `In round ${number} you repeated all ${sequence.length} tiles${pace === undefined ? '' : `, at ${seconds(pace)} a tile`}.`,
    hesitated: ({ number }: Round, { place, ms = 0 }: PlayedTap): string =>
      `In round ${number} you stopped for ${seconds(ms)} before tile ${place}.`,
    slipped: ({ number, sequence }: Round, { place }: PlayedTap, picked: string, expected: string): string =>
      `Round ${number} ended at tile ${place} of ${sequence.length}, where you picked ${picked} for ${expected}.`,
    kinds: {
      skipped: 'You were one step ahead: that tile came right after.',
      order: 'That tile did blink, but at another point.',
      neighbour: 'So close: the two are neighbours.',
      stray: 'That tile had not blinked.',
    },
  },

  summary: {
    noTaps: 'No tile has been picked.',
    span: (length: number): string =>
      `Your span was ${length} tiles: the longest sequence that you repeated.`,
    noSpan: 'No sequence was repeated in full this time.',
    pace: (ms: number, lost: number): string =>
      lost
        ? `Your usual pace was ${seconds(ms)} a tile. Full speed was worth ${plural(lost, 'more point')}.`
        : `Your usual pace was ${seconds(ms)} a tile.`,
    typed: 'The rounds were typed as lines, so they have no true pace.',
    slips: (
      slips: readonly { readonly round: number; readonly place: number; readonly length: number }[],
    ): string =>
      slips.length
        ? `You slipped at ${listWords(slips.map(({ round, place, length }) => `tile ${place} of ${length} in round ${round}`))}.`
        : 'You have not slipped once.',
    parts: {
      start: 'The start of a sequence gave you most trouble.',
      middle: 'The middle of a sequence gave you most trouble.',
      end: 'The end of a sequence gave you most trouble.',
    },
  },

  chart: {
    title: 'Tiles in each round',
    right: 'Repeated',
    shown: 'Blinked',
    description: (rounds: readonly { readonly right: number; readonly length: number }[]): string =>
      `Tiles repeated, round by round: ${rounds.map(({ right, length }) => `${right} of ${length}`).join(', ')}.`,
  },

  labels: {
    slip: ({ number }: Round, { place }: PlayedTap): string => `Round ${number}: a slip at tile ${place}`,
    span: ({ number }: Round): string => `Round ${number}: your longest`,
    hesitation: ({ number }: Round): string => `Round ${number}: a long pause`,
  },
};

export type ReviewWords = typeof enReview;
