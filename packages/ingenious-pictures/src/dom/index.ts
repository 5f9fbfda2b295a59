export { picture } from './picture.ts';
export { playerStyles, ReplayPlayer } from './player.ts';
export { seatPanel, tableStyles } from './table.ts';
