// Shows again the tiles that the others have placed since the player's last move.
import type { Clip, Motion } from '../../definition/animation.ts';
import { tween } from '../../timeline/timeline.ts';
import { animate } from './animation.ts';
import type { Placed } from './events.ts';
import type { IngeniousView } from './view.ts';

/** The board is first shown as it was, so that the eye can find each tile as it lands. */
const LEAD_MS = 350;
const TILE_MS = 1000;

/** One moment of a replay. */
export interface ReplayFrame {
  /** The game as it was once `event` had happened, or before it during the lead. */
  readonly view: IngeniousView;
  readonly event: Placed;
  readonly motion: Motion;
}

export function tilesToReplay({ recent = [], seat }: IngeniousView): Placed[] {
  return recent.filter((event) => event.type === 'placed').filter((event) => event.seat !== seat);
}

export function replayClip(view: IngeniousView): Clip {
  const lengthMs = tilesToReplay(view).length * TILE_MS;
  return { key: 'replay', timeline: tween({ from: -LEAD_MS, to: lengthMs, duration: LEAD_MS + lengthMs }) };
}

/** The view before its last few tiles were placed. */
function before(view: IngeniousView, shown: readonly Placed[], later: readonly Placed[]): IngeniousView {
  return {
    ...view,
    placements: view.placements.slice(0, view.placements.length - later.length),
    recent: shown,
    seats: view.seats.map((seat, index) => ({
      ...seat,
      score: later.find((event) => event.seat === index)?.before ?? seat.score,
    })),
  };
}

/** What to draw in place of the present while a replay runs. */
export function replayFrame(view: IngeniousView, motion: Motion): ReplayFrame | undefined {
  const ms = motion('replay');
  if (ms === undefined) return undefined;
  const tiles = tilesToReplay(view);
  const landed = Math.floor(ms / TILE_MS) + 1;
  const event = tiles[Math.max(0, landed - 1)];
  if (!event) return undefined;
  const clips = landed ? animate(event) : [];
  return {
    view: { ...before(view, tiles.slice(0, landed), tiles.slice(landed)), turn: event.seat },
    event,
    motion: (key) => clips.find((clip) => clip.key === key)?.timeline.sample(ms % TILE_MS),
  };
}
