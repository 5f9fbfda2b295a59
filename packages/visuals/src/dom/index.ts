export { browserClock, prefersReducedMotion } from './clock.ts';
export { picture } from './picture.ts';
export { playerStyles, ReplayPlayer } from './player.ts';
export { seatPanel, tableStyles } from './table.ts';
export { themeStyles } from './theme.ts';
