import type { Clip, Motion } from '../../presenter/clips.ts';
import { easeOut } from '../../timeline/easing.ts';
import { delay, fadeOut, tween } from '../../timeline/timeline.ts';
import { aimed, usableCells } from './aim.ts';
import { isCovered, type Step, stepOf } from './controls.ts';
import { toPlacement } from './engine/codes.ts';
import { cellCount, distance, halves } from './geometry.ts';
import { COLORS, type Color, type Placement, type Score, type Tile, weakestColors } from './pieces.ts';
import { type Preview, previewOf } from './preview.ts';
import { recentTurns, type Turn } from './turns.ts';
import type { Aim, IngeniousControls, IngeniousTypes } from './types.ts';
import type { IngeniousView, SeatView } from './view.ts';

const LANDING_MS = 220;
const RIPPLE_MS = 50;

export interface BoardScene {
  readonly players: number;
  readonly placements: readonly Placement[];
  /** How many of the last placements are marked. @default 1 */
  readonly recent?: number;
  /** How far the last tile has come down, from 0 to 1. @default 1 */
  readonly landing?: number;
  /** How brightly each cell of a scoring line shines, from 0 to 1. */
  readonly glow?: ReadonlyMap<number, number>;
  /** Free cells to point out, because a first tile may only go there. */
  readonly inviting?: readonly number[];
  readonly preview?: Preview | undefined;
  /** Where a hint would go. */
  readonly hint?: Placement | undefined;
  /** Where a tile has just been refused. */
  readonly refused?: Placement | undefined;
}

export interface SeatScene {
  readonly name: string;
  /** On its way to the true score while the tracks move, and so not always whole. */
  readonly score: Score;
  readonly weakest: readonly Color[];
  readonly active: boolean;
  readonly forfeit: string | undefined;
  /** What it has done since the last move of the player at the screen. */
  readonly lastTurn?: Turn | undefined;
}

export interface IngeniousScene {
  readonly status: string;
  readonly step: Step;
  readonly board: BoardScene;
  readonly seats: readonly SeatScene[];
  /** Whose hand this is. */
  readonly seat: number;
  /** A covered tile is `undefined`. */
  readonly hand: readonly (Tile | undefined)[];
  readonly selected: number | undefined;
  readonly bagSize: number;
  readonly bonus: number;
}

export function animate(event: IngeniousTypes['event']): Clip[] {
  if (event.type !== 'placed') return [];
  const { seat, before, after, lines, placement } = event;
  const shine = fadeOut({ rise: 120, hold: 260, fall: 320 });
  const [{ cell: origin }] = halves(placement);
  const tracks = COLORS.filter((color) => after[color] !== before[color]).map((color) => ({
    key: `score ${seat} ${color}`,
    timeline: delay(
      LANDING_MS,
      tween({ from: before[color], to: after[color], duration: 550, easing: easeOut }),
    ),
  }));
  return [
    { key: 'landing', timeline: tween({ from: 0, to: 1, duration: LANDING_MS, easing: easeOut }) },
    ...lines.map((cell) => ({
      key: `glow ${cell}`,
      timeline: delay(distance(origin, cell) * RIPPLE_MS, shine),
    })),
    ...tracks,
  ];
}

function status(view: IngeniousView, step: Step): string {
  const { name, opened } = view.seats[view.turn] as SeatView;
  if (view.phase === 'over') return 'The game is over.';
  if (step === 'wait') return view.bonus ? `${name} has a bonus tile.` : `${name} is thinking.`;
  if (step === 'uncover') return `${name}, show your hand when you are ready.`;
  if (step === 'swap') return `${name}, you hold none of your weakest colour. Swap your hand?`;
  if (view.bonus)
    return `Ingenious! ${name}, place ${view.bonus > 1 ? `${view.bonus} bonus tiles` : 'a bonus tile'}.`;
  return opened ? `${name}, place a tile.` : `${name}, place your first tile next to a free start cell.`;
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

export function scene(view: IngeniousView, controls: IngeniousControls, motion: Motion): IngeniousScene {
  const players = view.seats.length;
  const step = stepOf(view, controls);
  const covered = isCovered(view, controls);
  const turn = view.phase === 'over' ? undefined : view.turn;
  const placing = step === 'place';
  const turns = recentTurns(view);
  const marked = (aim?: Aim): Placement | undefined =>
    placing && aim ? toPlacement(aimed(view, aim)) : undefined;
  return {
    status: status(view, step),
    step,
    board: {
      ...animatedBoard(players, view.placements, motion),
      recent: view.recent?.filter(({ type }) => type === 'placed').length,
      inviting: placing && !view.seats[view.turn]?.opened ? usableCells(view) : [],
      preview: placing ? previewOf(view, aimed(view, controls)) : undefined,
      hint: marked(controls.hint),
      refused: marked(controls.refused),
    },
    seats: view.seats.map((seat, index) => ({
      ...animatedSeat(seat, index, turn, motion),
      lastTurn: turns.get(index),
    })),
    seat: view.seat,
    hand: view.hand.map((tile) => (covered ? undefined : tile)),
    selected: covered || view.seats[view.seat]?.bot ? undefined : controls.tile,
    bagSize: view.bagSize,
    bonus: view.bonus,
  };
}
