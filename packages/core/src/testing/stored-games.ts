import { Archive } from '../storage/archive.ts';
import { resultsOf } from '../storage/result.ts';
import { en } from '../words/en.ts';
import { memoryStorage } from './environment.ts';
import { playOut } from './play.ts';
import { SUBJECTS } from './subjects.ts';

let minutes = 0;

export const subjectOf = (id) => SUBJECTS.find(({ game }) => game.id === id);

export function emptyArchive() {
  const storage = memoryStorage();
  return { storage, archive: new Archive(en, storage) };
}

/** Plays a game at random and stores it, a minute after the one before. */
export function storeGame(archive, id, options, seed, { practice = false, daily } = {}) {
  const match = playOut(subjectOf(id), options, seed);
  const date = new Date(Date.UTC(2026, 0, 1, 0, ++minutes)).toISOString();
  const results = resultsOf(match, date, practice);
  archive.addGame({ game: match.game, record: match.record, date, results, daily });
  return match;
}

/** A stored line as release 0.1.0 wrote it. */
export function asReleased(line) {
  const { id, places, summary, ...released } = JSON.parse(line);
  return JSON.stringify(released);
}
