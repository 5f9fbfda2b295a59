import type { Clip } from '../../definition/animation.ts';
import { easeOut } from '../../timeline/easing.ts';
import { delay, fadeOut, tween } from '../../timeline/timeline.ts';
import type { IngeniousEvent } from './events.ts';
import { distance, halves } from './geometry.ts';
import { COLORS } from './pieces.ts';

const LANDING_MS = 220;
const RIPPLE_MS = 50;

export function animate(event: IngeniousEvent): Clip[] {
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
