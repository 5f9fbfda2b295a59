export { type BoardScale, boardSize, boardText } from './board.ts';
export { type Area, Canvas, fit, textWidth } from './canvas.ts';
export { handText } from './hand.ts';
export { detectCapabilities, paint, type Style, type TerminalCapabilities } from './look.ts';
export { lastTurnsText, scoreTableText, scoreText } from './score.ts';
