// Each step is the real game from a staged position, which takes only a move that meets the step's goal.
import type { Game, Lesson, LessonStep } from '../../../definition/game.ts';
import { readPlacement } from '../engine/codes.ts';
import type { IngeniousMove } from '../engine/moves.ts';
import { gainOf, legalPlacements } from '../engine/placements.ts';
import type { Position } from '../engine/position.ts';
import { COLORS, type Placement } from '../pieces.ts';
import type { IngeniousTypes } from '../types.ts';
import { type IngeniousView, positionOf } from '../view.ts';
import type { IngeniousWords } from '../words/en.ts';
import { type Goal, STEPS, type Step } from './steps.ts';

type Ingenious = Game<IngeniousTypes>;

function pointsToward({ color }: Exclude<Goal, 'swap'>, position: Position, placement: Placement): number {
  const gain = gainOf(position, readPlacement(position.seats.length, placement));
  return color ? gain[color] : COLORS.reduce((sum, each) => sum + gain[each], 0);
}

function meets(goal: Goal, position: Position, move: IngeniousMove): boolean {
  if (goal === 'swap') return move.type === 'swap';
  return move.type === 'place' && pointsToward(goal, position, move) >= goal.points;
}

function solution(goal: Goal, position: Position): IngeniousMove {
  if (goal === 'swap') return { type: 'swap' };
  const best = legalPlacements(position).reduce((a, b) =>
    pointsToward(goal, position, b) > pointsToward(goal, position, a) ? b : a,
  );
  return { type: 'place', ...best };
}

function lessonStep(game: Ingenious, step: Step, { lesson }: IngeniousWords): LessonStep<IngeniousTypes> {
  const { title, tasks, done } = lesson.steps[step.name];
  const goalAt = ({ events = [] }: Pick<IngeniousView, 'events'>): Goal | undefined =>
    step.goals[events.length];
  const taskAt = ({ events = [] }: Pick<IngeniousView, 'events'>): (typeof tasks)[number] | undefined =>
    tasks[events.length];

  const rules: Ingenious['rules'] = {
    setup: ({ players }) => ({ players, position: step.position() }),
    apply(state, move) {
      const goal = goalAt(state);
      if (!goal) return { refused: done };
      const applied = game.rules.apply(state, move);
      return 'refused' in applied || meets(goal, state.position, move)
        ? applied
        : { refused: taskAt(state)?.missed ?? '' };
    },
    // A finished step stands still, and the rival never gets a turn.
    view: (state, seat) => ({ ...game.rules.view(state, seat), ...(!goalAt(state) && { phase: 'over' }) }),
    turn: (state) => (goalAt(state) ? 0 : undefined),
    outcome: () => undefined,
  };

  const hints: Ingenious['hints'] = {
    think: (view) => solution(goalAt(view) ?? 'swap', positionOf(view)),
    offer: (state, move, view) => ({
      ...game.hints?.offer(state, move, view),
      ...(move.type === 'place' && { caption: lesson.hint }),
    }),
  };

  return {
    title,
    isDone: (view) => !goalAt(view),
    game: {
      ...game,
      undoable: false,
      rules,
      hints,
      scene: (view, state, motion) => ({
        ...game.scene(view, state, motion),
        status: taskAt(view)?.text ?? done,
      }),
    },
  };
}

export function lesson(game: Ingenious, words: IngeniousWords): Lesson<IngeniousTypes> {
  const { learner, rival } = words.lesson;
  return {
    options: { rules: 'classic', players: [{ name: learner }, { name: rival, bot: 'balanced' }] },
    steps: STEPS.map((step) => lessonStep(game, step, words)),
  };
}
