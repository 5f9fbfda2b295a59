// The tile follows a mouse, but the way to a button leads over other cells. So when the mouse leaves the board,
// the tile goes back to where the mouse last rested.
import { covers } from './aim.ts';
import { distance } from './geometry.ts';
import type { Aim, IngeniousControls, Rest } from './types.ts';
import type { IngeniousView } from './view.ts';

const SHORTEST_REST_MS = 100;
/** A stop this long is an aim, wherever it lies. */
const SURE_REST_MS = 600;
const KEPT_RESTS = 20;

export function aimOf({ tile, cell, rotation }: Aim): Aim {
  return { tile, cell, rotation };
}

/** The last rest, leaving out short halts on the straight way from a longer rest to where the mouse left. */
function intended(rests: readonly Rest[], exit: number): Aim {
  return rests.reduce((aimed, next) => {
    const [from, halt] = [aimed.aim.cell, next.aim.cell];
    const onTheWay = distance(from, halt) + distance(halt, exit) <= distance(from, exit) + 1;
    return onTheWay && next.ms < Math.min(SURE_REST_MS, aimed.ms / 2) ? aimed : next;
  }).aim;
}

/** The controls after the mouse has moved over a cell, or off the board. */
export function trackMouse(
  controls: IngeniousControls,
  cell: number | undefined,
  view: IngeniousView,
  nowMs: number,
): IngeniousControls {
  const { hover, hint } = controls;
  const stillMs = hover ? nowMs - hover.movedAtMs : 0;
  const earlier = hover?.rests ?? [];
  const rested = !earlier.length || stillMs >= SHORTEST_REST_MS;
  const rests = rested ? [...earlier.slice(-KEPT_RESTS), { aim: aimOf(controls), ms: stillMs }] : earlier;
  if (cell === undefined) return { ...controls, ...intended(rests, controls.cell), hover: undefined };

  const moved = { ...controls, aimed: true, hover: { cell, movedAtMs: nowMs, rests } };
  if (cell === hover?.cell) return moved;
  const onHint = hint?.tile === controls.tile && covers(view, hint, cell);
  return { ...moved, ...(onHint ? hint : { cell }) };
}
