import { memoize } from '../../common/values.ts';
import type { Motion } from '../../definition/animation.ts';
import type { Game } from '../../definition/game.ts';
import { nameAt } from '../../match/players.ts';
import { aimed, usableCells } from './aim.ts';
import { canHurry, canReplay, isCovered, stepOf } from './controls.ts';
import { toPlacement } from './engine/codes.ts';
import { cellCount } from './geometry.ts';
import { moveList } from './move-list.ts';
import { COLORS, gainBetween, type Placement, type Score, weakestColors } from './pieces.ts';
import { previewOf } from './preview.ts';
import { type ReplayFrame, replayFrame } from './replay.ts';
import type { BoardScene, IngeniousScene, SeatScene, Step } from './scene-types.ts';
import { recentTurns } from './turns.ts';
import type { Aim, IngeniousControls, IngeniousTypes } from './types.ts';
import type { IngeniousView, SeatView } from './view.ts';
import type { IngeniousWords } from './words/en.ts';

function status(view: IngeniousView, step: Step, { status }: IngeniousWords): string {
  const { name, opened } = view.seats[view.turn] as SeatView;
  if (view.phase === 'over') return status.over;
  if (step === 'wait') return view.bonus ? status.hasBonus(name) : status.thinking(name);
  if (step !== 'place') return status[step](name);
  if (view.bonus) return status.bonus(name, view.bonus);
  return opened ? status.place(name) : status.open(name);
}

function replayStatus({ view, event }: ReplayFrame, { status }: IngeniousWords): string {
  return status.replay(nameAt(view.seats, event.seat), gainBetween(event.before, event.after));
}

export function animatedBoard(players: number, placements: readonly Placement[], motion: Motion): BoardScene {
  const glow = new Map<number, number>();
  for (let cell = 0; cell < cellCount(players); cell++) {
    const strength = motion(`glow ${cell}`);
    if (strength) glow.set(cell, strength);
  }
  return { players, placements, landing: motion('landing') ?? 1, glow };
}

export function animatedSeat(
  { name, score, forfeit }: { name: string; score: Score; forfeit?: string | undefined },
  seat: number,
  turn: number | undefined,
  motion: Motion,
): SeatScene {
  const moving = COLORS.map((color) => [color, motion(`score ${seat} ${color}`) ?? score[color]]);
  return {
    name,
    score: Object.fromEntries(moving),
    weakest: weakestColors(score),
    active: seat === turn,
    forfeit,
  };
}

/** The tiles and the scores. */
export function table(
  view: IngeniousView,
  motion: Motion,
  words: IngeniousWords,
): Pick<IngeniousScene, 'board' | 'seats'> {
  const turn = view.phase === 'over' ? undefined : view.turn;
  const turns = recentTurns(view, words);
  return {
    board: {
      ...animatedBoard(view.seats.length, view.placements, motion),
      recent: view.recent?.filter(({ type }) => type === 'placed').length,
    },
    seats: view.seats.map((seat, index) => ({
      ...animatedSeat(seat, index, turn, motion),
      lastTurn: turns.get(index),
    })),
  };
}

/** What the board shows of the tile in the air. */
function aiming(
  view: IngeniousView,
  controls: IngeniousControls,
  words: IngeniousWords,
): Partial<BoardScene> {
  const marked = (aim?: Aim): Placement | undefined => aim && toPlacement(aimed(view, aim));
  return {
    inviting: view.seats[view.turn]?.opened ? [] : usableCells(view),
    preview: previewOf(view, aimed(view, controls), words),
    hint: marked(controls.hint),
    refused: marked(controls.refused),
  };
}

export function scene(words: IngeniousWords): Game<IngeniousTypes>['scene'] {
  const movesOf = memoize((view: IngeniousView) => moveList(view, words));

  return (view, controls, motion): IngeniousScene => {
    const step = stepOf(view, controls);
    const covered = isCovered(view, controls);
    const replay = replayFrame(view, motion);
    const { board, seats } = table(replay?.view ?? view, replay?.motion ?? motion, words);
    // The tile in the air keeps out of a replay's way, unless the player is already moving it.
    const aims = step === 'place' && (!replay || controls.aimed);
    return {
      status: replay ? replayStatus(replay, words) : status(view, step, words),
      step,
      board: { ...board, inviting: [], ...(aims && aiming(view, controls, words)) },
      seats,
      seat: view.seat,
      hand: view.hand.map((tile) => (covered ? undefined : tile)),
      selected: covered || view.seats[view.seat]?.bot ? undefined : controls.tile,
      bagSize: view.bagSize,
      bonus: view.bonus,
      moves: movesOf(view),
      canHurry: canHurry(view),
      canReplay: canReplay(view),
    };
  };
}
