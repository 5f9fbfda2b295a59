// What there is to look at, as plain JSON. Frames are made from it wherever they are shown.
import { printable } from '@noggin/core/common/errors';
import { isObject } from '@noggin/core/common/values';
import type { MoveReview, PlayedGame } from '@noggin/core/definition/review';
import { withFarmLabels } from '@noggin/core/games/ingenious/farm-seats';
import type { GameDocument } from '@noggin/core/games/ingenious/viewer/document';
import { type Frame, framesOfRecord, framesOfState } from '@noggin/core/games/ingenious/viewer/frames';
import { type IngeniousTypes, ingenious } from '@noggin/core/ingenious';
import { replay } from '@noggin/core/match/record';
import { playedGame, reviewerOf } from '@noggin/core/viewer/reviewer';

/** What a strategy would do in a position, and what it printed as it thought. */
export interface Advice extends Pick<Frame, 'caption' | 'preview'> {
  readonly printed?: string | undefined;
}

/** A state or a game. */
export interface Study {
  readonly title: string;
  readonly document: GameDocument;
  /** How many moves in it opens. By default a game opens at its deal, and a state at its end. */
  readonly move?: number | undefined;
  /** The seat whose mistakes its review points out, where the others' don't matter. */
  readonly seat?: number | undefined;
  /** For the position at which it opens. */
  readonly advice?: Advice | undefined;
}

/** All that one page shows. */
export interface Showing {
  readonly studies: readonly Study[];
  /** What the studies are, where there may be several. */
  readonly heading?: string | undefined;
  readonly coordinates?: boolean | undefined;
  /** Each game's review is worked out without being asked for. */
  readonly review?: boolean | undefined;
  /** The game is being played, so more of it may follow. */
  readonly isLive?: boolean | undefined;
}

export interface StudyFrame extends Frame {
  /** What a strategy printed as it chose the move that led here, or the one that it advises. */
  readonly printed?: string | undefined;
}

/** A log is a user's file, so its prints may be anything. */
function printedAt({ printed }: { printed?: unknown }, move: number): string | undefined {
  const text = isObject(printed) ? printed[move] : undefined;
  return typeof text === 'string' ? text.split('\n').map(printable).join('\n') : undefined;
}

/** The start, and then the position after each move. @throws InputError that names the first bad move */
export function framesOf({ document, move, advice }: Study): StudyFrame[] {
  const frames: StudyFrame[] =
    'state' in document
      ? framesOfState(document.state)
      : framesOfRecord(document.record).map((frame, index) => ({
          ...frame,
          printed: printedAt(document.record, index),
        }));
  const advised = move ?? frames.length - 1;
  return frames.map((frame, index) =>
    advice && index === advised ? { ...frame, ...advice, printed: advice.printed } : frame,
  );
}

/** A record as a review takes it. @throws InputError */
export function gameIn(record: object): PlayedGame<IngeniousTypes> {
  return playedGame(replay(ingenious, withFarmLabels(record)));
}

/** The position before a mistake, with the better move on it and the review's reason as its caption. */
export function betterFrame(
  game: PlayedGame<IngeniousTypes>,
  frames: readonly Frame[],
  mistake: MoveReview<IngeniousTypes>,
): Frame {
  const { preview, played } = reviewerOf(ingenious).betterScene?.(game, mistake).board ?? {};
  return { ...(frames[mistake.move - 1] as Frame), preview, played, caption: mistake.text };
}
