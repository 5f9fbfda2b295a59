export { Archive } from './archive.ts';
export { boardName, boardTitle } from './board-name.ts';
export { type Scoreboard, scoreboards } from './ranking.ts';
export type { Result } from './result.ts';
export { ResultIndex } from './result-index.ts';
export { describeSave, type Save } from './saves.ts';
export type { Batch, Log, Storage, StoredRecord } from './storage.ts';
