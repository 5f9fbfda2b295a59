// Keeps the deck maker's work over a reload. A browser's storage may be blocked or full, or hold something else.
import { type Draft, EMPTY_DRAFT, SIDES } from './draft.ts';

/** Outside the games' `noggin:` prefix, under which a key stands for a result or a save. */
export const DRAFT_KEY = 'noggin-deck-maker:draft';
const PASTED_KEY = 'noggin-deck-maker:pasted';

/** Returns whether the browser kept it. */
function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function storeDraft(draft: Draft): boolean {
  return store(DRAFT_KEY, JSON.stringify(draft));
}

export function loadDraft(): Draft {
  try {
    const { title, rows }: Draft = JSON.parse(localStorage.getItem(DRAFT_KEY) ?? '');
    const sound = rows.every(
      (row) => row.number > 0 && SIDES.every((side) => typeof row[side].label === 'string'),
    );
    return sound && typeof title === 'string' ? { title, rows } : EMPTY_DRAFT;
  } catch {
    return EMPTY_DRAFT;
  }
}

/** The text that has been pasted or typed, but not yet added to the deck. */
export function storePasted(text: string): void {
  store(PASTED_KEY, text);
}

export function loadPasted(): string {
  try {
    return localStorage.getItem(PASTED_KEY) ?? '';
  } catch {
    return '';
  }
}
