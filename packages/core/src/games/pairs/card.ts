export interface Card {
  /** Which of the 26 pictures it has. */
  readonly face: number;
  /** Which of this deal's pairs it belongs to, from 0. */
  readonly pair: number;
  /** The second card of its pair, which a page's own deck may draw differently. */
  readonly twin: boolean;
}
