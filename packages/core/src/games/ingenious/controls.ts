import { clamp } from '../../common/values.ts';
import type { Controls, Reaction } from '../../definition/controls.ts';
import { moveByArrow } from '../../definition/layout.ts';
import { aimed, covers, nearestUsableCell, secondCell, snap } from './aim.ts';
import { boardLayout, cellAt, cellCount } from './geometry.ts';
import { aimOf, trackMouse } from './hover.ts';
import { previewOf } from './preview.ts';
import { replayClip, tilesToReplay } from './replay.ts';
import type { Step } from './scene-types.ts';
import type { Aim, IngeniousControls, IngeniousTypes } from './types.ts';
import type { IngeniousView } from './view.ts';
import type { IngeniousWords } from './words/en.ts';

type Intent = IngeniousTypes['intent'];

const KEYS: ReadonlyMap<string, Intent> = new Map<string, Intent>([
  ['r', { type: 'rotate', step: 1 }],
  [' ', { type: 'rotate', step: 1 }],
  ['e', { type: 'rotate', step: -1 }],
  ['f', { type: 'flip' }],
  ['y', { type: 'swap' }],
  ['n', { type: 'keep' }],
  ['s', { type: 'hurry' }],
  ['l', { type: 'replay' }],
]);

/** With several people at one screen, a hand shows only to its owner, in their turn and at their word. */
export function isCovered(view: IngeniousView, { alone, uncovered }: IngeniousControls): boolean {
  return !alone && view.seats.filter(({ bot }) => !bot).length > 1 && uncovered !== view.seat;
}

export function stepOf(view: IngeniousView, controls: IngeniousControls): Step {
  if (view.phase === 'over' || view.turn !== view.seat || view.seats[view.turn]?.bot) return 'wait';
  return isCovered(view, controls) ? 'uncover' : view.phase;
}

export function canHurry({ phase, seats, turn }: IngeniousView): boolean {
  return phase !== 'over' && seats[turn]?.bot !== undefined;
}

export function canReplay(view: IngeniousView): boolean {
  return view.phase !== 'over' && !canHurry(view) && tilesToReplay(view).length > 0;
}

/** The tile after a deliberate change, which a mouse that leaves the board does not take back. */
export function reaim(controls: IngeniousControls, change: Partial<Aim>): IngeniousControls {
  const hover = controls.hover && { ...controls.hover, rests: [] };
  return { ...controls, ...change, hover, aimed: true, refused: undefined, replayUntilMs: 0 };
}

function place(
  controls: IngeniousControls,
  view: IngeniousView,
  words: IngeniousWords,
): Reaction<IngeniousTypes> {
  const { placement, fits, text } = previewOf(view, aimed(view, controls), words);
  const move = { type: 'place', ...placement } as const;
  return fits ? { move } : { move, caption: text, controls: { ...controls, refused: aimOf(controls) } };
}

function replay(
  controls: IngeniousControls,
  view: IngeniousView,
  sinceMoveMs: number,
): Reaction<IngeniousTypes> {
  const clip = replayClip(view);
  const replayUntilMs = sinceMoveMs + clip.timeline.duration;
  return { clips: [clip], controls: { ...controls, aimed: false, replayUntilMs } };
}

function steer(
  controls: IngeniousControls,
  intent: Intent,
  view: IngeniousView,
  words: IngeniousWords,
): Reaction<IngeniousTypes> {
  const facing = snap(view, controls.cell, controls.rotation);
  switch (intent.type) {
    case 'pick':
    case 'point': {
      // A finger can't hover, so its first tap aims and its second places. A mouse has aimed by the time it clicks.
      const onTile = controls.aimed && covers(view, controls, intent.index);
      if (intent.type === 'pick' && onTile) return place(controls, view, words);
      return {
        controls: reaim(controls, { cell: clamp(intent.index, 0, cellCount(view.seats.length) - 1) }),
      };
    }
    case 'choose':
      if (!view.hand[intent.tile]) return {};
      return { controls: { ...reaim(controls, { tile: intent.tile }), aimed: controls.aimed } };
    case 'rotate':
      return {
        controls: reaim(controls, { rotation: snap(view, controls.cell, facing + intent.step, intent.step) }),
      };
    case 'flip':
      return { controls: reaim(controls, { cell: secondCell(view, controls), rotation: (facing + 3) % 6 }) };
    case 'place':
      return place(controls, view, words);
    default:
      return {};
  }
}

export function controls(words: IngeniousWords): Controls<IngeniousTypes> {
  return {
    settle(
      view,
      previous = { tile: 0, cell: cellAt(4, 0), rotation: 2, uncovered: undefined },
      shared = true,
    ) {
      const ownTurn = view.turn === view.seat;
      const cell = ownTurn ? nearestUsableCell(view, previous.awaited ?? previous.cell) : previous.cell;
      return {
        tile: clamp(previous.tile, 0, Math.max(0, view.hand.length - 1)),
        cell,
        alone: !shared,
        aimed: ownTurn && cell === previous.awaited,
        awaited: ownTurn ? undefined : previous.awaited,
        rotation: previous.rotation,
        uncovered: previous.uncovered === view.turn ? view.turn : undefined,
      };
    },

    readKey(key, controls, view, layout = boardLayout(view.seats.length, 'columns')) {
      if (key === 'Enter') return { type: stepOf(view, controls) === 'uncover' ? 'uncover' : 'place' };
      if (/^[1-6]$/.test(key)) return { type: 'choose', tile: Number(key) - 1 };
      if (key === 't') return { type: 'choose', tile: (controls.tile + 1) % view.hand.length };
      const index = moveByArrow(layout, controls.cell, key);
      return index === undefined ? KEYS.get(key) : { type: 'point', index };
    },

    react(controls, intent, view, sinceMoveMs) {
      if (intent.type === 'hurry') return { hurry: canHurry(view) };
      if (intent.type === 'replay') return canReplay(view) ? replay(controls, view, sinceMoveMs) : {};
      // A replay hides a tile that has not been aimed, so a press that would place it only ends the replay.
      const hidden = !controls.aimed && sinceMoveMs < (controls.replayUntilMs ?? 0);
      if (hidden && intent.type === 'place') return { controls: { ...controls, replayUntilMs: 0 } };
      switch (stepOf(view, controls)) {
        case 'place':
          return intent.type === 'hover'
            ? { controls: trackMouse(controls, intent.index, view, sinceMoveMs) }
            : steer(controls, intent, view, words);
        case 'uncover':
          return intent.type === 'uncover' ? { controls: { ...controls, uncovered: view.seat } } : {};
        case 'swap':
          return intent.type === 'swap' || intent.type === 'keep' ? { move: { type: intent.type } } : {};
        case 'wait':
          if (intent.type === 'hover') return { controls: { ...controls, awaited: intent.index } };
          return intent.type === 'choose' && !isCovered(view, controls)
            ? steer(controls, intent, view, words)
            : {};
      }
    },

    legend: words.legend,

    stage: ({ step, moves }) => `${step} ${moves.length}`,
  };
}
