import type { Game, GameRecord } from '@noggin/core';
import { type Archive, listWords, plural } from '@noggin/core/internal';
import { GAMES } from '../games.ts';
import type { FileShelf } from './file-shelf.ts';

export interface Save {
  readonly game: Game;
  readonly record: GameRecord;
  /** Who plays, and how far they are. */
  readonly summary: string;
}

/** The unfinished games that can be opened, the latest first. */
export function findSaves(archive: Archive, shelf: FileShelf): Save[] {
  const saves = GAMES.flatMap((game) => {
    const record = archive.saved(game);
    if (!record) return [];
    return {
      game,
      record,
      summary: `${listWords(record.options.players.map(({ name }) => name))}, ${plural(record.moves.length, 'move')} in`,
    };
  });
  return saves.sort((a, b) => shelf.writtenAt(b.game.id) - shelf.writtenAt(a.game.id));
}
