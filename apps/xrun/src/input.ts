import { InputError } from '@noggin/core';
import type { GameDocument } from '@noggin/core/games/ingenious/viewer/document';
import { readGameFile } from '@noggin/farm';

/** A state or a record, whichever the file or standard input holds. @throws InputError */
export function readInput(file = '-', game?: number): Promise<GameDocument> {
  if (file === '-' && process.stdin.isTTY)
    throw new InputError('Give a file, pipe a state in, or try: xrun --match expert balanced');
  return readGameFile(file, game);
}
