import type { LitElement, ReactiveController } from 'lit';
import type { Draft } from './draft.ts';
import { DRAFT_KEY, loadDraft, storeDraft } from './storage.ts';

/** Holds the draft, keeps it in the browser, follows another tab's edits, and can take back one that lost something. */
export class DraftController implements ReactiveController {
  current: Draft = loadDraft();
  /** The browser has the latest edit. */
  stored = true;
  /** What the last edit lost, in words, and the draft that had it. */
  loss: { readonly text: string; readonly before: Draft } | undefined;
  readonly #element: LitElement;

  constructor(element: LitElement) {
    this.#element = element;
    element.addController(this);
  }

  hostConnected(): void {
    addEventListener('storage', ({ key }) => {
      if (key === DRAFT_KEY) this.#show(loadDraft());
    });
    addEventListener('beforeunload', (event) => {
      if (!this.stored) event.preventDefault();
    });
  }

  /** An edit that says what it has lost can be undone until the next one. */
  edit(draft: Draft, lost?: string): void {
    this.stored = storeDraft(draft);
    this.#show(draft, lost);
  }

  undo(): void {
    if (this.loss) this.edit(this.loss.before);
  }

  #show(draft: Draft, lost?: string): void {
    this.loss = lost ? { text: lost, before: this.current } : undefined;
    this.current = draft;
    this.#element.requestUpdate();
  }
}
