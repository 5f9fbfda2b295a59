import { clamp } from '@noggin/core/common/values';
import type { Chart } from '@noggin/core/definition/chart';
import type { Area, Canvas } from '../canvas.ts';
import type { TerminalCapabilities, Tone } from '../capabilities.ts';

/** How one kind of chart fills the area inside its axes. */
export interface Plot {
  /** The canvas's column for a point. */
  columnOf(chart: Chart, area: Area, point: number): number;
  /** What stands for a series in the legend. It tells the series from the others without colour. */
  symbolOf(chart: Chart, series: number, capabilities: TerminalCapabilities): string;
  draw(canvas: Canvas, chart: Chart, area: Area, capabilities: TerminalCapabilities): void;
}

/** Neighbours in this order differ for the colour-blind too. */
const SERIES_TONES: readonly Tone[] = ['blue', 'orange', 'green', 'magenta', 'cyan', 'red'];

export function toneOf(series: number): Tone {
  return SERIES_TONES[series % SERIES_TONES.length] as Tone;
}

/** How far up the axis a value lies, from 0 to 1. */
export function shareOf({ low, high }: Chart, value: number): number {
  return clamp((value - low) / (high - low || 1), 0, 1);
}
