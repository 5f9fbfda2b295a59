// A full deck of photographs should fit in local storage, which holds five million characters.

export const MEGABYTE = 1_000_000;

/** Of a CSV file in bytes, and of pasted text in characters. */
export const LARGEST_SHEET: number = MEGABYTE;
/** In bytes, of a picture before it is scaled down, and of a downloaded game that is opened again. */
export const LARGEST_FILE: number = 20 * MEGABYTE;
export const MOST_ROWS = 500;
export const MOST_PICTURES = 100;
/** A small file may hold a picture that would take gigabytes to draw. */
export const MOST_MEGAPIXELS = 110;
/** The longer side of a picture in a deck, in pixels. */
export const PICTURE_SIZE = 320;
export const LONGEST_LABEL = 200;
export const LONGEST_TITLE = 80;
/** The pairs on the largest table. */
export const MOST_DEALT = 26;
