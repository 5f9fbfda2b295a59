import { InputError, messageOf, printable } from '../common/errors.ts';
import { GAMES } from '../games/catalog.ts';
import { replay } from '../match/record.ts';
import type { Archive } from '../storage/archive.ts';
import { addContents, readTexts } from '../storage/contents.ts';
import type { StoredGame } from '../storage/result.ts';
import type { StoredRecord } from '../storage/storage.ts';
import { enTransfer as words } from '../words/en-transfer.ts';
import { readExport } from './file.ts';
import { newTexts } from './texts.ts';

/** A game that this release doesn't know can't be replayed, and is kept for one that does. @throws InputError */
function checkRecord({ id, record }: StoredRecord, stored: StoredGame): void {
  const game = GAMES.find((each) => each.id === stored.game);
  try {
    if (record.game !== stored.game || record.seed !== stored.seed) throw new InputError(words.otherGame);
    const last = game && replay(game, record).steps.at(-1);
    if (last && !game.rules.outcome(last.state, 0)) throw new InputError(words.unfinished);
  } catch (error) {
    throw new InputError(words.badRecord(id, messageOf(error)));
  }
}

/**
 * Adds what is new in an export. Gives the number of new finished games, and a report in sentences.
 * @throws InputError, and has then changed nothing
 */
export function importAll(archive: Archive, bytes: Uint8Array): { added: number; message: string } {
  const contents = readExport(bytes);
  try {
    const { texts, ...saves } = newTexts(archive, readTexts(archive), contents.texts);
    const games = addContents(archive, { ...contents, texts }, checkRecord);
    return { added: games.added, message: words.imported({ ...games, ...saves }) };
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(words.cannotStore(printable(messageOf(error))));
  }
}
