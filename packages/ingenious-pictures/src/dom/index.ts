export { boardPicture } from './board.ts';
export { picture } from './picture.ts';
export { ReplayPlayer } from './player.ts';
export { playerStyles } from './player-styles.ts';
export { PositionTools, positionToolStyles } from './position-tools.ts';
export { gainSymbols, heldTiles, seatPanel } from './seat.ts';
export { showTracks, tableStyles } from './table-styles.ts';
