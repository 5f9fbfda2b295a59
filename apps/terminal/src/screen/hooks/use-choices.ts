import { printable } from '@noggin/core/common/errors';
import { characters } from '@noggin/core/common/text';
import { useLiveState } from './use-live-state.ts';

/** Text that typing changes. */
export interface TextField {
  readonly text: string;
  /** Stands there while the text is empty. */
  readonly placeholder: string;
  set(text: string): void;
}

/** One row of a menu or a form. A session's action is one as it stands. */
export interface Choice {
  readonly label: string;
  /** A description, or the value of a setting. */
  readonly detail?: string;
  readonly field?: TextField;
  /** An empty row goes above it. */
  readonly startsGroup?: boolean;
  run(): void;
  /** Steps its value forward or back. */
  adjust?(step: number): void;
  remove?(): void;
}

export interface Choices {
  readonly all: readonly Choice[];
  /** The index of the choice that keys act on. */
  readonly focus: number;
  setFocus(index: number): void;
  /** Returns whether the key was for the choices. */
  press(key: string): boolean;
}

const FOCUS_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  WheelUp: -1,
  WheelDown: 1,
  'Shift+Tab': -1,
  Tab: 1,
};

const SIDEWAYS_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * The focus among a screen's choices, and the keys that work them. In a `row`, Left and Right move the focus too.
 * `list` is called for each key, since the key before may have changed the choices.
 */
export function useChoices(list: () => readonly Choice[], direction: 'column' | 'row' = 'column'): Choices {
  const [getFocus, setFocus] = useLiveState(() => 0);

  function current(): Pick<Choices, 'all' | 'focus'> {
    const all = list();
    // A click can shorten the list without moving the focus.
    return { all, focus: Math.min(getFocus(), all.length - 1) };
  }

  function press(key: string): boolean {
    const { all, focus } = current();
    const { run, adjust, field, remove } = all[focus] as Choice;
    const sideways = SIDEWAYS_STEPS[key];
    const step = FOCUS_STEPS[key] ?? (direction === 'row' ? sideways : undefined);
    if (sideways && adjust) adjust(sideways);
    else if (step) setFocus((focus + step + all.length) % all.length);
    else if (field && key === 'Backspace') field.set(characters(field.text).slice(0, -1).join(''));
    else if (field && [...key].length === 1 && printable(key) === key) field.set(field.text + key);
    else if (key === 'Enter' || key === ' ') run();
    else if (remove && (key === 'Delete' || key === 'Backspace')) remove();
    else return false;
    return true;
  }

  return { ...current(), setFocus, press };
}
