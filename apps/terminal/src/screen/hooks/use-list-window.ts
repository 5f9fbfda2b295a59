import { clamp } from '@noggin/core/common/values';
import { PAGE_STEPS, VERTICAL_STEPS } from '../input/steps.ts';
import { useLiveState } from './use-live-state.ts';

interface ListWindow {
  /** The index of the first row on show. */
  first(): number;
  focus(): number;
  /** Scrolls only as far as it must. */
  setFocus(index: number): void;
  /** Returns whether the key was for the list. */
  press(key: string): boolean;
}

/** The focus in a list of any length, and the part of the list that fits a height. Both follow a change of either. */
export function useListWindow(length: () => number, height: number): ListWindow {
  const [wanted, setWanted] = useLiveState(() => ({ first: 0, focus: 0 }));
  const inList = (index: number): number => Math.max(0, Math.min(index, length() - 1));
  const focus = (): number => inList(wanted().focus);
  const first = (): number =>
    clamp(inList(Math.min(wanted().first, length() - height)), focus() - height + 1, focus());
  const setFocus = (index: number): void => setWanted({ first: first(), focus: inList(index) });

  function press(key: string): boolean {
    const [rows, pages] = [VERTICAL_STEPS[key], PAGE_STEPS[key]];
    if (rows) setFocus(focus() + rows);
    else if (pages) setWanted({ first: first() + pages * height, focus: focus() + pages * height });
    else if (key === 'Home' || key === 'End') setFocus(key === 'Home' ? 0 : length());
    else return false;
    return true;
  }

  return { first, focus, setFocus, press };
}
