import type { Clip, Motion } from '../../definition/animation.ts';
import { easeOut } from '../../timeline/easing.ts';
import { delay, fadeOut, tween } from '../../timeline/timeline.ts';
import { aimed, usableCells } from './aim.ts';
import { isCovered, stepOf } from './controls.ts';
import { toPlacement } from './engine/codes.ts';
import { cellCount, distance, halves } from './geometry.ts';
import { COLORS, type Placement, type Score, weakestColors } from './pieces.ts';
import { previewOf } from './preview.ts';
import type { BoardScene, IngeniousScene, SeatScene, Step } from './scene-types.ts';
import { recentTurns } from './turns.ts';
import type { Aim, IngeniousControls, IngeniousTypes } from './types.ts';
import type { IngeniousView, SeatView } from './view.ts';
import type { IngeniousWords } from './words/en.ts';

const LANDING_MS = 220;
const RIPPLE_MS = 50;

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

function status(view: IngeniousView, step: Step, { status }: IngeniousWords): string {
  const { name, opened } = view.seats[view.turn] as SeatView;
  if (view.phase === 'over') return status.over;
  if (step === 'wait') return view.bonus ? status.hasBonus(name) : status.thinking(name);
  if (step !== 'place') return status[step](name);
  if (view.bonus) return status.bonus(name, view.bonus);
  return opened ? status.place(name) : status.open(name);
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

export function scene(
  view: IngeniousView,
  controls: IngeniousControls,
  motion: Motion,
  words: IngeniousWords,
): IngeniousScene {
  const players = view.seats.length;
  const step = stepOf(view, controls);
  const covered = isCovered(view, controls);
  const turn = view.phase === 'over' ? undefined : view.turn;
  const placing = step === 'place';
  const turns = recentTurns(view, words);
  const marked = (aim?: Aim): Placement | undefined =>
    placing && aim ? toPlacement(aimed(view, aim)) : undefined;
  return {
    status: status(view, step, words),
    step,
    board: {
      ...animatedBoard(players, view.placements, motion),
      recent: view.recent?.filter(({ type }) => type === 'placed').length,
      inviting: placing && !view.seats[view.turn]?.opened ? usableCells(view) : [],
      preview: placing ? previewOf(view, aimed(view, controls), words) : undefined,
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
