export { boardText } from './board.ts';
export { handText } from './hand.ts';
export { movesText } from './moves.ts';
export { LABELLED_SCALE, PLAIN_SCALE, scaleFor } from './scale.ts';
export { scoreTableText, scoreText } from './score.ts';
