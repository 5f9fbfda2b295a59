export { picture } from './picture.ts';
export { ReplayPlayer } from './player.ts';
export { playerStyles } from './player-styles.ts';
export { gainSymbols, seatPanel } from './seat.ts';
export { showTracks, tableStyles } from './table-styles.ts';
