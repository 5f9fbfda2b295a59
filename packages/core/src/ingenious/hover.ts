// The tile follows a mouse, but the way to a button leads over other cells. So when the mouse leaves the board,
// the tile goes back to where the mouse last rested.
import { secondCell } from './aim.ts';
import type { Aim, IngeniousControls } from './types.ts';
import type { IngeniousView } from './view.ts';

const SHORTEST_REST_MS = 100;
/** A stop of half the rest before it is a rest too, and one this long always is. A shorter one is a halt on the way. */
const SURE_REST_MS = 300;

export function aimOf({ tile, cell, rotation }: Aim): Aim {
  return { tile, cell, rotation };
}

/** The controls after the mouse has moved over a cell, or off the board. */
export function followMouse(
  controls: IngeniousControls,
  cell: number | undefined,
  view: IngeniousView,
  nowMs: number,
): IngeniousControls {
  const { hover, hint } = controls;
  const stillMs = hover ? nowMs - hover.movedAtMs : 0;
  const earlier = hover?.rest;
  const rested = !earlier || stillMs >= Math.min(SURE_REST_MS, Math.max(SHORTEST_REST_MS, earlier.ms / 2));
  const rest = rested ? { aim: aimOf(controls), ms: stillMs } : earlier;
  if (cell === undefined) return { ...controls, ...rest.aim, hover: undefined };

  const moved = { ...controls, aimed: true, hover: { cell, movedAtMs: nowMs, rest } };
  if (cell === hover?.cell) return moved;
  const onHint = hint?.tile === controls.tile && [hint.cell, secondCell(view, hint)].includes(cell);
  return { ...moved, ...(onHint ? hint : { cell }) };
}
