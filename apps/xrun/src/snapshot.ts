import type { Review } from '@noggin/core/definition/review';
import { withFarmLabels } from '@noggin/core/games/ingenious/farm-seats';
import { type IngeniousTypes, ingenious } from '@noggin/core/ingenious';
import { reviewNow } from '@noggin/core/viewer/review-text';
import { betterFrame, framesOf, gameIn, type Study, type StudyFrame } from '@noggin/study';

/** The one position that a picture, text or JSON shows. */
export interface Snapshot {
  /** How many moves in it is. */
  readonly index: number;
  readonly frame: StudyFrame;
  /** The frame or, after a move that the review faults, the position before it with the better move. */
  readonly drawn: StudyFrame;
  readonly review?: Review<IngeniousTypes>;
}

export function snapshotOf(study: Study, withReview: boolean | undefined): Snapshot {
  const { document, move, advice } = study;
  const frames = framesOf(study);
  const index = move ?? frames.length - 1;
  const frame = frames[index] as StudyFrame;
  if (!withReview || 'state' in document) return { index, frame, drawn: frame };
  const review = reviewNow(ingenious, withFarmLabels(document.record));
  const mistake = advice ? undefined : review.moves.find((each) => each.better && each.move === move);
  return {
    index,
    frame,
    review,
    drawn: mistake ? betterFrame(gameIn(document.record), frames, mistake) : frame,
  };
}
