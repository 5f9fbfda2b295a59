export { type BoardScale, boardSize, boardText } from './board.ts';
export { type Area, Canvas, fit, textWidth } from './canvas.ts';
export { handText } from './hand.ts';
export { detectLook, type Look, paint, type Style } from './look.ts';
export { lastTurnsText, scoreTableText, scoreText } from './score.ts';
