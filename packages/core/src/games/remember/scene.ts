import { range } from '../../common/values.ts';
import type { Clip, Motion } from '../../definition/animation.ts';
import { easeOut } from '../../timeline/easing.ts';
import { delay, fadeOut, parallel, tween } from '../../timeline/timeline.ts';
import { tileKeys } from './controls.ts';
import { tileName } from './names.ts';
import { BLINK_MS, LIVES } from './rules.ts';
import type { RememberScene, RememberTile } from './scene-types.ts';
import type { RememberTypes, RememberView } from './types.ts';
import type { RememberWords } from './words/en.ts';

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

function status({ phase, length, taps }: RememberView, { status }: RememberWords): string {
  if (phase === 'showing') return status.showing(length);
  return phase === 'answering' ? status.answering(taps + 1, length) : status[phase];
}

export function scene(
  view: RememberView,
  { cursor }: RememberTypes['controls'],
  motion: Motion,
  words: RememberWords,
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
    status: status(view, words),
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
