// Which of an export's saves, names and marks an archive should take.
import { InputError } from '../common/errors.ts';
import { fingerprint } from '../common/random.ts';
import type { Game } from '../definition/game.ts';
import { GAMES } from '../games/catalog.ts';
import { continues, type GameRecord, replay } from '../match/record.ts';
import type { Archive } from '../storage/archive.ts';
import { isSaveKey } from '../storage/saves.ts';

export interface NewTexts {
  readonly texts: Map<string, string>;
  saves: number;
  savesLeftOut: number;
}

function playable(game: Game, text: string): GameRecord | undefined {
  try {
    return replay(game, text).record;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Resuming a game starts its bots, and a file from elsewhere must never choose a program to run. */
function hasOnlyBuiltInBots(game: Game, { options }: GameRecord): boolean {
  return options.players.every(({ bot }) => !bot || game.bot?.(bot));
}

/** Where a save goes. It goes nowhere if its game has got as far here, or its deal has been played or given up. */
function keyFor(
  archive: Archive,
  here: ReadonlyMap<string, string>,
  { game, key, text, record }: { game: Game; key: string; text: string; record: GameRecord },
): string | undefined {
  const ownText = here.get(key);
  const own = ownText === undefined ? undefined : playable(game, ownText);
  if (own && continues(own, record)) return undefined;
  if (own && continues(record, own)) return key;
  if (archive.hasSeen(game, record, key)) return undefined;
  const freeKey = here.has(key) ? `${game.id}-${fingerprint(text)}` : key;
  return here.has(freeKey) ? undefined : freeKey;
}

/** A name or a mark that is here already stays as it is. */
export function newTexts(
  archive: Archive,
  here: ReadonlyMap<string, string>,
  given: ReadonlyMap<string, string>,
): NewTexts {
  const found: NewTexts = { texts: new Map(), saves: 0, savesLeftOut: 0 };
  for (const [key, text] of given) {
    if (here.get(key) === text) continue;
    if (/^(name(-\d+)?|seen-.+)$/.test(key)) {
      if (!here.has(key)) found.texts.set(key, text);
      continue;
    }
    const game = GAMES.find((each) => isSaveKey(key, each));
    const record = game && playable(game, text);
    if (!game || !record || !hasOnlyBuiltInBots(game, record)) {
      found.savesLeftOut++;
      continue;
    }
    const place = keyFor(archive, here, { game, key, text, record });
    if (!place) continue;
    found.texts.set(place, text);
    found.saves++;
  }
  return found;
}
