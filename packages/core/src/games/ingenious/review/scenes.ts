// A played game as a spectator sees it, with the hand of the player in turn open.
import { type Motion, still } from '../../../definition/animation.ts';
import type { MoveReview, PlayedGame } from '../../../definition/review.ts';
import type { Applied } from '../../../definition/rules.ts';
import { nameAt } from '../../../match/players.ts';
import { aimAt } from '../aim.ts';
import { readPlacement } from '../engine/codes.ts';
import { moveList } from '../move-list.ts';
import { narrate } from '../narration.ts';
import { previewOf } from '../preview.ts';
import { rules } from '../rules.ts';
import { table } from '../scene.ts';
import type { IngeniousScene } from '../scene-types.ts';
import type { IngeniousTypes } from '../types.ts';
import type { IngeniousView } from '../view.ts';
import type { IngeniousWords } from '../words/en.ts';

type Step = Applied<IngeniousTypes>;

/** Without `recent`, only the last tile is marked. */
function spectatorView({ state }: Step): IngeniousView {
  return { ...rules.view(state, state.position.turn), recent: undefined };
}

/** What a step did and, if it is the last, who has won. */
function captionOf(step: Step, words: IngeniousWords): string {
  const [event] = step.events;
  const happened = event ? narrate(event, spectatorView(step), words) : words.viewer.dealt;
  const ending = rules.outcome(step.state, 0);
  return ending ? `${happened} ${words.headline(ending.summary)}` : happened;
}

function sceneOf(view: IngeniousView, status: string, motion: Motion, words: IngeniousWords): IngeniousScene {
  return {
    ...table(view, motion, words),
    status,
    step: 'wait',
    seat: view.seat,
    hand: view.hand,
    selected: undefined,
    bagSize: view.bagSize,
    bonus: view.bonus,
    moves: moveList(view, words),
    canHurry: false,
    canReplay: false,
  };
}

export function spectatorScene(
  { steps }: PlayedGame<IngeniousTypes>,
  index: number,
  motion: Motion,
  words: IngeniousWords,
): IngeniousScene {
  const step = steps[index] as Step;
  return sceneOf(spectatorView(step), captionOf(step, words), motion, words);
}

export function betterScene(
  { steps }: PlayedGame<IngeniousTypes>,
  { move, seat, better }: MoveReview<IngeniousTypes>,
  words: IngeniousWords,
): IngeniousScene {
  const view = spectatorView(steps[move - 1] as Step);
  const { shown } = words.review;
  const name = nameAt(view.seats, seat);
  const [event] = (steps[move] as Step).events;
  if (better?.type !== 'place' || event?.type !== 'placed')
    return sceneOf(view, better?.type === 'swap' ? shown.swap(name) : shown.keep(name), still, words);

  const scene = sceneOf(view, shown.place(name), still, words);
  const preview = previewOf(view, readPlacement(view.seats.length, better), words);
  return {
    ...scene,
    selected: aimAt(view, better).tile,
    board: { ...scene.board, preview, played: event.placement },
  };
}
