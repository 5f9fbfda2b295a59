export { type BoardScale, boardSize, boardText } from './board.ts';
export { handText } from './hand.ts';
export { lastTurnsText, scoreTableText, scoreText } from './score.ts';
