import { range } from '../../common/values.ts';
import type { Clip, Motion } from '../../presenter/clips.ts';
import { easeOut } from '../../timeline/easing.ts';
import { delay, fadeOut, parallel, tween } from '../../timeline/timeline.ts';
import { tileKeys } from './controls.ts';
import { BLINK_MS, LIVES } from './rules.ts';
import { tileName } from './text.ts';
import type { Phase, RememberTypes, RememberView } from './types.ts';

export interface RememberTile {
  readonly name: string;
  readonly key: string | undefined;
  /** How brightly it blinks, from 0 to 1. */
  readonly blink: number;
  /** How strongly it answers a right tap, from 0 to 1. */
  readonly echo: number;
  readonly mark: 'wrong' | 'expected' | undefined;
}

export interface RememberScene {
  readonly status: string;
  readonly phase: Phase;
  readonly grid: number;
  readonly tiles: readonly RememberTile[];
  /** Hidden during the blinking, so that it can't be taken for a blink. */
  readonly cursor: number | undefined;
  readonly length: number;
  readonly taps: number;
  readonly pending: number;
  readonly score: number;
  /** For each life, whether it is left. */
  readonly lives: readonly boolean[];
}

function blinks(sequence: readonly number[], tile: number): Clip {
  const blink = fadeOut({ rise: 90, hold: 340, fall: 200 });
  const times = parallel(
    ...sequence.flatMap((each, step) => (each === tile ? [delay(step * BLINK_MS, blink)] : [])),
  );
  return {
    key: `blink ${tile}`,
    essential: true,
    timeline: { ...times, sample: (time) => Math.max(...times.sample(time)) },
  };
}

export function animate(event: RememberTypes['event']): Clip[] {
  if (event.type === 'shown') return [...new Set(event.sequence)].map((tile) => blinks(event.sequence, tile));
  if (event.type === 'tapped')
    return [{ key: `echo ${event.tile}`, timeline: fadeOut({ rise: 0, hold: 120, fall: 260 }) }];
  if (event.type !== 'cleared') return [];
  return [
    {
      key: 'score',
      timeline: tween({ from: event.score - event.points, to: event.score, duration: 700, easing: easeOut }),
    },
  ];
}

function status(view: RememberView): string {
  const lines: Record<Phase, string> = {
    ready: 'Get ready...',
    showing: `Watch ${view.length} tiles.`,
    answering: `Your turn: tile ${view.taps + 1} of ${view.length}.`,
    cleared: 'Cleared! Here comes a longer one.',
    missed: 'Not that one: the ticked tile came next.',
    over: 'No lives left.',
  };
  return lines[view.phase];
}

export function scene(
  view: RememberView,
  { cursor }: RememberTypes['controls'],
  motion: Motion,
): RememberScene {
  const { phase, grid, length, taps, pending, mistake } = view;
  const keys = tileKeys(grid);
  const tiles = range(0, grid ** 2 - 1).map(
    (tile): RememberTile => ({
      name: tileName(tile, grid),
      key: keys[tile]?.toUpperCase(),
      blink: motion(`blink ${tile}`) ?? 0,
      echo: motion(`echo ${tile}`) ?? 0,
      mark: tile === mistake?.picked ? 'wrong' : tile === mistake?.expected ? 'expected' : undefined,
    }),
  );
  return {
    status: status(view),
    phase,
    grid,
    tiles,
    cursor: phase === 'showing' ? undefined : cursor,
    length,
    taps,
    pending,
    score: Math.round(motion('score') ?? view.score),
    lives: range(1, LIVES).map((life) => life <= view.lives),
  };
}
