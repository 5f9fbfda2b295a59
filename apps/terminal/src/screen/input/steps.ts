/** How far each of some keys goes, forward or back. */
type Steps = Readonly<Record<string, number>>;

export const VERTICAL_STEPS: Steps = { ArrowUp: -1, ArrowDown: 1, WheelUp: -1, WheelDown: 1 };
export const SIDEWAYS_STEPS: Steps = { ArrowLeft: -1, ArrowRight: 1 };
export const TAB_STEPS: Steps = { 'Shift+Tab': -1, Tab: 1 };
export const PAGE_STEPS: Steps = { PageUp: -1, PageDown: 1 };

/** The index that is some steps from another, round from either end. */
export function stepRound(index: number, step: number, count: number): number {
  return (((index + step) % count) + count) % count;
}
