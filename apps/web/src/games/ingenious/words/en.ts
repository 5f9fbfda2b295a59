import { en as game } from '@noggin/core/games/ingenious/words/en';
import type { Preview, Tile } from '@noggin/core/ingenious';

export const en = {
  credit: 'Ingenious was designed by Reiner Knizia; this is an independent implementation.',
  board: 'Board. The arrows move your tile, R rotates it and Enter places it.',
  finalBoard: 'The final board.',
  /** Read out as the tile moves over the board. */
  preview: ({ label, text }: Preview): string => `${label}. ${text}`,
  hand: 'Hand',
  tile: (number: number, tile: Tile | undefined): string =>
    tile ? `${number}: ${game.color(tile.c0)} and ${game.color(tile.c1)}` : `${number}: covered`,
  bonus: 'Bonus!',
  bag: (tiles: number): string => `Bag: ${tiles}`,

  buttons: {
    uncover: 'Show my hand',
    swap: 'Swap',
    keep: 'Keep',
    place: 'Place',
    rotate: 'Rotate',
    flip: 'Flip',
  },
};

export type IngeniousWebWords = typeof en;
