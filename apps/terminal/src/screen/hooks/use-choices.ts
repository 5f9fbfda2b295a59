import { printable } from '@noggin/core/common/errors';
import { characters } from '@noggin/core/common/text';
import { usKey } from '../input/keyboard-layouts.ts';
import { SIDEWAYS_STEPS, stepRound, TAB_STEPS, VERTICAL_STEPS } from '../input/steps.ts';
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
  /** It shares the row of the choice before it. */
  readonly beside?: boolean;
  /** A capital letter that runs it, wherever the focus is. */
  readonly key?: string | undefined;
  /** It stands out, as what the player is invited to do. */
  readonly highlighted?: boolean;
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

/** The indexes of the choices, row by row. */
export function rowsOf(choices: readonly Choice[]): number[][] {
  const rows: number[][] = [];
  choices.forEach(({ beside }, index) => {
    if (!beside) rows.push([]);
    rows.at(-1)?.push(index);
  });
  return rows;
}

/** Where a key takes the focus, if it is one that does. */
function focusAfter(key: string, { all, focus }: Pick<Choices, 'all' | 'focus'>): number | undefined {
  const rows = rowsOf(all);
  const y = rows.findIndex((row) => row.includes(focus));
  const row = rows[y] as number[];
  const [down, across, along] = [VERTICAL_STEPS[key], SIDEWAYS_STEPS[key], TAB_STEPS[key]];
  if (down) return rows[stepRound(y, down, rows.length)]?.[0];
  if (across) return row[stepRound(row.indexOf(focus), across, row.length)];
  return along && stepRound(focus, along, all.length);
}

/**
 * The focus among a screen's choices, and the keys that work them. `list` is called for each key, since the key before
 * may have changed the choices.
 */
export function useChoices(list: () => readonly Choice[], firstFocus = 0): Choices {
  const [getFocus, setFocus] = useLiveState(() => firstFocus);

  function current(): Pick<Choices, 'all' | 'focus'> {
    const all = list();
    // A click can shorten the list without moving the focus.
    return { all, focus: Math.min(getFocus(), all.length - 1) };
  }

  function press(key: string): boolean {
    const { all, focus } = current();
    const { run, adjust, field, remove } = all[focus] as Choice;
    const sideways = SIDEWAYS_STEPS[key];
    const next = focusAfter(key, { all, focus });
    const keyed = all.find((choice) => choice.key === usKey(key).toUpperCase());
    if (sideways && adjust) adjust(sideways);
    else if (next !== undefined) setFocus(next);
    else if (keyed) keyed.run();
    else if (field && key === 'Backspace') field.set(characters(field.text).slice(0, -1).join(''));
    else if (field && [...key].length === 1 && printable(key) === key) field.set(field.text + key);
    else if (key === 'Enter' || key === ' ') run();
    else if (remove && (key === 'Delete' || key === 'Backspace')) remove();
    else return false;
    return true;
  }

  return { ...current(), setFocus, press };
}
