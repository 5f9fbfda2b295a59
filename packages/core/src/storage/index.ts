export { Archive } from './archive.ts';
export { boardName, boardTitle } from './board-name.ts';
export { type Scoreboard, scoreboards } from './ranking.ts';
export type { Result } from './result.ts';
export { describeSave, type Save } from './saves.ts';
export type { Storage } from './storage.ts';
